"""A rule as the controls of the Rule panel see it, and what each of them makes of it.

The toggles and letters are for rules that have a `base_of`. Every change keeps what it does not name.
"""

import math
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.model import Rule
from lifestudio.model.rules import NeighbourhoodShape, RangeRule, TwoStateRule
from lifestudio.model.rules.generations import base_of, with_states
from lifestudio.model.rules.neighbourhood import CENTRE, STATES, VON_NEUMANN, as_array, shapes
from lifestudio.model.rules.ranged import Span, range_rule


class Letter(NamedTuple):
    """`example` is the neighbours of one such shape, indexed [y, x]. `outcomes` is as for a count."""

    letter: str
    example: NDArray[np.bool_]
    outcomes: set[bool]


def outcomes(rule: Rule, alive: bool, count: int, letter: str | None = None) -> set[bool]:
    """Whether such a cell is alive next: both answers if the shape decides, and none if there is no such count."""
    base = _base(rule)
    return {bool(base.table[square]) for square in _squares(base.neighbours, alive, count, letter)}


def is_fixed(
    rule: Rule, extremes: tuple[Rule, Rule] | None, alive: bool, count: int, letter: str | None = None
) -> bool:
    """Whether the least and the greatest rule of a pattern agree on any such cell, so that it depends on that."""
    if extremes is None or base_of(rule) is None:
        return False
    least, greatest = map(_base, extremes)
    return any(
        least.table[square] == greatest.table[square]
        for square in _squares(_base(rule).neighbours, alive, count, letter)
    )


def letters(rule: Rule, alive: bool, count: int) -> list[Letter]:
    """The shapes of that many neighbours, if they have letters."""
    neighbours = _base(rule).neighbours
    by_letter = shapes(count, neighbours) if count <= neighbours.bit_count() else {}
    return [
        Letter(letter, as_array(max(squares)), outcomes(rule, alive, count, letter))
        for letter, squares in by_letter.items()
        if letter
    ]


def toggled(rule: Rule, alive: bool, count: int, letter: str | None = None) -> Rule:
    """With a count, or one letter of it, on in every shape, or off in every shape if it was so already."""
    base, was_on = _base(rule), outcomes(rule, alive, count, letter) == {True}
    table = bytearray(base.table)
    for square in _squares(base.neighbours, alive, count, letter):
        table[square] = not was_on
    return with_states(TwoStateRule(bytes(table)), rule.states)


def counting(rule: Rule, neighbours: int) -> Rule:
    """The same counts, of another set of the nearest neighbours."""
    return with_states(TwoStateRule.from_counts(_counts(rule, False), _counts(rule, True), neighbours), rule.states)


def is_adjustable(rule: Rule) -> bool:
    """Whether the number of states and the range can be changed, as they cannot in most tables."""
    return isinstance(rule, RangeRule) or base_of(rule) is not None


def with_state_count(rule: Rule, states: int) -> Rule:
    if isinstance(rule, RangeRule):
        return range_rule(rule.range, rule.shape, rule.birth, rule.survival, states, rule.spelt_with_middle)
    return with_states(_base(rule), states)


def with_range(rule: Rule, reach: int, shape: NeighbourhoodShape | None = None) -> Rule:
    """Births and survivals keep their share of the neighbourhood, so the rule keeps something of its character."""
    if isinstance(rule, RangeRule):
        old_shape, birth, survival, middle = rule.shape, rule.birth, rule.survival, rule.spelt_with_middle
    else:
        is_diamond, middle = _base(rule).neighbours == VON_NEUMANN, False
        old_shape = NeighbourhoodShape.DIAMOND if is_diamond else NeighbourhoodShape.SQUARE
        birth, survival = (tuple((count, count) for count in _counts(rule, alive)) for alive in (False, True))
    shape = shape or old_shape
    if (reach, shape) == (rule.range, old_shape):
        return rule
    scale = shape.size(reach) / int(rule.neighbourhood.sum())
    return range_rule(reach, shape, _scaled(birth, scale), _scaled(survival, scale), rule.states, middle)


def _base(rule: Rule) -> TwoStateRule:
    if base := base_of(rule):
        return base
    raise ValueError(f"{rule} has no births and survivals to toggle")


def _counts(rule: Rule, alive: bool) -> list[int]:
    return [count for count in range(9) if True in outcomes(rule, alive, count)]


@cache
def _squares(neighbours: int, alive: bool, count: int, letter: str | None) -> list[int]:
    return [
        square
        for square in range(STATES)
        if bool(square & CENTRE) == alive
        and (around := square & neighbours).bit_count() == count
        and (letter is None or around in shapes(count, neighbours)[letter])
    ]


def _scaled(spans: Collection[Span], scale: float) -> list[Span]:
    """A count stands for all that round to it. None becomes 0, which would give birth in empty space."""
    scaled = []
    for least, most in spans:
        first = max(math.ceil((least - 0.5) * scale), min(least, 1))
        scaled.append((first, max(first, math.ceil((most + 0.5) * scale) - 1)))
    return scaled
