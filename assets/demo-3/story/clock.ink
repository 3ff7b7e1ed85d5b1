// Inside the Great Clock: the levers in the works, and the bells in the gallery.

=== works ===
~ place = "The Works"
{works == 1: Jack: Mind the edge, and mind the staff. With nothing to do, they have taken to jumping out at people.}
-> END

=== lunch_break ===
>>> hide self
Maud: The winder's lunch, going to waste! Sit, all of you. Nobody climbs a tower on an empty stomach.
-> take_a_rest ->
Everyone feels as good as new.
-> END

=== west_chest ===
-> open_chest("salts") ->
~ salts++
~ bun += 2
The first-aid box holds <color=gold>smelling salts</color> and two <color=gold>buns</color>.
-> END

=== east_chest ===
-> open_chest("hour_hammer") ->
~ hour_hammer++
The <color=gold>hour hammer</color>!
Jack: My own! I have been making do with the one for quarters.
-> END

=== high_chest ===
-> open_chest("pence") ->
~ pence += 60
<color=gold>Sixty pence</color>, put by for a rainy day. There has not been one.
-> END

// Three levers work three gates, and the stairs need all three open.

=== look_at_gate ===
It is shut fast. A rod runs away from it under the floor.
-> END

=== left_lever ===
~ pull()
~ swing("near_gate")
~ swing("middle_gate")
-> look_at_the_stairs

=== middle_lever ===
~ pull()
~ swing("middle_gate")
~ swing("far_gate")
-> look_at_the_stairs

=== right_lever ===
~ pull()
~ swing("far_gate")
-> look_at_the_stairs

=== function pull() ===
>>> sound gate
>>> set self sheet {get("self", "sheet") == "lever": pulled_lever|lever}
>>> shake 6 2 &

=== function swing(gate) ===
>>> set {gate} active {not get(gate, "active")}

=== look_at_the_stairs ===
{not (get("near_gate", "active") or get("middle_gate", "active") or get("far_gate", "active")):
    >>> sound secret
}
-> END

=== gallery ===
~ place = "The Bell Gallery"
-> END

=== hickory ===
{hickory == 1:
    Hickory: I only ran up the clock. I'm to run down when it strikes, so I've opened a shop.
}
+ [Buy]
    >>> shop pence bun cordial salts cracker tweeds cardigan thimble monocle
+ [Rest in the nook]
    -> take_a_rest ->
    Hickory: Good as new, and no charge. You've pressed the cheese nicely.
+ [Ask about the bird]
    Hickory: Came in nine days back with a bundle, and jammed the pendulum. She doesn't sleep. I hear her walking up and down.
+ [Leave] # cancel
- -> END

=== first_plaque ===
THE RINGERS' RULE, PART ONE. <color=cyan>Meg speaks first, and Meg speaks last.</color>
-> END

=== second_plaque ===
THE RINGERS' RULE, PART TWO. <color=cyan>Tom never speaks till Wat has passed.</color>
-> END

=== loft_chest ===
-> open_chest("cordial") ->
~ cordial += 2
Two bottles of <color=gold>cordial</color>, marked BELL POLISH.
-> END

=== ringers_chest ===
-> open_chest("cracker") ->
~ cracker += 2
Two <color=gold>crackers</color>, left from the ringers' Christmas.
-> END

// The belfry opens to a peal of four strokes. This counts those that have been right so far.
VAR peal = 0

=== belfry_gate ===
-> about_the_bells ->
-> END

=== about_the_bells ===
Jack: The belfry gate opens to a peal of four strokes. The rule for it is on the wall, half at each end of the gallery.
Jack: Little Wat hangs to the west, big Tom to the east, and Meg in the middle.
->->

=== tom ===
-> stroke("tom", peal == 2)

// Meg is never wrong: if she does not end a peal, she begins one.
=== meg ===
{peal < 3:
    ~ peal = 0
}
-> stroke("meg", true)

=== wat ===
-> stroke("wat", peal == 1)

=== stroke(bell, is_right) ===
>>> sound {bell}
>>> play self ring 16
{rung: -> END}
{not about_the_bells: -> about_the_bells ->}
{not is_right: -> jangle}
~ peal++
>>> emote self note
{peal:
- 1: Jack: That is one.
- 2: Jack: Two. A good ringer runs, you know. Hold <key=run>.
- 3: Jack: Three. Oh, I can hardly bear it.
}
{peal < 4: -> END}
- (rung)
>>> wait 16
>>> sound gate
>>> hide belfry_gate
>>> shake 10 3
Jack: Oh, well rung! I have come over all peculiar.
~ goal = "Have a word with the bird"
-> END

= jangle
~ peal = 0
>>> sound refuse
>>> shake 8 3
Jack: {No, no. From the beginning, please.|Ouch. Tom is the big one, Wat the little one, and Meg is in between. Again.|Four strokes, and the middle bell has the first and the last. Again.}
-> END
