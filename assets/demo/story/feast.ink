// The homecoming. The villagers' doubles wait, hidden, at their places round the lantern.

=== feast ===
>>> fade out
Over the ice, down through the wood, and home, with the first snow close behind...
~ past_ice = false
~ in_cave = false
>>> hide ranger
>>> hide innkeeper
>>> hide cobbler
>>> warp village homecoming
>>> hide elder
>>> hide guard
>>> hide girl
>>> hide boy
>>> hide thief
>>> hide farmer
>>> hide meadow_slime1
>>> hide meadow_slime2
>>> hide meadow_slime3
>>> show feast_elder
>>> show feast_guard
>>> show feast_girl
>>> show feast_boy
>>> show feast_thief
>>> show feast_farmer
>>> show feast_innkeeper
>>> show feast_cobbler
>>> show feast_ranger
>>> face hero north
-> all_face("hero") ->
>>> fade in
Tansy: It's Wren! Wren's back! And GLOWING!
~ aim()
-> END

= to_elder
Elder: Go on, Wren. Up to the lantern.
-> END

= to_guard
Guard: I have left my post for this. The carrot is in charge.
-> END

= to_girl
Tansy: Light it! Light it! Light it!
-> END

= to_boy
Pip: I wasn't worried. I was crying about something else.
-> END

= to_thief
Magpie: That is the shiniest thing I ever saw, and I'm not even tempted. Much.
-> END

= to_farmer
Farmer: Quick, now. The cabbages are shivering.
-> END

= to_innkeeper
Innkeeper: Lantern first, then soup. I never thought I'd say it.
-> END

= to_cobbler
Cobbler: All that way, and not a stitch loose. I may weep.
-> END

= to_ranger
Ranger: {escorted:I'm telling everyone I helped.|The bridge is still there. You're welcome.}
-> END

= lighting
~ goal = ""
// From here everyone's place is known, so the King's walk cannot be blocked.
{get("hero", "x") != get("lantern_foot", "x") or get("hero", "y") != get("lantern_foot", "y"):
    >>> fade out
    >>> warp village lantern_foot
    >>> face hero north
    >>> fade in
}
>>> music none
-> all_face("lantern_foot") ->
>>> camera 23 20 20
Wren lifts the lamp, and opens the little brass door.
>>> wait 20
>>> sound fanfare
>>> hide lantern_dark
>>> show lantern_lit
>>> show lantern_glow
>>> wait 75
>>> music ending
Elder: There. Feel that? The winter has turned round and gone home.
{
- reason == "glory":
    Elder: And we have discussed your statue. It will be life-size, and made of cheese.
- reason == "supper":
    Elder: And in time for supper! I guarded your dumplings. Most of them.
- else:
    Elder: "For Alderbrook", you said. Your grandmother would be shouting with pride.
}
{told_on_thief:
    Magpie: See that shine? I did that. Turns out you can have shiny things and leave them there.
- else:
    Magpie: You kept my secret, so I've given back the spoons. All two hundred.
}
{slimes == 0:
    Farmer: And not a slime in my meadow. Pie for everyone!
}
{
- king_gets == "invitation":
    -> guest ->
- king_gets == "spark":
    >>> camera 23 4 50
    Far to the north, in a hall of ice, one small light burned all night long.
    >>> camera 23 20 40
- else:
    >>> camera 23 4 50
    Far to the north, somebody began a letter. "Dear Alderbrook. May I..."
    >>> camera 23 20 40
}
>>> face hero south
>>> wait 30
And the lantern of Alderbrook never went dark again.
THE END. Thank you for playing!
>>> fade out
>>> end
-> END

= guest
>>> show feast_king
>>> walk feast_king king_seat
>>> face feast_king hero
-> all_face("feast_king") ->
Frost King: Good evening. I am on the guest list, and I have brought ice cream.
Tansy: We're KEEPING him.
->->

=== all_face(what) ===
>>> face feast_elder {what}
>>> face feast_guard {what}
>>> face feast_girl {what}
>>> face feast_boy {what}
>>> face feast_thief {what}
>>> face feast_farmer {what}
>>> face feast_innkeeper {what}
>>> face feast_cobbler {what}
>>> face feast_ranger {what}
->->
