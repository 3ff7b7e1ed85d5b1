// What the party says about each kind of foe. Each is said once, after the player has had a turn to find out,
// and the journal keeps it.

=== function is_troubling(foe) ===
~ return battle_turn() > 1 and stat(foe, "hp") > 0

=== hint ===
-> END

= wasp
{on_wasps or battle_turn() == 1: -> END}
- (on_wasps)
Jack: They are too small to hit, but not too small to hear. Allow me to <color=gold>Toll</color>. It is under Skills.
-> END

= snail
{on_snails or not is_troubling("snail"): -> END}
- (on_snails)
Maud: We'll be here all day, and I mean that. Doesn't that shell <color=gold>Unscrew</color>, {name}?
-> END

= scarecrow
{on_straw or not is_troubling("scarecrow"): -> END}
- (on_straw)
Maud: It's no use beating a mattress. But so dry! A <color=gold>Spark</color> or two should finish him.
-> END

= goose
{on_breath or not stat("goose", "puffed_up"): -> END}
- (on_breath)
Jack: That was a very deep breath. I advise that we <color=gold>Guard</color>.
Maud: Or I could give him a <color=gold>Stern look</color>.
-> END

= cog
{on_cogs or not is_troubling("cog"): -> END}
- (on_cogs)
Jack: Leave a cog unhurt, and it will turn another. We all dread a <color=gold>Scald</color>, if that helps. It is the rust.
-> END

= oilcan
{on_oil or not is_troubling("oilcan"): -> END}
- (on_oil)
Maud: That oilcan will mend the others as fast as we dent them. See to it first. I expect oil burns.
-> END

= alarm
{on_alarms or not is_troubling("alarm"): -> END}
- (on_alarms)
Jack: It goes off on the third turn. Break it by then, or Guard. And I must not Toll: it enjoys that.
-> END
