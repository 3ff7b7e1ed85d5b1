// The inn and the cobbler's shop.

=== innkeeper ===
{
- gate_open:
    Innkeeper: Off to the cave in that thin coat? Not without soup, you're not.
- has_key:
    Innkeeper: The gate key, in my linen chest! Have some soup. I need to ladle something.
- caught:
    Innkeeper: The chest? By the beds, dear. Kick it gently. But soup first.
- else:
    Innkeeper: Magpie was in here, hanging about my linen chest. Soup, dear? That wasn't a question.
}
-> heal ->
The soup warms Wren to the toes.
-> END

=== inn_chest ===
{not caught:
    The lid is stuck fast, and something clinks inside. There must be a trick to it.
    -> END
}
Knock, knock...
>>> sound hit
>>> wait 12
>>> hide chest
>>> show chest_open
>>> sound chest
>>> wait 15
~ has_key = true
~ aim()
Wren found the gate key! And eleven spoons.
-> END

=== hearth ===
An ordinary fire. It would not last a minute in the great lantern.
-> END

=== cat ===
Cat: {&Mrrp.|Prrrr.|...}
-> END

=== cobbler ===
{cobbler == 1:
    Cobbler: Wren! I know that tread. Square by square, like a rook. Care to try another pair?
- else:
    Cobbler: {gate_open:No boot of mine grips on ice, so steer early.|Back again? Feet are so fickle.} Which pair?
}
+ [Dancing boots (go any way)]
    >>> set hero movement pixel
    >>> sound chest
    Cobbler: Hold two arrows at once and you'll go cornerways. Stop wherever you please!
+ [Marching boots (tile by tile)]
    >>> set hero movement grid
    >>> sound chest
    Cobbler: One step, one tile. You always know where you stand.
+ [I'll keep these.]
    Cobbler: Loyal to the last. That's a cobbler's joke.
- -> END

=== shoes ===
Forty left boots. The label says "The rest on Thursday."
-> END
