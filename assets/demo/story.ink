// The Lantern of Alderbrook: what the story remembers, and what every map shares.

INCLUDE story/village.ink
INCLUDE story/indoors.ink
INCLUDE story/wood.ink
INCLUDE story/cave.ink
INCLUDE story/feast.ink

// The line under the hearts. A long scene empties it, and calls aim() at its end.
VAR goal = "Talk to the elder (Z)"

// The quest. Its steps may be taken in any order that the locks allow.
VAR sent = false
VAR asked_guard = false
VAR caught = false
VAR has_key = false
VAR gate_open = false
VAR met_ranger = false
VAR crossed = false
VAR in_cave = false
VAR fighting = false
VAR phase = 1
VAR king_wounds = 0
VAR king_beaten = false
VAR has_ember = false

// What Wren chose.
VAR reason = "home"
VAR will_listen = false
VAR told_on_thief = false
VAR escorted = false
VAR king_gets = "nothing"

// What lies off the road.
VAR slimes = 3
VAR pie = false
VAR read_diary = false

// The boots to give back after the ice, and whether a fall ends at the spring.
VAR boots = "grid"
VAR on_ice = false
VAR past_ice = false

// Works the goal out afresh, so that it is right whatever was done first.
=== function aim() ===
{
- has_ember:
    ~ goal = "Light the great lantern"
- king_beaten:
    ~ goal = "Take the ember, beside the throne"
- fighting:
    ~ goal = "Hold X for sparks, and keep moving!"
- past_ice:
    ~ goal = "Drink at the spring, then go north"
- on_ice:
    ~ goal = "Slide west, then north"
- in_cave:
    ~ goal = "Go north-east, over the ice"
- crossed:
    ~ goal = "Follow the trail to the cave"
- met_ranger:
    ~ goal = "Follow the ranger to the bridge"
- gate_open:
    ~ goal = "Go north, into the wood"
- not sent:
    ~ goal = "Talk to the elder in the square"
- has_key:
    ~ goal = "Take the key to the north gate"
- caught:
    ~ goal = "Open the chest in the inn"
- asked_guard:
    ~ goal = "Catch the thief, east of the brook"
- else:
    ~ goal = "See the guard at the north gate"
}

=== heal ===
>>> sound heal
>>> set hero health {get("hero", "max_health")}
->->

// The hero's `on_defeat`. Nothing is lost by it.
=== faint ===
// A scene that began on the same tick may have healed the hero.
{get("hero", "health") > 0: -> END}
{pie:
    ~ pie = false
    Wren's knees wobble. Time for the farmer's pie!
    -> heal ->
    -> END
}
>>> fade out
-> leave_ice ->
{fighting:
    ~ king_wounds = get("king", "max_health") - get("king", "health")
    -> break_off ->
}
>>> respawn
{past_ice:
    >>> warp cave spring_side
}
{&Wren's lamp gutters, and catches again.|A short rest, a trimmed wick, and up again.|Lamplighters never stay out for long.}
>>> fade in
-> END
