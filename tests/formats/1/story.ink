VAR gold = 0
VAR mood = "shy"

=== gift ===
Friend: Take this.
* [Thanks]
  ~ gold += 5
  ~ mood = "glad"
- >>> tile ground 0 4 2
>>> set self behavior follow
-> END
