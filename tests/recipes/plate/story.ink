=== pressed ===
>>> hide gate

=== released ===
>>> show gate
