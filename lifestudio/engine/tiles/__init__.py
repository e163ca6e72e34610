"""The plane's engine for chaos: small tiles, of which only those that are changing cost time.

It comes in two kinds, `two_states` and `generations`, which differ in what they do on a visit to a tile.
"""
