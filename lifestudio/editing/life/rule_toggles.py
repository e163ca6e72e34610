"""A rule as the birth and survival toggles see it, even when more than the count of neighbours matters."""

from lifestudio.model.rules import Rule, TwoStateRule
from lifestudio.model.rules.neighbourhood import CENTRE, STATES


def outcomes(rule: Rule, neighbours: int, alive: bool, count: int) -> set[bool]:
    """Whether such a cell is alive next: both answers if the shape decides, and none if there is no such count."""
    return {bool(rule.table[state]) for state in _states(neighbours, alive, count)}


def toggled(rule: Rule, neighbours: int, alive: bool, count: int) -> Rule:
    """On in every shape, or off in every shape if it was so already."""
    table, was_on = bytearray(rule.table), outcomes(rule, neighbours, alive, count) == {True}
    for state in _states(neighbours, alive, count):
        table[state] = not was_on
    return TwoStateRule(bytes(table))


def counting(rule: Rule, before: int, after: int) -> Rule:
    """The same counts, of another set of neighbours."""
    birth, survival = ({n for n in range(9) if True in outcomes(rule, before, alive, n)} for alive in (False, True))
    return TwoStateRule.from_counts(birth, survival, after)


def _states(neighbours: int, alive: bool, count: int) -> list[int]:
    return [
        state for state in range(STATES) if bool(state & CENTRE) == alive and (state & neighbours).bit_count() == count
    ]
