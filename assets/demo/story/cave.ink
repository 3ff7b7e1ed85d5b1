// The cave: the ice, the spring and the Frost King.

=== cave_arrival ===
~ in_cave = true
~ aim()
-> END

=== ice ===
{not on_ice:
    ~ on_ice = true
    ~ boots = get("hero", "movement")
    >>> set hero movement vector
    ~ aim()
}
{not first_slip: -> first_slip}
-> END

= first_slip
Wren: Ice! Easy does it. Easy does iiiiit...
-> END

= south_shore
~ past_ice = false
-> ashore

= north_shore
~ past_ice = true
-> ashore

= ashore
-> leave_ice ->
~ aim()
-> END

=== leave_ice ===
{on_ice:
    ~ on_ice = false
    >>> set hero movement {boots}
}
->->

=== diary_chest ===
>>> hide diary_chest
>>> show diary_chest_open
>>> sound chest
>>> wait 15
Wren found the Frost King's diary.
-> diary

=== diary ===
~ read_diary = true
"Monday. Cold. Tuesday. Cold. Wednesday. Saw them dancing round their lantern again."
"Thursday. Not invited. Three hundred years running. Cold."
-> END

=== spring ===
-> heal ->
{&The water is warm, and tastes of summer. Every heart is full.|Wren drinks again, and feels ready for anything.}
{not king_beaten:
    ~ goal = "Face the Frost King, to the north"
}
-> END

=== hall ===
{fighting or king_beaten: -> END}
~ goal = ""
>>> music none
>>> face king hero
// The hall fits the screen, so the camera stays here for the whole fight.
>>> camera 16 9 25
{not greeting: -> greeting}
Frost King: {Back again? Nobody has ever come TWICE.|Already? I am still dripping from last time!}
-> begin

= greeting
Frost King: WHO TRACKS MUD ACROSS MY GLACIER?
Wren: Wren, the lamplighter. That ember is ours.
{
- reason == "glory":
    Frost King: I hear you want a statue. Stand still, and I shall make you one.
- reason == "supper":
    Frost King: I hear you are expected at supper. It will be served COLD.
- else:
    Frost King: "For Alderbrook", is it? And what has Alderbrook ever done for me?
}
{will_listen:
    Wren: I came to ask you why you took it.
    Frost King: Why? Because I... Nobody ever... NO QUESTIONS! Defend yourself!
- else:
    Wren: Hand it over, or I melt that crown.
    Frost King: With a CANDLE? Come and try!
}
-> begin

= begin
>>> sound gate
-> bars("true") ->
>>> wait 15
{escorted:
    >>> set ranger target ranger_post
    >>> set ranger behavior target
}
~ fighting = true
~ aim()
-> arm_king ->
-> END

=== bars(up) ===
>>> set bar1 active {up}
>>> set bar2 active {up}
>>> set bar3 active {up}
->->

// First he paces and throws ice. Then he gives chase, and his bats join in.
// He keeps his wounds when Wren faints, so every try gets further.
=== arm_king ===
>>> music boss
>>> set king damage 1
{phase == 1:
    >>> set king max_health 16
    >>> set king shoots 60
    >>> set king behavior patrol
- else:
    >>> set king max_health 20
    >>> set king shoots 50
    >>> set king behavior chase
    >>> show royal_bat1
    >>> show royal_bat2
}
>>> set king health {get("king", "max_health") - king_wounds}
->->

// Ends the fight, however it went.
=== break_off ===
~ fighting = false
~ aim()
>>> set king damage 0
>>> set king shoots 0
>>> set king behavior target
>>> hide royal_bat1
>>> hide royal_bat2
-> bars("false") ->
{escorted:
    >>> set ranger behavior follow
}
->->

=== king ===
{
- king_gets == "invitation":
    Frost King: Go ahead with the ember. I must comb my icicles.
- king_gets == "spark":
    Frost King: Hush. I am looking at my spark.
- king_beaten:
    Frost King: Take it and go. Wipe your feet on the way out.
- else:
    Frost King: No talking during the battle!
}
-> END

// His `on_defeat`.
= falls
>>> show king
>>> face king hero
{
- king_beaten:
    Frost King: I have YIELDED. Look it up.
    -> END
- not fighting:
    Frost King: From the corridor? Come in and do it properly!
    -> END
- phase == 1:
    -> rages
}
-> yields

= rages
~ phase = 2
~ king_wounds = 0
Frost King: I am DRIPPING! Enough! Bats, to me! I shall see to this one myself!
{escorted:
    Ranger: Wren! Bandage! Catch!
    -> heal ->
}
-> arm_king ->
-> END

= yields
~ king_beaten = true
-> break_off ->
~ goal = ""
>>> set hero health {get("hero", "max_health")}
>>> music none
Frost King: Stop! Stop. I yield. There is more of me on the floor than in the robe.
Frost King: I only wanted to know what warm was like. It looked so nice from up here.
+ {will_listen or read_diary} [Come and sit by the lantern.]
    ~ king_gets = "invitation"
    Frost King: I am... invited? Is there a dress code? I only have the one cape.
+ [Keep a spark from my lamp.]
    ~ king_gets = "spark"
    Frost King: For me? Oh. Oh, it tickles.
+ [You should have asked.]
    Frost King: Yes. I suppose I should.
-
>>> music cave
>>> camera ember 25
>>> wait 20
>>> camera hero 20
>>> camera hero
~ aim()
-> END

=== ember ===
{not king_beaten:
    The ember is frozen to its stand. The King's frost will hold as long as he does.
    -> END
}
>>> hide ember
>>> music none
>>> sound fanfare
~ has_ember = true
~ goal = ""
The ember hops into Wren's lamp, as pleased as a cat finding a lap.
-> feast
