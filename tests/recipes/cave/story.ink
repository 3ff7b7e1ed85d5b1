=== take ===
>>> hide self
>>> set hero light 150
You pick up a lantern.
