=== aim ===
{get("self", "health") <= 6: -> spiral}
>>> spawn orb self hero
>>> wait 40

=== spiral ===
>>> spawn orb self {spiral * 25}
>>> wait 2
