=== greeting ===
~ potion++
Ann: Another potion! That makes {potion}.
