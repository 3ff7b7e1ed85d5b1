=== pressed ===
>>> start countdown

=== countdown ===
>>> hide gate
>>> emote hero exclaim
>>> wait 40
>>> show gate
>>> shake 8
