// What can be cut, smashed, lit, opened or picked up.

=== cut_sedge ===
>>> sound cut
>>> spawn cuttings self
>>> hide self
{roll(4) == 1: >>> spawn penny self}
-> END

=== smash_jar ===
>>> sound smash
>>> spawn shards self
>>> hide self
>>> spawn {is_whole(): penny|heart} self
-> END

=== take_pence ===
>>> sound coin
~ pence += get("self", "worth")
>>> hide self
-> END

=== take_heart ===
~ heal(2)
>>> hide self
-> END

=== function is_dark() ===
~ return get("self", "light") < 100

=== light_lamp ===
{is_dark(): {light_up()}}
-> END

// A lamp is a rest: it warms her.
=== function light_up() ===
>>> sound light
>>> spawn impact self
>>> set self sheet lamp_lit
>>> set self light 150
>>> set hero health {get("hero", "health") + 2}
~ lamps++

=== function kindle() ===
>>> sound light
>>> spawn impact self
>>> set self sheet brazier_lit
>>> set self light 150

=== function snuff(brazier) ===
>>> sound snuff
>>> spawn smoke {brazier}
>>> set {brazier} sheet brazier
>>> set {brazier} light 30

=== light_brazier ===
{is_dark(): {kindle()}}
-> END

=== function by_spark() ===
~ return get("other", "kind") == "spark"

=== burn_silk ===
{
- by_spark():
    >>> sound burn
    >>> spawn blaze self
    >>> hide self
- not bellows:
    >>> sound refuse
    ~ announce("Too damp for so small a flame")
}
-> END

=== look_at_silk ===
Tansy: Silk, thick as a blanket. {bellows: A spark will do it.|It wants a hotter flame than mine.}
-> END

=== function open_gate(gate) ===
>>> sound gate
>>> spawn sinking_gate {gate}
>>> hide {gate}

=== sink ===
>>> play self open 8
-> END

// Each chest goes by its name.
=== chest ===
{get("self", "open"):
    Tansy: Still empty. It was worth a look.
    -> END
}
>>> sound chest
>>> set self sheet chest_open
>>> set self open true
>>> wait 8
{get("self", "name"):
- "store_chest": -> find_brass_key
- "forge_chest": -> find_bellows
- "relay_chest": -> find_silver_key
- "head_chest": -> new_heart ->
- "hub_chest": -> new_heart ->
- "marsh_chest":
    ~ chowder++
    -> hold_up("chowder") ->
    A bowl of chowder, somehow still hot. It is in the bag: press C.
- else:
    ~ pence += 15
    -> hold_up("purse") ->
    Fifteen pence, in an old sock.
}
~ put_down()
-> END
