"""When boxes that move at steady speeds first overlap, on the plane or on a torus."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.jit.decorators import inlined, kernel

Floats = NDArray[np.float64]
_ROUNDING = 1e-7


@inlined
def _wait(low: float, high: float, speed: float, lap: float) -> float:
    """How long until a moving interval holds 0, or any multiple of `lap` where that is not 0."""
    if speed > 0:
        low, high, speed = -high, -low, -speed
    if lap:
        laps = np.floor(high / lap)
        low, high = low - laps * lap, high - laps * lap
    if low <= _ROUNDING and high >= 0:
        return 0.0
    return low / -speed if speed and low > 0 else np.inf


@kernel
def first_overlaps(low: Floats, high: Floats, velocity: Floats, laps: Floats, horizon: float) -> Floats:
    """For each box, the first time that it holds the origin, or infinity if it does not by the horizon."""
    times = np.empty(len(low), np.float64)
    for box in range(len(low)):
        time, wait = 0.0, 1.0
        while time <= horizon and time < np.inf and time + wait > time:
            wait = 0.0
            for axis in range(2):
                moved = velocity[box, axis] * time
                wait = max(
                    wait, _wait(low[box, axis] + moved, high[box, axis] + moved, velocity[box, axis], laps[axis])
                )
            time += wait
        times[box] = time if time <= horizon else np.inf
    return times
