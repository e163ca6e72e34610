"""Networks of logic gates. This module does not import numba.

Signals are numbered. The first are given: zero, and then for each row from the north its west, centre and east cells
and the two bits of their sum. Each of the rest is a gate, which reads earlier ones.

Every signal is 0 where all nine cells are dead. So a gate of two inputs is one of those that all processors have.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from lifestudio.model.rules.neighbourhood import STATES

States = int
"""A set of the 512, with a bit for each. A signal is known by those in which it is 1."""

EVERY_STATE, EMPTY_STATE = (1 << STATES) - 1, 1
ZERO = 0
ONES, TWOS = (4, 9, 14), (5, 10, 15)
_WEIGHTS = 4, 2, 1


class Gate(NamedTuple):
    inputs: tuple[int, ...]  # three signals, with ZERO for any that it does without
    table: int  # bit 4·first + 2·second + third is its value


Network = dict[int, Gate]
"""By the numbers of their signals, each after those that it reads. The last is the output."""


def states_where(conditions: Iterable[int]) -> States:
    return sum(condition << state for state, condition in enumerate(conditions))


def _given_by_row(row: int) -> tuple[States, ...]:
    west, centre, east = (states_where(s >> 8 - 3 * row - column & 1 for s in range(STATES)) for column in range(3))
    return west, centre, east, west ^ centre ^ east, west & centre | (west ^ centre) & east


GIVEN = (0, *_given_by_row(0), *_given_by_row(1), *_given_by_row(2))


def tidy_gate(inputs: tuple[int, ...], table: int) -> Gate:
    """Its table ignores the inputs that are ZERO, and those that it ignores are ZERO."""
    absent = sum(weight for weight, signal in zip(_WEIGHTS, inputs, strict=True) if signal == ZERO)
    table, is_read = _tidy_table(table, absent)
    return Gate(tuple(signal if reads else ZERO for signal, reads in zip(inputs, is_read, strict=True)), table)


@cache
def _tidy_table(table: int, absent: int) -> tuple[int, list[bool]]:
    values = [table >> (row & ~absent) & 1 for row in range(8)]
    return states_where(values), [any(values[row] != values[row ^ weight] for row in range(8)) for weight in _WEIGHTS]


def value_of(table: int, first: Any, second: Any, third: Any) -> Any:
    """On sets of states, or on vectors. It is a sum of products, in which + is xor."""
    inputs, total = (first, second, third), first & 0
    for factors in _products(table):
        product = inputs[factors[0]]
        for factor in factors[1:]:
            product = product & inputs[factor]
        total = total ^ product
    return total


@cache
def _products(table: int) -> list[list[int]]:
    terms = [term for term in range(1, 8) if sum(table >> row & 1 for row in range(8) if row & term == row) % 2]
    return [[place for place, weight in enumerate(_WEIGHTS) if term & weight] for term in terms]


def pruned(network: Network) -> Network:
    """Without the gates that the output does not depend on."""
    needed = {next(reversed(network))}
    for signal in reversed(network):
        if signal in needed:
            needed.update(network[signal].inputs)
    return {signal: gate for signal, gate in network.items() if signal in needed}
