=== scorched ===
>>> emote hero sweat
>>> flash ff6020 4 &
