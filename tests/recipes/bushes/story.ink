=== cut ===
>>> spawn leaves self
>>> hide self
