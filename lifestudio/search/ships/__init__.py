"""Spaceships of a given speed. docs/methods.md tells how.

`widening` goes from strip to strip, `strips` divides each into tasks, and `rows`, which alone imports numba, does them.
"""

from lifestudio.jit.stages import Stage

SHIPS = Stage(f"{__name__}.rows")
