"""What added cells do to a design, as collisions and placements both tell it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lifestudio import analysis
from lifestudio.analysis.circuit.wording import heading_of
from lifestudio.api.results import Naming, Product, Result
from lifestudio.model import Message, Point, Progress, Universe
from lifestudio.model.messages import in_a_list

PIECES_SURVIVE, DESIGN_SURVIVES = Message("The pieces survive"), Message("The design survives")
PERIODIC = Message("The whole is periodic")


class Effect(NamedTuple):
    """What added pieces do. `products` is None for what is not settled, and `pieces_survive` for spaceships."""

    products: tuple[tuple[str, int], ...] | None = None
    directions: tuple[Point, ...] = ()
    design_survives: bool = False
    pieces_survive: bool | None = None
    is_periodic: bool = False
    grows: bool = False

    @property
    def untidiness(self) -> tuple[Any, ...]:
        """Like effects come together."""
        if self.products is None:
            return (True,)
        count = sum(count for _, count in self.products)
        faults = self.pieces_survive is False, self.grows, not self.is_periodic, count, not self.design_survives
        return False, *faults, self.products, self.directions

    def worded(self, name_of: Naming) -> tuple[Message, Message]:
        """In a word or two, and in full."""
        if self.products is None:
            return Message("No end seen"), Message("It grows, or was not shown to settle.")
        if self.is_periodic:
            return Message("Periodic"), PERIODIC
        counted = [Message("{count} × {name}", count=count, name=name_of(code)) for code, count in self.products]
        if self.grows:
            return Message("Grows"), Message("Grows: {products}", products=in_a_list(counted or [Message("Grows")]))
        if not counted:
            is_bare = not (self.design_survives or self.pieces_survive)
            return (Message("Nothing left"),) * 2 if is_bare else (Message("Clean"), Message("Nothing else is left"))
        total = sum(count for _, count in self.products)
        several = counted[0] if len(counted) == 1 else Message("{count} objects", count=total)
        return several if total > 1 else name_of(self.products[0][0]), in_a_list(counted)


@dataclass(frozen=True)
class Addition(Result):
    _effect: Effect = field(repr=False, kw_only=True)

    @property
    def traits(self) -> Mapping[Message, bool]:
        effect = self._effect
        pieces = {} if effect.pieces_survive is None else {PIECES_SURVIVE: effect.pieces_survive}
        return pieces | {DESIGN_SURVIVES: effect.design_survives, PERIODIC: effect.is_periodic}

    @property
    def leaves(self) -> Sequence[Product] | None:
        """A heading is known where the spaceships all share it, or are all of one kind."""
        products, directions = self._effect.products, self._effect.directions
        if products is None:
            return None
        codes = [code for code, count in products for _ in range(count)]
        ships = [code for code in codes if code.startswith("xq")]
        if len(ships) != len(directions) or (len(set(ships)) > 1 and len(set(directions)) > 1):
            return list(map(Product, codes))
        staying = [Product(code) for code in codes if code not in ships]
        return staying + [Product(code, heading_of(way)) for code, way in zip(ships, directions, strict=True)]

    @property
    def likeness(self) -> object:
        return self._effect


def is_spaceship(universe: Universe, progress: Progress) -> bool:
    motion = analysis.motion_of(universe, progress)
    return bool(motion and motion.moves)


def soonest(generation: int | None) -> tuple[bool, int]:
    return generation is None, generation or 0
