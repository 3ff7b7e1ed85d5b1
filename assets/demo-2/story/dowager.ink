// The lamp room. She is out of reach until all four braziers burn; then she singes herself, and drops.

VAR in_lamp_room = false
VAR fires = 0
// Sixths of her health that are gone. She learns a pattern at two and at four, and a defeat does not undo them.
VAR singes = 0
CONST SIXTH = 18

=== lamp_room_arrival ===
~ in_lamp_room = true
>>> walk hero 10 11
>>> show lamp_gate
>>> sound thud
{lamp_room_arrival == 1:
    >>> sound wings
    >>> play dowager attack 20
    Dowager: Ninety years I have admired this lamp from outside the glass. Now it is mine, and nobody else shall look at it.
    Tansy: There are boats out there that need to look at it! # portrait: cross
    Dowager: Then they should have been born with wings. And do not light those four braziers, child. I should not notice. I never notice a flame.
- else:
    Dowager: {&Back again? How very like damp.|Do wipe your feet, this time.}
}
>>> music boss
>>> set dowager bar "The Dowager"
~ aim_for("Light all four braziers")
>>> set dowager routine dowager
-> END

=== lamp_fire ===
{not is_dark(): -> END}
~ kindle()
~ fires++
{fires == 4: >>> set dowager routine dowager.smitten}
-> END

=== function snuff_all() ===
~ put_out("fire1")
~ put_out("fire2")
~ put_out("fire3")
~ put_out("fire4")

=== function put_out(brazier) ===
{get(brazier, "light") >= 100:
    ~ snuff(brazier)
    ~ fires--
}

// One turn of her patterns.
=== dowager ===
>>> set self damage 1
-> dust_ring ->
{singes >= 2: -> swoop ->}
{singes >= 4: -> cocoons ->}
{singes < 2: -> dust_volley ->}
{singes: -> gust ->}
-> END

= dust_ring
>>> dash self perch 60 20
>>> sound windup
>>> play self windup 26
>>> sound burst
>>> play self attack 22 &
~ fan("dust", 12, 0, 30)
>>> wait 18
~ fan("dust", 12, 15, 30)
>>> wait 24
->->

= dust_volley
>>> dash self hero 50 25
>>> sound windup
>>> play self windup 20
>>> play self attack 30 &
>>> spawn dust self hero
>>> wait 10
>>> spawn dust self hero
>>> wait 10
>>> spawn dust self hero
>>> wait 20
->->

// She aims as she rears, so a hero who moves is missed.
= swoop
>>> sound screech
>>> play self rear 34 &
>>> wait 16
>>> put quarry hero
>>> wait 18
>>> sound wings
>>> set self damage 2
>>> play self swoop 24 &
>>> dash self quarry 264 24
>>> set self damage 1
>>> wait 16
->->

= cocoons
>>> sound windup
>>> play self call 66 &
>>> spawn mark hero
>>> wait 22
>>> spawn mark hero
>>> wait 22
>>> spawn mark hero
>>> wait 22
>>> spawn mothling self
->->

// She blows out one brazier, which gutters first.
= gust
~ temp brazier = "fire{roll(4)}"
{get(brazier, "light") < 100: ->->}
>>> set {brazier} sheet brazier_low
>>> sound wings
>>> play self attack 24
~ put_out(brazier)
->->

= smitten
>>> set self damage 0
>>> set fire1 sheet brazier_lit
>>> set fire2 sheet brazier_lit
>>> set fire3 sheet brazier_lit
>>> set fire4 sheet brazier_lit
>>> emote self heart
>>> play self smitten 20
>>> sound burn
>>> flash ff9040 8 &
>>> spawn boom self
>>> play self singed 16
>>> sound thud
>>> shake 12 &
>>> set self armor 0
{not singes: {announce("She's down! Now!")}}
>>> play self down 130
>>> set self routine dowager.rises
-> END

= hit
{get("self", "armor"): -> END}
>>> spawn impact self
>>> shake 4 3 &
~ temp left = get("self", "health")
{left > 0 && left <= SIXTH * (5 - singes):
    ~ singes++
    >>> set self armor 9
    >>> set self routine dowager.rises
}
-> END

= rises
>>> set self armor 9
>>> sound screech
>>> shake 16 &
>>> play self rear 30 &
~ snuff_all()
>>> dash self perch 90 30
{singes:
- 1: ~ announce("\"I meant to do that.\"")
- 2: ~ announce("\"My good wings! Now I am vexed.\"")
- 4: ~ announce("\"Children! Come to Grandmama!\"")
}
>>> spawn heart perch
>>> set self routine dowager
-> END

= sends_her_down
~ in_lamp_room = false
~ snuff_all()
>>> set dowager routine ""
>>> set dowager bar ""
>>> set dowager armor 9
>>> set dowager damage 0
>>> set dowager health {SIXTH * (6 - singes)}
>>> play dowager none
>>> put dowager perch
>>> hide lamp_gate
>>> set hero health 99
>>> warp landing landing_top
>>> fade in
Tansy: She's scorched already, and scorches don't grow back. Four fires, then hit her. # portrait: cross
-> END

= beaten
~ in_lamp_room = false
~ notice = ""
>>> set dowager routine ""
>>> set dowager bar ""
>>> set dowager damage 0
>>> show dowager
>>> music none
>>> play dowager singed 70 &
>>> shake 60 8 &
>>> sound boom
>>> spawn boom dowager
>>> flash 14
>>> sound boom
>>> spawn boom lens
>>> wait 14
>>> sound boom
>>> spawn boom dowager
>>> flash 36
>>> play dowager sad
>>> wait 20
-> ending

=== drop_cocoon ===
>>> wait 28
>>> sound thud
>>> spawn cocoon self
>>> wait 10
-> END
