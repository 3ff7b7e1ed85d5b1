VAR name = "Wren"

=== merchant ===
Merchant: And who might you be?
>>> ask name 8
Merchant: Well met, {name}.
