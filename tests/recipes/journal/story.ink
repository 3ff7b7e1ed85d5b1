=== merchant ===
~ key = 1
Merchant: Take this, and press <key=bag> to read your journal.

=== journal ===
>>> panel Journal
<icon=key> Get the key<tab=22>{key: <color=green>done</color>|not yet}
Talks<tab=22>{merchant}
