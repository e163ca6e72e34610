"""Rule strings to and from tables of 512 outcomes: B/S counts, Hensel's letters, V and H, and MAP."""

import base64
import re
from typing import NamedTuple

import numpy as np

from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules.neighbourhood import CENTRE, HEXAGONAL, MOORE, OFFSETS, STATES, VON_NEUMANN, shapes

_SUFFIXES = {MOORE: "", VON_NEUMANN: "V", HEXAGONAL: "H"}
_MAP_LENGTHS = {86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN}
_LONGEST_RULE = 400
_TERMS = r"(?:[0-9]-?[aceijknqrtwyz]*)*"
_SPELLINGS = [
    re.compile(spelling + "(?P<suffix>[vh]?)")
    for spelling in (
        rf"b(?P<birth>{_TERMS})(?:[/_]?s|[/_]|)(?P<survival>{_TERMS})",
        rf"s(?P<survival>{_TERMS})(?:[/_]?b|[/_]|)(?P<birth>{_TERMS})",
        rf"(?P<survival>{_TERMS})[/_]b?(?P<birth>{_TERMS})",
        rf"(?P<birth>{_TERMS})[/_]s(?P<survival>{_TERMS})",
    )
]


class Counts(NamedTuple):
    """An outer-totalistic rule. `neighbours` is the mask of the cells that are counted."""

    birth: frozenset[int]
    survival: frozenset[int]
    neighbours: int = MOORE

    def table(self) -> bytes:
        return bytes(
            (state & self.neighbours).bit_count() in (self.survival if state & CENTRE else self.birth)
            for state in range(STATES)
        )


def counts_of(table: bytes) -> Counts | None:
    for neighbours in _SUFFIXES:
        alive = [(state & CENTRE, (state & neighbours).bit_count()) for state in range(STATES) if table[state]]
        birth, survival = (frozenset(count for centre, count in alive if centre == side) for side in (0, CENTRE))
        if (counts := Counts(birth, survival, neighbours)).table() == table:
            return counts
    return None


def parse(text: str) -> bytes:
    compact = "".join(text.split())
    name = excerpt(text.strip())
    if not compact:
        raise LifeError(Message("The rule is empty. Write one such as B3/S23."))
    if compact[:3].upper() == "MAP" and len(compact) > len("MAP") + 5:
        return _parse_map(compact[3:].rstrip("="), name)
    matches = (spelling.fullmatch(compact.lower()) for spelling in _SPELLINGS if len(compact) <= _LONGEST_RULE)
    match = next(filter(None, matches), None)
    if match is None:
        raise LifeError(_why_unsupported(compact, name))
    neighbours = next(mask for mask, suffix in _SUFFIXES.items() if suffix.lower() == match["suffix"])
    birth, survival = (_states(match[part], neighbours, name) for part in ("birth", "survival"))
    return bytes((state & neighbours) in (survival if state & CENTRE else birth) for state in range(STATES))


def _why_unsupported(compact: str, name: str) -> Message:
    if re.match(r"r\d+,", compact, re.IGNORECASE):
        return Message("The rule {rule} is not supported: only the eight nearest cells can be neighbours.", rule=name)
    if re.fullmatch(r"[^/]*/[^/]*/[cg]?\d+[vh]?", compact, re.IGNORECASE):
        return Message("The rule {rule} is not supported: cells can only be dead or alive.", rule=name)
    return Message("The rule {rule} is not supported. Write births and survivals, as in B3/S23.", rule=name)


def _states(terms: str, neighbours: int, name: str) -> set[int]:
    states: set[int] = set()
    for digit, minus, letters in re.findall(r"([0-9])(-?)([a-z]*)", terms):
        count, most = int(digit), neighbours.bit_count()
        if count > most:
            raise LifeError(
                Message(
                    "The rule {rule} counts {count} neighbours, but a cell has {most}.",
                    rule=name,
                    count=count,
                    most=most,
                )
            )
        if letters and neighbours != MOORE:
            raise LifeError(Message("The rule {rule} is not supported: letters do not go with V or H.", rule=name))
        by_letter = shapes(count)
        if unknown := set(letters) - set(by_letter):
            raise LifeError(
                Message("In the rule {rule}, {shape} names no neighbourhood.", rule=name, shape=digit + min(unknown))
            )
        chosen = set(letters) if letters and not minus else set(by_letter) - set(letters)
        states.update(*(by_letter[letter] for letter in chosen))
    return states


def _parse_map(digits: str, name: str) -> bytes:
    if len(digits) not in _MAP_LENGTHS or not re.fullmatch(r"[A-Za-z0-9+/]*", digits):
        raise LifeError(Message("The rule {rule} needs 86, 22 or 6 base-64 digits after MAP.", rule=name))
    outcomes = np.unpackbits(np.frombuffer(base64.b64decode(digits + "=="), np.uint8))
    read = sorted(bit for bit in OFFSETS if bit & (_MAP_LENGTHS[len(digits)] | CENTRE))
    return bytes(outcomes[sum(1 << place for place, bit in enumerate(read) if state & bit)] for state in range(STATES))


def spell(table: bytes) -> str:
    """The plainest notation that can express the table, in Golly's canonical form."""
    if counts := counts_of(table):
        digits = ("".join(map(str, sorted(part))) for part in (counts.birth, counts.survival))
        return "B{}/S{}".format(*digits) + _SUFFIXES[counts.neighbours]
    hensel = f"B{_spell_shapes(table, 0)}/S{_spell_shapes(table, CENTRE)}"
    if parse(hensel) == table:
        return hensel
    return "MAP" + base64.b64encode(np.packbits(np.frombuffer(table, np.uint8)).tobytes()).decode().rstrip("=")


def _spell_shapes(table: bytes, centre: int) -> str:
    terms = []
    for count in range(9):
        alive = {letter for letter, states in shapes(count).items() if table[min(states) | centre]}
        dead = set(shapes(count)) - alive
        if alive:
            letters = min("".join(sorted(alive)), "-" + "".join(sorted(dead)), key=len) if dead else ""
            terms.append(f"{count}{letters}")
    return "".join(terms)
