VAR n = 0

=== count ===
~ n++

=== pause ===
>>> wait 3

=== leave ===
>>> warp hall 0 0

=== flee ===
>>> walk self 3 0
~ n++

=== mind ===
>>> start late
>>> wait 999

=== late ===
>>> wait 30
~ n++

=== pellets ===
>>> spawn pellet hero 85
>>> spawn pellet hero 95

=== pay ===
~ n++
>>> hide self

=== fell_and_leave ===
>>> set A health 0
>>> warp hall 0 0

=== lay_ice ===
>>> tile ground 1 0 2

=== summon ===
>>> spawn bat 3 0
>>> respawn

=== fetch ===
>>> put J 3 0

=== begin_wages ===
>>> start wages

=== wages ===
~ n += 100
>>> wait 60
Paid in full.

=== wall_in ===
>>> tile ground A 1

=== crowd_out ===
>>> warp the_displaced_go_last 3 0

=== shout ===
<wave>Ho!</wave>

=== put_on_armor ===
>>> set hero armor 9
>>> set hero on_hit count_blow

=== count_blow ===
~ n++

=== pan_twice ===
>>> camera 3 0 40 &
>>> camera 2 0 20
~ n++
