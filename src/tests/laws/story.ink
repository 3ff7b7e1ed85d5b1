// The story of every generated game. A knot that sees a law broken names it in `broken`.
VAR broken = ""
// It counts the orders that may take someone past a wall.
VAR jumps = 0
VAR name = "Al"

=== arrive
~ bun = 1
~ bomb = 1
~ boots = 1
~ charm = 1
{roll(2) == 1: -> END}
>>> spawn bat hero
-> mischief

// Things that any knot might do, whatever its `self` is.
=== mischief
{roll(21):
- 1: Hello.
- 2:
  >>> wait {roll(20)}
- 3:
  >>> dash hero {roll(360)} {20 + roll(70)} 9
- 4:
  ~ jumps++
  >>> warp cave hatch
- 5:
  ~ jumps++
  >>> respawn
- 6:
  >>> set hero health {roll(3) - 1}
- 7:
  >>> spawn {~coin|bat|blast|moth} self
- 8:
  >>> face hero self
- 9:
  >>> tile ground self {~0|4|2|0}
- 10:
  >>> camera self 4
  >>> camera hero
- 11:
  >>> start later
- 12:
  >>> walk hero self
- 13:
  >>> show secret
- 14:
  >>> show pot
- 15: <wave>Ho</wave><wait=9><br><speed=40>hum. # auto: 5
- 16:
  -> journal
- 17:
  -> muster
}
-> END

=== journal
>>> {~panel|panel|credits} Notes
Buns<tab=9>{bun}
{roll(2) == 1: -> END}
>>> music none 3 &
+ [Rename]
  >>> ask name 3
+ [Rich] {bun < 2: # disabled}
  {bun < 2: ~ broken = "a disabled choice is taken"}
+ [Close] # cancel
- {name == "": ~ broken = "an empty name is given"}
-> END

=== later
>>> wait {roll(40)}
{roll(3) == 1: Time.}
>>> spawn coin hero
-> END

=== step
{roll(6) == 1: -> mischief}
-> END

=== entered
{get("self", "inside"): ~ broken = "a trigger is entered twice with no leaving"}
>>> set self inside true
-> mischief

=== left
>>> set self inside false
-> mischief

=== released
{not get("self", "inside"): ~ broken = "a plate is left that was not entered"}
-> left

=== talk
Hi.
+ [Go]
  >>> walk self {~hero|self}
+ [Trade]
  >>> {~shop|sell} bun bomb
+ [Come]
  >>> set self behavior {~follow|wander|still}
+ [Jump]
  ~ jumps++
  >>> put self hero
+ [Away]
  >>> hide self
- -> mischief

=== struck
{roll(12):
- 1:
  >>> walk self hero &
- 2:
  >>> face self other
- 3:
  >>> dash self other 40 5 &
- 4:
  >>> start volley
- 5:
  >>> spawn blast other
- 6:
  // For someone who has expired meanwhile, this would be no defeat.
  {not get("self", "active"): -> END}
  // A warp may have brought it back while its first `on_defeat` is still due.
  >>> set self may_fall_again {get("self", "returns")}
  >>> set self health 0
- 7:
  >>> emote self ! 9
- 8:
  >>> walk self other &
- 9:
  >>> set self movement {~grid|pixel|vector}
- else: -> mischief
}
-> END

=== mind
>>> start volley
>>> wait {roll(90)}
{is_alert("self") && distance("self", "hero") < 80 && can_dash("self", "hero"): >>> dash self hero 40 8}
{roll(2) == 1: -> END}
>>> walk self hero
-> END

=== volley
>>> wait 25
{get("self", "health") == 0: ~ broken = "a started knot outlives its foe"}
{not get("self", "active"): -> END}
>>> spawn arrow self hero
-> volley

=== fallen
{get("self", "has_fallen") and not get("self", "may_fall_again"): ~ broken = "`on_defeat` runs twice"}
// Entering the map may have brought it back before this knot's turn came.
>>> set self has_fallen {get("self", "health") == 0}
>>> start mourn
-> mischief

=== mourn
>>> set self is_mourned true
>>> wait 30
>>> set self is_mourned false
{roll(2) == 1: -> END}
>>> set self has_fallen false
>>> show self
-> END

=== spent
{not get("self", "active"): ~ broken = "a hidden thing runs a hook"}
>>> hide self
-> mischief

=== taken
>>> hide self
-> mischief

=== pierced
~ broken = "a blow passes a wall"
-> END

=== rumble
>>> spawn quake self
>>> wait 9
-> END

=== wounded
{get("other", "kind") == "quake": -> pierced}
-> END

=== lost
Oh.
~ jumps++
>>> respawn
-> END

=== eat
Tasty.
-> END

=== throw
>>> spawn blast hero
-> END

=== change
>>> set hero movement {~grid|pixel|vector}
-> END

=== vanish
~ jumps++
>>> warp cave hatch
-> END
