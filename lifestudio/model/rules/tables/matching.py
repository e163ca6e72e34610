"""Which line of a table decides a cell's next state."""

from collections.abc import Sequence
from functools import lru_cache

from lifestudio.model.rules.rule import States
from lifestudio.model.rules.tables.compiling import narrowest
from lifestudio.model.rules.tables.rule_file import behaviour, sections_of
from lifestudio.model.rules.tables.table_rule import TableRule
from lifestudio.model.rules.tables.table_section import Table, read_table


def deciding_line(rule: TableRule, square: States) -> int | None:
    """For the middle of a 3 × 3 square, counting from @RULE. None if no transition matches, or the rule is a tree."""
    table = _table(rule.text)
    if table is None:
        return None
    cell, around = int(square[1, 1]), [int(square[1 + dy, 1 + dx]) for dx, dy in table.ring.offsets]
    matches = _in_any_order if table.permutes else _in_order
    for (inputs, _), line in table.transitions.items():
        if inputs[0] >> cell & 1 and matches(around, inputs[1:]):
            return line
    return None


@lru_cache(maxsize=1)
def _table(text: str) -> Table | None:
    section = behaviour(sections_of(text))
    return read_table(section) if section.kind == "@TABLE" else None


def _in_order(states: Sequence[int], demands: tuple[int, ...]) -> bool:
    return all(demand >> state & 1 for state, demand in zip(states, demands, strict=True))


def _in_any_order(states: Sequence[int], demands: tuple[int, ...]) -> bool:
    return not states or any(
        met >> states[0] & 1 and _in_any_order(states[1:], left) for met, left in narrowest(demands)
    )
