VAR name = "Wren"
VAR gold = 0

=== keeper ===
{keeper > 1: -> again}
>>> ask name 8
Keeper: Take this, <color=gold>{name}</color>.
~ potion = 2
>>> join keeper
>>> equip wren sword
- (again)
+ [Fight]
    >>> battle slimes
+ [Rest] # cancel
    >>> rest
- -> END

=== journal ===
>>> panel Journal
Gold<tab=12>{gold}
-> END
