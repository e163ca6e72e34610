"""Spaceships of a given speed. docs/methods.md tells how.

`widening` goes from strip to strip, and hands out tasks for `probing`. Only `rows` imports numba.
"""

from lifestudio.jit.stages import Stage
from lifestudio.work.supervisor import supervisor

SHIPS = Stage(f"{__name__}.rows")


def expect_ships() -> None:
    """A speed is being typed, so the compiler and a child start now."""
    SHIPS.request()
    supervisor.expect("search", *SHIPS.modules)
