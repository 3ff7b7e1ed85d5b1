// The lighthouse. Every room is about getting a flame, or a weight, to where it is wanted.

// Braziers alight in the hall, the well and the relay; and guards beaten in the workshop and the dark room.
VAR hall_fires = 0
VAR well_fires = 0
VAR relay_fires = 0
VAR guards_beaten = 0

=== function solved(gate) ===
>>> sound secret
~ open_gate(gate)

=== hall_arrival ===
{hall_arrival > 1: -> END}
>>> sound screech
>>> shake 20 3
Dowager: Is somebody dripping in my hall? I am not at home. I am busy being illuminated.
Tansy: I'm coming up! # portrait: cross
~ aim_for("Climb the lighthouse")
>>> save
-> END

=== hall_fire ===
{not is_dark(): -> END}
~ kindle()
~ hall_fires++
{hall_fires == 2: {solved("hall_gate")}}
-> END

=== keepers_log ===
KEEPER'S LOG. Monday, lit lamp. Tuesday, lit lamp. Wednesday, small moth. Thursday, larger moth.
Note to self. The gates here open for fire or for weight. It seemed clever at the time.
-> END

=== function is_crate() ===
~ return get("other", "kind") == "crate"

// A crate that has found its plate stays there.
=== function settle() ===
>>> sound plate
>>> set other pushable false
>>> set other returns false

=== cellar_plate ===
{is_crate():
    ~ settle()
    ~ solved("cellar_gate")
- else:
    ~ too_light()
}
-> END

=== function too_light() ===
>>> sound refuse
~ announce("The plate wants something heavier")

=== store_plate ===
{is_crate():
    ~ settle()
    ~ solved("store_gate")
    >>> spawn impact store_chest
    >>> show store_chest
- else:
    ~ too_light()
}
-> END

=== store_plaque ===
OIL STORE. A crate slides until something stops it. Another crate will do.
If they get in a muddle, step out and come back. They are creatures of habit.
-> END

=== find_brass_key ===
~ key++
-> hold_up("key") ->
A brass key!
~ put_down()
-> END

=== brass_lock ===
{not key:
    Tansy: Locked. A brass keyhole.
    -> END
}
~ key--
>>> sound unlock
>>> spawn impact self
>>> hide self
-> END

=== clock_plaque ===
FIRE DRILL. Tread on the hourglass, then RUN for the gate. Hold Shift. Not over the spikes.
-> END

=== clock_plate ===
{clock_passed: -> END}
>>> sound plate
{get("clock_gate", "active"): {open_gate("clock_gate")}}
>>> start clock_runs
-> END

=== clock_runs ===
~ temp left = 11
- (tick)
>>> sound tick
>>> wait 15
~ left--
{left: -> tick}
>>> sound thud
>>> show clock_gate
~ announce("Too slow. Hold Shift to run")
-> END

=== clock_passed ===
{clock_passed == 1: >>> sound secret}
>>> stop clock_runs
>>> hide clock_gate
-> END

// The workshop's four bring out the chest, and the dark room's three open its gate.
=== guard_falls ===
~ guards_beaten++
{guards_beaten:
- 4:
    >>> sound secret
    >>> show forge_chest
    >>> spawn impact forge_chest
- 7: ~ solved("dark_gate")
}
-> foe_falls

=== forge_arrival ===
{forge_arrival == 1: {announce("The workshop has lodgers. Turn them out")}}
-> END

=== find_bellows ===
~ bellows = 1
~ arm()
-> hold_up("bellows") ->
The keeper's bellows! Now each swing throws a spark, which lights far fires and burns silk.
~ put_down()
Tansy: Silk, eh? I've walked past plenty of that. # portrait: glad
~ aim_for("Burn the silk, and find the way up")
>>> save
-> END

=== well_fire ===
{not is_dark(): -> END}
~ kindle()
~ well_fires++
{well_fires == 2: {solved("well_gate")}}
-> END

=== silver_lock ===
{not great_key:
    Tansy: The way up. It wants a silver key, and there was a door full of silk back in the entrance hall.
    ~ aim_for("Find the silver key, east of the entrance hall")
    -> END
}
~ great_key = 0
>>> sound unlock
>>> spawn impact self
>>> hide self
-> END

=== dark_arrival ===
{dark_arrival == 1: {announce("Glooms! Only a spark makes them solid")}}
-> END

=== relay_plaque ===
These three are short of oil. Have them all alight at once.
-> END

// Lighting one again gives it its full time again.
=== relay_fire ===
{relay_done: -> END}
{is_dark():
    ~ relay_fires++
}
~ kindle()
{relay_fires == 3: -> relay_done}
>>> start relay_burns
-> END

=== relay_burns ===
>>> wait 130
>>> set self sheet brazier_low
>>> wait 50
~ snuff("self")
~ relay_fires--
-> END

=== relay_done ===
>>> stop relay_burns
>>> set relay1 sheet brazier_lit
>>> set relay2 sheet brazier_lit
>>> set relay3 sheet brazier_lit
>>> sound secret
>>> show relay_chest
>>> spawn impact relay_chest
-> END

=== find_silver_key ===
~ great_key = 1
-> hold_up("great_key") ->
The silver key! It smells of mothballs, as a joke.
~ put_down()
~ aim_for("Open the silver lock, north of the hall")
>>> save
-> END

=== landing_arrival ===
>>> set hero health 99
>>> save
-> END

=== landing_plaque ===
LAMP ROOM. In the event of moth, remember that no moth can resist four fires at once.
-> END
