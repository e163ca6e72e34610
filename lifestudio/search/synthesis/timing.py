"""Steps in their places, timed to run in one go."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lifestudio.model import Progress
from lifestudio.model.orbit import Orbit
from lifestudio.model.points import Points
from lifestudio.search.synthesis.steps import NO_GLIDERS, Bench, Gliders, flown, together

_WAITS = 0, 1, 2, 4, 8, 16, 32, 64, 128
_LEAD = 4


class PlacedStep(NamedTuple):
    """In `time` generations, the first phase of `before` and the gliders become the first phase of `after`."""

    before: Orbit
    gliders: Gliders
    time: int
    after: Orbit

    @property
    def cells(self) -> Points:
        return together(self.before.phases[0], self.gliders)

    def works(self, bench: Bench) -> bool:
        return bench.gives(self.cells, self.time, self.after.phases[0]) and bench.can_arrive(self.before, self.gliders)

    def followed_by(self, then: "PlacedStep", wait: int) -> "PlacedStep":
        gliders = np.concatenate([self.gliders, flown(then.gliders, -self.time - wait)])
        return PlacedStep(self.before, gliders, self.time + wait + then.time, then.after)


class SynthesisRecord(NamedTuple):
    """`cells` are all the gliders, shortly before the first touch, with any objects that are there from the start."""

    gliders: int
    settles_at: int
    cells: Points
    steps: Sequence[PlacedStep]


def timed(steps: Sequence[PlacedStep], bench: Bench, progress: Progress) -> SynthesisRecord | None:
    """Each step waits until its gliders keep clear of those before. None unless the whole is seen to work from afar.

    What is made is in its first phase after whole periods, so that it keeps time with the design round it.
    """
    start = steps[0].before
    salvo = PlacedStep(start, NO_GLIDERS, 0, start)
    for step in steps:
        progress(0)
        waited = (salvo.followed_by(step, wait * math.lcm(step.before.period, 8)) for wait in _WAITS)
        if not (longer := next((one for one in waited if one.works(bench)), None)):
            return None
        salvo = longer
    end, lead = salvo.after, _LEAD + -_LEAD % start.period
    lead += -(salvo.time + lead) % end.period
    gliders, time = flown(salvo.gliders, -lead), salvo.time + lead
    cells = together(start.at(-lead), gliders)
    if not bench.gives(cells, time, end.phases[0]):
        return None
    settles_at = bisect_left(range(time), True, key=lambda early: bench.gives(cells, early, end.at(early - time)))
    return SynthesisRecord(len(gliders), settles_at, cells, steps)
