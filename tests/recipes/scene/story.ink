=== meeting ===
>>> walk elder hero &
>>> walk ranger 8 7 &
>>> wait all
>>> emote ranger sweat
Elder: You are late, ranger. Again.
