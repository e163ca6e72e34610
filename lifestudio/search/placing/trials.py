"""From sets of pieces to results: what they make, their welds, and their fates, each only as far as is needed."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from lifestudio.analysis.budget import WORK_PER_EFFORT, Budget
from lifestudio.analysis.circuit.ports import part_of
from lifestudio.analysis.circuit.running import is_whole
from lifestudio.analysis.objects.periodic import run, without
from lifestudio.analysis.objects.space import Space
from lifestudio.model import Cells, Progress, portion, unwatched
from lifestudio.model.points import AROUND, Points, Shape, as_shape, joined
from lifestudio.model.topology import PLANE
from lifestudio.search.placing.endings import EndingReader, Start
from lifestudio.search.placing.question import PlacementQuestion
from lifestudio.search.placing.restoring import LASTING, NEVER, REACH, Setup
from lifestudio.search.placing.sighting import NO_SITES, sightings
from lifestudio.search.placing.touching import POSE, TOUCH, Poses, Sites, recorded_poses
from lifestudio.search.results import Trial, TrialEnding

# Fates cost far less together, and whoever asks for one mostly asks for the next.
_FATES_AT_ONCE = 32
# Sightings so near, in cells and in generations, are of one object that lasts.
_SAME_OBJECT = 2, 2, 2**30, 4
_LARGEST_SIGNAL = 50

_reader_for = lru_cache(maxsize=1)(EndingReader)


class _Set(NamedTuple):
    placed: Points
    pieces: Sequence[Shape]
    restored_at: int
    is_welded: bool = False


class _LateEndings:
    def __init__(self, question: PlacementQuestion, pieces: list[Sequence[Shape]]) -> None:
        self._question, self._pieces = question, pieces

    def ending(self, index: int) -> TrialEnding | None:
        return self._all[index]

    @cached_property
    def _all(self) -> list[TrialEnding | None]:
        starts = [Start(some, np.array([*self._question.design, *chain(*some)]), True) for some in self._pieces]
        return list(_reader_for(self._question).endings(starts, unwatched))


class TrialMaker:
    def __init__(self, question: PlacementQuestion, poses: Poses, limits: Points) -> None:
        self._question, self._wishes, self._poses, self._limits = question, question.wishes, poses, limits[-1]
        self._space, self._design = Space.of(question.rule), np.array(question.design)
        self._wanted = (
            recorded_poses(question.wanted, question.rule, 0)
            if question.wanted
            else poses._replace(starts=poses.starts[:0])
        )

    def trials(self, found: Sequence[tuple[Points, int]], progress: Progress) -> list[Trial]:
        wishes, shapes, waiting = self._wishes, self._question.poses, portion(progress, 0, 0)
        sets = [
            _Set(placed, [tuple((x + dx, y + dy) for x, y in shapes[pose]) for dx, dy, pose, _ in placed.tolist()], at)
            for placed, at in found
        ]
        is_choosy = wishes.surviving or wishes.has_goal
        if is_choosy or self._question.welds:
            kept = [pair for one in sets for pair in self._if_promising(one, waiting)]
            if wishes.makes:
                return [trial for one, seen in kept if (trial := self._making(one, seen, waiting))]
            sets = [one for one, _ in kept]
        if not (wishes.needs_fates or wishes.shows_fates):
            return list(self._with_late_endings(sets))
        starts = [Start(one.pieces, self._whole(one), one.restored_at != NEVER) for one in sets]
        return [
            self._trial(one, ending)._replace(is_part=wishes.has_goal and self._is_part(one, ending, waiting))
            for one, ending in zip(sets, _reader_for(self._question).endings(starts, progress), strict=True)
            if not is_choosy or (ending and ending.pieces_survive and (ending.ships or not wishes.makes_a_ship))
        ]

    def _with_late_endings(self, sets: list[_Set]) -> Iterator[Trial]:
        for first in range(0, len(sets), _FATES_AT_ONCE):
            some = sets[first : first + _FATES_AT_ONCE]
            endings = _LateEndings(self._question, [one.pieces for one in some])
            yield from (self._trial(one, partial(endings.ending, index)) for index, one in enumerate(some))

    def _trial(self, one: _Set, fate: TrialEnding | partial | None) -> Trial:
        left, top = self._question.origin
        points = tuple(sorted((x + left, y + top) for x, y in chain(*one.pieces)))
        restored_at = None if one.restored_at == NEVER else one.restored_at
        return Trial(points, int(one.placed[0, TOUCH]), restored_at, fate, is_welded=one.is_welded)

    def _whole(self, one: _Set) -> Points:
        return np.array([*self._question.design, *chain(*one.pieces)])

    def _if_promising(self, one: _Set, progress: Progress) -> Iterator[tuple[_Set, Points]]:
        """With what is seen to come out, unless a piece is soon lost. It is welded if need be."""
        progress(0)
        question, held, last = self._question, self._clash(one), int(one.placed[-1, TOUCH])
        seen: Points | None = np.empty((0, 4), np.int64)
        if self._wishes.surviving or self._wishes.has_goal:
            cells = np.array([*question.nearby, *chain(*one.pieces)], np.int32)
            limits = self._limits[one.placed[:, POSE]]
            setup, end = Setup(one.placed, limits, limits.copy(), cells, held), last + REACH
            seen = sightings(self._wanted, self._poses, setup, question.rule, last if question.wanted else end, end)
        if seen is None or (question.wanted and not len(seen)):
            return
        until = max([one.restored_at + LASTING - 1, *seen[:1, TOUCH].tolist()])
        if whole := self._welded(one, until, progress) if len(held) else one:
            yield whole, seen

    def _clash(self, one: _Set) -> Sites:
        if not self._question.welds:
            return NO_SITES
        cells = set(chain(*one.pieces))
        clash = cells.symmetric_difference(as_shape(self._space.step(np.array(sorted(cells, key=lambda at: at[::-1])))))
        return np.array([(*cell, cell in cells) for cell in clash], np.int32).reshape(-1, 3)

    def _welded(self, one: _Set, until: int, progress: Progress) -> _Set | None:
        from lifestudio.search import solver  # Few searches come to need it.

        question, design = self._question, Cells.from_points(self._design)
        reaction = solver.Reaction(Cells.from_points(list(chain(*one.pieces))), (design,), question.rule, PLANE)
        barred = Cells.from_points((self._design[:, np.newaxis] + AROUND).reshape(-1, 2))
        if area := question.within:
            barred |= Cells.filled(area.grown(LASTING)) - Cells.filled(area)
        if not (cells := solver.welded(reaction, until, solver.Pins(dead=barred), progress)):
            return None
        piece, budget = cells.points(), Budget(WORK_PER_EFFORT, progress)
        later = run(joined(self._design, piece), one.restored_at, self._space, budget)
        is_restored = all(is_whole(piece, run(later, age, self._space, budget)) for age in range(LASTING))
        return one._replace(pieces=[as_shape(piece)], is_welded=True) if is_restored else None

    def _making(self, one: _Set, seen: Points, progress: Progress) -> Trial | None:
        """By the first sighting that can be led away. What lasts is tried as it is first seen, and last."""
        are_near = (np.abs(seen[:, np.newaxis] - seen) <= _SAME_OBJECT).all(axis=2)
        is_between = np.tril(are_near, -1).any(axis=1) & np.triu(are_near, 1).any(axis=1)
        cells, now, reader = joined(self._whole(one)), 0, _reader_for(self._question)
        for x, y, pose, time in seen[~is_between].tolist():
            cells, now = run(cells, time - now, self._space, Budget(WORK_PER_EFFORT, progress)), time
            made = np.add(self._question.wanted[pose], (x, y))
            starts = [Start(one.pieces, without(cells, made), True, time)] if is_whole(made, cells) else []
            for ending in reader.endings(starts, progress):
                if ending and ending.pieces_survive:
                    return self._trial(one, ending)._replace(made_at=time, is_part=self._is_part(one, ending, progress))
        return None

    def _is_part(self, one: _Set, ending: TrialEnding | None, progress: Progress) -> bool:
        """Whether the pieces have the design as an input, and can be fitted into a circuit."""
        if not ending or len(ending.ships) < sum(ending.products.values()) or len(self._design) > _LARGEST_SIGNAL:
            return False
        part = part_of(joined(self._whole(one)), self._space, Budget(WORK_PER_EFFORT, progress))
        return bool(part and part.inputs and part.outputs)
