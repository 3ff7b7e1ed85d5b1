=== rest ===
The stone hums. Rest here?
+ [Rest and save]
    >>> set hero health 6
    >>> save
    You feel remembered.
+ [Not now]
