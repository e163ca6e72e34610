"""The plane's engine for order: Gosper's HashLife, which remembers the future of every square that it has met.

It comes in two kinds, `two_states` and `more_states`, which differ only in their leaves.
"""
