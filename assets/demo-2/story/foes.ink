// Each foe shows what it is about to do, does it, and is then open to an answer.

=== function size(number) ===
~ return MAX(number, -number)

=== function within(tiles) ===
~ return size(get("self", "x") - get("hero", "x")) <= tiles && size(get("self", "y") - get("hero", "y")) <= tiles

=== function in_line() ===
~ return get("self", "x") == get("hero", "x") || get("self", "y") == get("hero", "y")

=== wind_up(ticks) ===
>>> face self hero
>>> sound windup
>>> play self windup {ticks}
->->

=== doze ===
>>> wait 8
-> END

=== foe_hit ===
{get("self", "armor"):
    >>> spawn clang self
- else:
    >>> spawn impact self
    >>> shake 4 3 &
}
-> END

=== foe_falls ===
>>> shake 6 4 &
{
- not is_whole() && roll(2) == 1: >>> spawn heart self
- roll(3) == 1: >>> spawn shilling self
- else: >>> spawn penny self
}
-> END

// A hopper squats and leaps. Hit it first: a blow spoils the leap.
=== hopper ===
{not within(6): -> doze}
{not within(3):
    >>> dash self hero 24 12
    >>> wait 4
    -> END
}
-> wind_up(20) ->
>>> sound leap
>>> play self leap 12 &
>>> dash self hero 96 12
>>> wait 24
-> END

= hit
>>> set self routine ""
>>> set self routine hopper.reels
-> foe_hit

= reels
>>> play self hurt 12
>>> set self routine hopper
-> END

// A crab is all shell until it has snapped. Draw the snap, step back, and step in.
=== crab ===
{not within(6): -> doze}
{not within(1):
    >>> dash self hero 12 8
    -> END
}
-> wind_up(22) ->
>>> sound snap
>>> play self attack 8 &
>>> dash self hero 18 3
>>> spawn snap self
>>> wait 5
>>> set self armor 0
>>> play self open 54
>>> set self armor 9
-> END

// A toad spits from out in the water. Bat the spit back.
=== toad ===
{not within(6): -> doze}
-> wind_up(26) ->
>>> sound spit
>>> spawn bubble self hero
>>> play self attack 10
>>> wait 56
-> END

// It sits where nobody could pick up a drop, so it spits out its purse.
= falls
>>> spawn tossed_shilling self hero
-> END

=== bat_back ===
{by_spark(): -> END}
>>> spawn bubble_back self {get("self", "angle") + 180}
>>> hide self
-> END

// A puffer bursts when someone comes near. Back out of its reach, and it is bald.
=== puffer ===
{not within(2): -> doze}
-> wind_up(26) ->
>>> sound burst
~ fan("spine", 8, 0, 45)
>>> set self armor 0
>>> play self attack 80
>>> set self armor 9
-> END

// Throws `count` of a kind, the first at an angle and each of the rest `step` degrees on.
=== function fan(kind, count, angle, step) ===
{count > 0:
    >>> spawn {kind} self {angle}
    ~ fan(kind, count - 1, angle + step, step)
}

// A ram charges along a row or a column. Step aside, and it stuns itself.
=== ram ===
{not within(7): -> doze}
{not in_line() && roll(6) > 1:
    >>> dash self hero 14 8
    -> END
}
-> wind_up(26) ->
>>> sound charge
>>> set self damage 2
>>> play self charge 60 &
~ temp way = get("self", "angle")
~ temp strides = 0
- (run)
~ temp from = get("self", "x") + get("self", "y")
>>> dash self {way} 36 4
~ strides++
{strides < 9 && get("self", "x") + get("self", "y") != from: -> run}
>>> sound thud
>>> shake 8 4 &
>>> set self armor 0
>>> set self damage 0
>>> play self dizzy 66
>>> set self armor 9
>>> set self damage 1
-> END

// A gloom is only smoke until a spark lights it.
=== gloom ===
{not within(9): -> doze}
{not within(2):
    >>> dash self hero 20 12
    -> END
}
-> wind_up(20) ->
>>> dash self hero 84 14
>>> wait 20
-> END

= hit
{not get("self", "armor"): -> foe_hit}
{by_spark():
    >>> sound light
    >>> spawn impact self
    >>> set self routine gloom.lit
}
-> END

= lit
>>> set self armor 0
>>> set self damage 0
>>> set self light 100
>>> play self lit 66
>>> set self armor 9
>>> set self damage 1
>>> set self light 30
>>> set self routine gloom
-> END

=== mothling ===
>>> wait 10
>>> dash self hero 36 18
-> END

= falls
{not is_whole(): >>> spawn heart self}
-> END
