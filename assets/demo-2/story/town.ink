// Saltwick: the opening, the three lamps, and the people of the quay.

VAR quay_lamps = 0

=== town_arrival ===
{town_arrival > 1: -> END}
>>> tint b898b0 0
>>> picture dusk
>>> wait 20
Every dusk for ninety years, the light at Saltwick has called the herring boats home.
>>> picture none
>>> face brine hero
Brine: Storm coming, and the quay as black as my outlook. Three lamps, Tansy. Press X to swing that pole at them.
~ aim_for("Light three lamps on the quay, with X")
-> END

=== look_at_lamp ===
Tansy: {is_dark(): Dark. One good swing of the pole, with X, will see to that.|A clean flame. Not that anyone looks up.}
-> END

=== quay_lamp ===
{not is_dark(): -> END}
~ light_up()
~ quay_lamps++
{quay_lamps:
- 1: ~ announce("One! Two more along the quay")
- 2: ~ announce("Two! One more")
- else: -> osgood.arrives
}
-> END

=== osgood ===
{&
- Osgood: East along the shingle, over the marsh, up the headland. You can't miss it. It's the dark one.
- Osgood: My bellows are in the workshop. Get those on your pole, and her silk will go up like a bad idea.
- Osgood: She said my wick was common. Forty years I've trimmed that wick.
}
-> END

= arrives
~ notice = ""
>>> play hero cheer 24
>>> music none
>>> sound thunder
>>> picture dusk
>>> wait 24
>>> flash 10 &
>>> picture dark
>>> wait 30
Out on the headland, something enormous settles on the lighthouse. The light goes out.
>>> tint 8078b0 0
>>> weather rain
>>> put hero 25 15
>>> face hero east
>>> hide town_gate
>>> put osgood 34 15
>>> show osgood
>>> picture none
>>> sound bell
>>> set osgood speed 7
>>> emote hero exclaim
>>> walk osgood 27 15
>>> face hero osgood
>>> face osgood hero
>>> emote osgood sweat
Osgood: A moth! Big as a mainsail! She's wrapped my lamp in silk, and shown me my own door!
Tansy: But the boats are still out. Ma's still out!
Osgood: And with no light, they'll find the rocks before they find the harbour. It wants a flame carried up there, and knees.
Tansy: I've got a flame. I've got two knees. # portrait: cross
Osgood: Then the east gate's open. Hold Shift and run, girl. And buy a kipper from Pell first.
>>> walk osgood 27 14
>>> face osgood south
>>> music town
~ aim_for("Follow the coast east to the lighthouse")
>>> save
-> END

=== town_gate ===
Tansy: Lamps first. Brine counts them.
-> END

=== brine ===
{not osgood.arrives:
    Brine: Three lamps. I should do it myself, but it would only raise people's hopes.
    -> END
}
{&
- Brine: I said it would end badly. I say it every evening, but today I feel I was listened to.
- Brine: There are lamps all along the coast path. Light them, and they'll warm you. Briefly.
}
-> END

=== harbour_lamp ===
{not is_dark(): -> END}
~ light_up()
~ pence += 20
>>> emote hero star
Tansy: The rock lamp! Brine has had twenty pence on that for years. # portrait: glad
-> END

=== pip ===
{
- kite:
    ~ kite = 0
    >>> emote pip heart
    Pip: My kite! You can have this. I found it in a crab.
    -> new_heart ->
- take_kite: Pip: I'm going to fly it in the thunder! Nan says that's how you get interesting hair.
- else: Pip: My kite blew away east, down the shingle. If you bring it back I'll give you my best thing.
}
-> END

=== nan ===
{&
- Nan: Crabs is all shell till they've snapped. Let him snap, step back, then rap him while he's stuck.
- Nan: Cut the sedge and crack the jars, dear. Folk drop all sorts.
- Nan: Your mother's sailed through worse. Not in the dark, mind. Or with that crew.
}
-> END

=== puss ===
>>> emote puss {&heart|dots}
{&The harbour cat permits it.|The harbour cat has no further comment.}
-> END

=== inn_door ===
The Wet Dog. A note on the door says SHUT FOR WORRYING.
-> END

=== home_door ===
Tansy: Home. I'm not going in until Ma does.
-> END

=== notice_board ===
LOST, one kite. FOUND, one boot, occupied (crab). WANTED, better weather.
-> END

=== east_sign ===
EAST to the Shingle, Eel Marsh and the Light. Mind the everything.
-> END

=== memorial ===
TO ALL WHO MISSED THE HARBOUR. The last name is ninety years old. There is room for more.
-> END

=== chandlery_arrival ===
{chandlery_arrival == 1: >>> emote pell note}
-> END

=== pell ===
{pell == 1:
    Pell: Tansy, you're thin as a wick. Have a kipper on the house. It's in your bag: press C.
    ~ kipper++
    >>> sound coin
}
Pell: {hook: That hook suits you. Something to eat?|Save up for the bronze hook. It lights lamps, and discourages things.}
-> sell ->
-> END

// Pell and the eeler have the same wares, and there is only one hook.
=== sell ===
{hook:
    >>> shop pence kipper chowder
- else:
    >>> shop pence kipper chowder hook
}
{hook > 1:
    ~ pence += 30 * (hook - 1)
    ~ hook = 1
    A pole has only the one end. The spare hooks go back, and so does the money.
}
~ arm()
->->

=== chandlery_shelf ===
Rope, tar, twine, and a jar marked ASSORTED.
-> END

=== chandlery_stove ===
The chowder has been on since before Tansy was born. Pell only tops it up.
-> END
