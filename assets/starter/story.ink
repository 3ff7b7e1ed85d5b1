// The story is written in ink: https://www.inklestudios.com/ink/
// In Tiled, an object's `script` property names one of the `=== knots ===` below.
// `Name: words` is speech, other text is narration, and `>>>` gives the engine an order.

VAR coins = 0

// A sign: it runs when the hero faces it and presses Z.
=== signpost ===
West: the brook. East: the paddock.
-> END

// An NPC. A choice with `+` is always offered; one with `*` only until it is taken.
=== ada ===
Ada: Good morning! What can I do for you?
+ [Is there any treasure here?]
    Ada: Look in the chest in my hut.
+ {coins > 0} [Look, I have {coins} coins.]
    Ada: Keep them. You found them.
+ [Nothing, thanks.]
- -> END

// A trigger: it runs when the hero steps on it. `self` is the object that started the script.
=== bridge ===
>>> camera slime 20
Something wobbles across the brook. X shoots.
>>> camera hero
>>> hide self
-> END

// A chest is a sign laid over a tile. `coins` and `opened` are properties of our own, kept
// for each object, so this knot serves any number of chests.
=== chest ===
{get("self", "opened"):
    The chest is empty.
    -> END
}
// Tile 85 is the open chest, and `things` is the layer that the closed one is on.
>>> tile things self 85
>>> set self opened true
~ coins += get("self", "coins")
You find {get("self", "coins")} coins.
-> END

// The slime's `on_defeat` property names this knot.
=== slime_beaten ===
~ coins += 1
The slime leaves a coin behind.
-> END
