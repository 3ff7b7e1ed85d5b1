// Nothing gives an answer away before the player has tried. A hint follows a second wound, a false move, or a long think.

VAR crate_overshot_before = false

=== learn_from_it ===
{wounded_by:
- "hopper": -> pounced_on
- "crab": -> nipped
- "snap": -> nipped
- "ram": -> butted
- "spine": -> prickled
- "bubble": -> spat_at
- "thick_dust": -> dusted
}
-> END

= pounced_on
{pounced_on == 2: {announce("No swing stops a leap.<br>Hit first, or sidestep")}}
-> END

= nipped
{nipped == 2 || nipped == 5: {announce("Back off when it rears.<br>If it misses, it sticks")}}
-> END

= butted
{butted == 2 || butted == 5: {announce("A ram cannot turn.<br>Step aside, then strike")}}
-> END

= prickled
{prickled == 2: {announce("Stand well back until<br>the thistle has burst")}}
-> END

= spat_at
{spat_at == 2: {announce("A swing might<br>send it back")}}
-> END

= dusted
{dusted == 2 || dusted == 5: {announce("Each wall has a gap.<br>Hold <key=run> to reach it")}}
-> END

=== only_smoke ===
{only_smoke == 3 || only_smoke == 12: {announce("Only smoke! Lure it<br>right up to a fire")}}
-> END

=== out_of_reach ===
{out_of_reach == 8: {announce("She flies too high. But<br>no moth can resist<br>four fires at once")}}
-> END

=== crate_overshot ===
{not is_crate(): -> END}
{crate_overshot_before:
    ~ announce("One could stop another.<br>Step out to start again")
- else:
    ~ announce("Nothing stopped it.<br>Step out to start again")
}
~ crate_overshot_before = true
-> END

=== wick_burnt_out ===
{wick_burnt_out:
- 3: ~ announce("All must burn at once")
- 9: ~ announce("Is there one spot with<br>a line to all three?")
- 18: ~ announce("Which spark has the<br>longest way to go?<br>Send that one first")
}
-> END

// Each arrival starts this afresh.
=== puzzled ===
>>> wait 1200
{
- place == "Entrance Hall" && hall_fires < 2: ~ announce("The braziers look cold")
- place == "The Cellar" && get("cellar_gate", "active"): ~ announce("Lean on the crate.<br>Step out to start again")
- place == "The Oil Store" && get("store_gate", "active"): ~ announce("One could stop another.<br>Step out to start again")
- place == "The Cistern" && well_fires == 0: ~ announce("A mirror might<br>turn a spark")
- place == "The Cistern" && well_fires == 1: ~ announce("The mirror turns only<br>while the plate is held")
}
-> END
