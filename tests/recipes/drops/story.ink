VAR gold = 0

=== drop ===
>>> spawn coin self

=== collect ===
~ gold += 1
>>> hide self
