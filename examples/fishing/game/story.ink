VAR goal = "Walk to the bank and press Z"
VAR caught = 0

// The order `fish` keeps all of its state here, so that rewind and replays cover it.
VAR phase = "idle"
VAR clock = 0
VAR float_x = 0
VAR float_y = 0
VAR strength = 0
VAR fish = 0
VAR fish_goal = 0
VAR net = 0
VAR net_speed = 0
VAR reeled = 0

=== robin ===
Robin: Three fish live here. The big one is the Alderman, since he takes everything and never comes up.
Robin: Let them nibble. Strike when the float goes under.
-> END

=== cast ===
~ goal = "Z strikes. Hold Z to push the net"
>>> fish deep {caught + 1}
// A player who is still tapping would skip what follows.
>>> wait 15
{
- phase == "early":
    Robin: Too soon! Wait until the float goes right under.
- phase == "late":
    Robin: That was a bite. It was also your worm.
- phase == "lost":
    Robin: Keep the green net on him. Short taps hold it still.
- else:
    ~ caught += 1
    -> landed ->
}
~ phase = "idle"
~ goal = "Fish {caught} of 3"
-> END

=== landed ===
{caught:
- 1: A roach of {weigh(1)} grams. You both look surprised.
- 2: A perch of {weigh(2)} grams, most of it temper.
- else:
    >>> sound fanfare
    The Alderman! He weighs {weigh(3)} grams without his chain of office.
    Robin: Put him back. He has a meeting at four.
    >>> end
}
->->
