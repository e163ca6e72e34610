"""A two-state rule on the 3 × 3 neighbourhood."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from lifestudio.model.geometry import ORIENTATIONS, Orientation
from lifestudio.model.rules import notation
from lifestudio.model.rules.neighbourhood import MOORE, STATES, oriented
from lifestudio.model.rules.notation import Counts


@dataclass(frozen=True, repr=False)
class Rule:
    """`table[state]` is 1 where the centre of that neighbourhood is alive next. Rules that act alike are equal."""

    table: bytes

    @classmethod
    def parse(cls, text: str) -> "Rule":
        return cls(notation.parse(_NAMES.get(_name_key(text), text)))

    @classmethod
    def from_counts(cls, birth: Collection[int], survival: Collection[int], neighbours: int = MOORE) -> "Rule":
        return cls(Counts(frozenset(birth), frozenset(survival), neighbours).table())

    @cached_property
    def counts(self) -> Counts | None:
        """Birth and survival counts, where only the number of live neighbours matters."""
        return notation.counts_of(self.table)

    @cached_property
    def symmetries(self) -> tuple[Orientation, ...]:
        """The rotations and reflections under which every pattern behaves the same."""
        return tuple(
            orientation
            for orientation in ORIENTATIONS
            if all(self.table[oriented(state, orientation)] == self.table[state] for state in range(STATES))
        )

    @property
    def births_from_nothing(self) -> bool:
        return bool(self.table[0])

    @cached_property
    def _spelling(self) -> str:
        return notation.spell(self.table)

    def __str__(self) -> str:
        return self._spelling

    def __repr__(self) -> str:
        return f"Rule.parse({str(self)!r})"


def _name_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower().replace("&", "and")))


PRESETS = {
    "Life": "B3/S23",
    "HighLife": "B36/S23",
    "Seeds": "B2/S",
    "Day & Night": "B3678/S34678",
    "Life without Death": "B3/S012345678",
    "Maze": "B3/S12345",
    "2x2": "B36/S125",
    "Replicator": "B1357/S1357",
    "Birth on 2 or 3": "B23/S23",
    "Diamoeba": "B35678/S5678",
    "Morley": "B368/S245",
    "Just Friends": "B2-a/S12",
    "tlife": "B3/S2-i34q",
}
_ALIASES = {"Conway": "B3/S23", "Conway's Life": "B3/S23", "LifeHistory": "B3/S23"}
_NAMES = {_name_key(name): spelling for name, spelling in (PRESETS | _ALIASES).items()}

LIFE = Rule.from_counts({3}, {2, 3})
