
// This is added to the story of a game that has a party.

=== muster
{roll(6):
- 1:
  >>> join bron
- 2:
  >>> leave bron
- 3:
  >>> equip wren blade
- 4:
  >>> stat wren hp {roll(4) - 1}
- 5:
  >>> rest
- else:
  >>> battle slimes
  {battle_turn() > 0: ~ broken = "a knot goes on before its battle is over"}
}
-> END

=== after_battle
{battle_result() == "" or battle_turn() > 0: ~ broken = "`on_end` runs before the end"}
-> END

=== rally
{battle_turn() == 0: ~ broken = "a troop's knot runs outside its battle"}
{roll(6):
- 1: Grr.
- 2:
  >>> summon slime
- 3:
  >>> join bron
- 4:
  >>> stat imp hp {roll(9) - 1}
}
-> END
