"""Child processes that run generators, so that stopping a search is at worst killing it.

`Crew` is the parent's side and `serve` the child's. A job is a top-level generator function with its arguments,
all of which pickle, as does what it yields.
"""
