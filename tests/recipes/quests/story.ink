VAR errand = ""

=== farmer ===
Farmer: {found: My key! Keep it, I have changed the lock.|I have lost my key.}
~ errand = "{not found: - Find the farmer's key}"

=== found ===
>>> hide self
~ errand = "- Take the key to the farmer"
