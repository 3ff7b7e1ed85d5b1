VAR n = 0

=== make_way ===
>>> walk M 5 0

=== beside ===
>>> walk hero C

=== fell_both ===
>>> set A health 0
>>> set B health 0

=== fails ===
~ n = 1 / n

=== counts ===
~ n++

=== place ===
>>> set A x 3

=== hide_far ===
>>> hide R

=== fell_far ===
>>> set Q health 0

=== revive ===
>>> set A health 0
>>> show A

=== count_one ===
>>> set hero speed 5

=== wide_words ===
Ann：Hello.

=== greet ===
Woof.

=== lost ===
~ n++
>>> hide hero

=== waits ===
>>> wait 5
~ n = 7

=== turns ===
~ n = TURNS_SINCE(-> turns)

=== deals ===
You deal {blow()} damage.

=== function blow() ===
>>> set hero health 1
~ return 3

=== as_meant ===
~ temp greet = 7
{n == 0: ~ n = greet}

=== prints ===
It is {-> prints.yes}.
* (yes) Yes
