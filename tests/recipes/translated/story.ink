=== greeting ===
ハナコ: ハイ。クスリニ カギ。
~ potion = 2
~ key = 1
