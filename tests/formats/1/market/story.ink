VAR purse = 3
VAR weight = 0.5
VAR next = -> rumour.first
LIST basket = (egg), pear, leek
LIST weather = (fair), wet

=== grocer ===
Grocer: {Good day.|Back so soon?|Well?} {~Yes?|Hm?|Eh?} {&Mind the step.|}{!First come, first served.|Hurry.}
* [A pear] Grocer: One pear.
    ~ basket += pear
* (leeks) {basket ? pear} [A leek]
    ~ basket += leek
    * * [The big one] Grocer: {~Heavy.|Fresh.|Muddy.}
    * * [Any]
    - - \~ weight = weight + 0.25
+ {leeks} [Sell {LIST_COUNT(basket)}]
    ~ purse += RANDOM(1, 4) * 3 / 2
+ [Nothing]
- (parting) You carry {basket}, after {parting} visits.
-> END

=== crier ===
-> rumour ->
{shuffle:
- Crier: Rain tomorrow.
    ~ weather = wet
- Crier: Sun all week.
    ~ weather = fair
- Crier: No news.
}
>>> wait 3
~ purse += roll(3)
-> END

=== rumour ===
-> next
= first
~ next = -> rumour.second
Crier: Hear ye!
->->
= second
Crier: That was {TURNS_SINCE(-> grocer)} turns ago.
->->

=== dog ===
>>> set self behavior {&follow|wander}
>>> tile ground 0 0 {~0|1}
-> END

=== rat_down ===
~ purse++
>>> set self health 2
>>> show self
-> END
