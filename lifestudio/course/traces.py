"""Checking successive generations, as a program printed them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.course.stepping import ENDS, WORLDS, FaultScene, Slip, Stepping, slips, where, world
from lifestudio.course.verdict import Verdict
from lifestudio.formats import CSV, PLAINTEXT, Reading
from lifestudio.formats.printed import GRID
from lifestudio.formats.printout.grids import PrintedGrid, trace
from lifestudio.model import Design, LifeError, Message, Progress, Rule, portion, unwatched
from lifestudio.model.rules import LIFE, parse_rule
from lifestudio.model.rules.rule import States
from lifestudio.model.topology import TopologyKind
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.model.wolfram.rule import WolframRule

_LEAST_FRAME = 3
_GENERATIONS_TRIED = 3
_MOST_DOUBTED_CELLS = 200_000


class Terms(NamedTuple):
    """What a trace is held to. By default, the rule that it names or else Life, and the edges that fit longest."""

    rule: Rule | WolframRule | None = None
    edges: TopologyKind | Edges | None = None


class _Fit(NamedTuple):
    """`generation` is the first that is wrong, or else one past the last."""

    right: Stepping
    generation: int
    wrong: NDArray[np.bool_]


def check_trace(text: str, terms: Terms, progress: Progress = unwatched) -> tuple[Verdict, FaultScene]:
    printed = trace(text, rows=isinstance(terms.rule, WolframRule), progress=portion(progress, 0, 0.5))
    rule, notices = terms.rule or parse_rule(printed.rule or str(LIFE)), printed.notices
    grids = _generations(printed.grids)
    if len(grids) == 1:
        if (parted := _parted(grids[0], rule, terms, progress)) is None:
            advice = Message(
                "Part the generations with an empty line. Wolfram’s rows are checked under a Wolfram rule."
            )
            is_row = isinstance(rule, WolframRule)
            raise LifeError(Message("There is only one generation here. {advice}", advice="" if is_row else advice))
        grids, (_, height, width) = parted, parted.shape
        unparted = Message(
            "Nothing parts the generations, so each is read as {size} cells.", size=f"{width} × {height}"
        )
        notices += (unparted,)
    verdict, scene = _judged(grids, rule, terms, progress)
    return replace(verdict, sentences=verdict.sentences + notices), scene


def doubted_if_trace(reading: Reading, progress: Progress = unwatched) -> Reading:
    """A lone grid that may be generations with nothing between them has the first of them as its other reading."""
    design, box, grids = reading.content, reading.drawn, None
    if not isinstance(design, Design) or reading.series or not box or box.width * box.height > _MOST_DOUBTED_CELLS:
        return reading
    universe = design.universe
    if reading.format in (GRID, CSV) or (reading.format is PLAINTEXT and not design.comments):
        with suppress(LifeError):  # Under a rule that cannot be checked.
            whole = universe.live.to_array(box).astype(np.uint8)
            grids = _parted(whole, universe.rule, Terms(), portion(progress, 1, 1))
    # A column of still lifes follows too.
    if grids is None or (grids[0] == grids[1]).all():
        return reading
    first = box._replace(height=grids.shape[1])
    other = replace(design, universe=replace(universe, pattern=universe.pattern.cropped(first)))
    doubt = Message(
        "This is read as one tall grid, but it looks like {count} generations of {size} cells with nothing between "
        "them. Read that way, it gives only the first.",
        count=len(grids),
        size=f"{first.width} × {first.height}",
    )
    return replace(reading, remarks=(*reading.remarks, doubt), other=replace(reading, content=other, drawn=first))


def _judged(grids: States, rule: Rule | WolframRule, terms: Terms, progress: Progress) -> tuple[Verdict, FaultScene]:
    before, after = grids[:-1], grids[1:]

    def fit(right: Stepping) -> _Fit:
        progress(0.5)
        wrong = right.expected(before, after) != after
        step = int(np.append(wrong.any(axis=(1, 2)), True).argmax())
        return _Fit(right, step + 1, wrong[min(step, len(wrong) - 1)])

    def explained(fits: list[_Fit]) -> Iterator[tuple[_Fit, Slip]]:
        for candidates in zip(*(slips(one.right, [(before, after)]) for one in fits), strict=True):
            for one, slip in zip(fits, candidates, strict=True):
                progress(0.75)
                theirs, parts = slip.made_in(one.right), (slice(one.generation), slice(None))
                if all((theirs.expected(before[part], after[part]) == after[part]).all() for part in parts):
                    yield one, slip

    worlds = ENDS if isinstance(rule, WolframRule) else WORLDS[min(grids.shape[1:]) < _LEAST_FRAME :]
    fits = [fit(Stepping(rule, edges)) for edges in ([terms.edges] if terms.edges else worlds)]
    generation = max(one.generation for one in fits)
    fits = sorted((one for one in fits if one.generation == generation), key=lambda one: one.wrong.sum())
    if generation == len(grids):
        return _success(fits, terms), FaultScene(fits[0].right, grids[0], generation - 1)
    best, slip = next(explained(fits), (fits[0], None))
    return _failure(best, slip, before[:generation]), FaultScene(best.right, grids[0], generation, best.wrong)


def _parted(whole: States, rule: Rule | WolframRule, terms: Terms, progress: Progress) -> States | None:
    """One tall grid, cut to the least height at which its first generations follow, rightly or by a named slip."""
    for height in range(_LEAST_FRAME, len(whole) // 2 + 1):
        if not len(whole) % height and (grids := whole.reshape(-1, height, whole.shape[1]))[1].any():
            verdict, _ = _judged(grids[:_GENERATIONS_TRIED], rule, terms, progress)
            # Some rule or other may lead from a few cells to others by chance, but hardly twice.
            if verdict.passed or (verdict.mistake and (verdict.mistake != "other-rule" or grids[2:3].any())):
                return grids
    return None


def _generations(grids: list[PrintedGrid]) -> States:
    for generation, grid in enumerate(grids):
        if grid.cells.shape != grids[0].cells.shape:
            size, first = ("{1} × {0}".format(*one.cells.shape) for one in (grid, grids[0]))
            raise LifeError(
                Message(
                    "Generation {generation}, at line {line}, is {size} cells, but the first is {first}.",
                    generation=generation,
                    line=str(grid.line),
                    size=size,
                    first=first,
                )
            )
    return np.array([grid.cells for grid in grids], np.uint8)


def _success(fits: list[_Fit], terms: Terms) -> Verdict:
    (right, count, _), *others = fits
    worlds = reduce(
        lambda some, more: Message("{some} or {more}", some=some, more=more), (world(one.right.edges) for one in fits)
    )
    sentences = [Message("All {count} generations follow.", count=count), _held_to(right, worlds)]
    if not terms.edges and not others:
        sentences.append(Message("If you meant other edges, choose them to see where it goes wrong."))
    return Verdict(True, tuple(sentences), {"topology": right.edges.value})


def _failure(fit: _Fit, slip: Slip | None, before: States) -> Verdict:
    right, generation, wrong = fit
    row, column = np.argwhere(wrong)[0].tolist()
    sentences = (
        *([slip.sentence] if slip else []),
        where(right, generation, row, column),
        right.reason(before, row, column),
        _held_to(right, world(right.edges)),
    )
    facts = {"generation": generation, "row": row, "column": column, "mistake": slip and slip.name}
    return Verdict(False, sentences, facts | {"topology": right.edges.value} | (slip.facts if slip else {}))


def _held_to(right: Stepping, worlds: Message) -> Message:
    return Message("Checked with the rule {rule} in {world}.", rule=str(right.rule), world=worlds)
