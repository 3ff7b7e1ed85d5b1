=== take ===
~ potion += 1
>>> hide self
>>> emote hero potion

=== drink ===
~ potion -= 1
>>> set hero health {get("hero", "health") + 4}
