VAR calls = 0
VAR omen = 0
VAR parting = -> curtain.dusk
LIST cards = moon, tower, wheel, star

=== seer ===
~ calls++
Seer: {~Sit|Come|Hush|Listen}, {!stranger|friend} {calls > 1:{~again|once more|still}}.
{calls == 2: Twice.} {calls == 3: Thrice.}
* [Palm] -> palm
* [Tea] -> tea
+ {calls > 99} Pay {a coin|two coins}
+ [Draw {~high|low|blind|twice}]
    You draw the {LIST_RANDOM(LIST_ALL(moon))}, {~upright|reversed|torn}.
    + + Keep it #kept
        It feels {~warm|cold|heavy}.
    + + [Put it {~back|down|away}]
    - - (drawn) That makes {drawn}, {~I think|at least|so far}.
+ [Dice]
    ~ omen = RANDOM(1, 6) + roll(6)
    {
    - omen > 7: A {~fine|bold|lucky} throw.
    - else:
    }
    They show {omen}, {~alas|indeed|no less}.
- -> reading(calls) ->
-> parting

= palm
A {~long|short|forked} line. -> parting

= tea
The leaves are {~wet|few|dark}. -> parting

=== reading(count) ===
{shuffle:
- Rain is near.
- A letter comes.
- Mind the well.
- Reading {count} is blank.
}
{count % 2 == 0:
    {shuffle once:
    - A crow calls.
    - The lamp dips.
    - A door bangs.
    }
- else:
    She {gesture()}.
}
->->

=== curtain ===
= dusk
Curtain {curtain}, turn {TURNS_SINCE(-> seer)}: {~go|run|hurry} home.
>>> wait 2
~ omen = RANDOM(1, 99)
-> END

=== function gesture() ===
{~nods|frowns|shrugs|sighs}
