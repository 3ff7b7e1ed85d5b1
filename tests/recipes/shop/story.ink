VAR gold = 10

=== merchant ===
Merchant: Have a look.
>>> shop gold potion lamp key
Merchant: {potion + lamp + key > 0: Come again!|Looking is free, I suppose.}
