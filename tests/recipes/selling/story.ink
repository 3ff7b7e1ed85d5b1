VAR gold = 0
VAR lamp = 2
VAR key = 1

=== merchant ===
Merchant: What have you brought me?
>>> sell gold
