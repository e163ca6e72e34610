"""A design as parts that are joined, and the ports that are still open. This module does not import numba."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lifestudio.analysis.circuit.parts import Part, Port, Signal
from lifestudio.model import Cells


class Connection(NamedTuple):
    """A signal that goes to a part: the output of another, or with no `source` a free one or a gun's."""

    source: Part | None
    signal: Signal
    target: Part


class Loop(NamedTuple):
    """One signal is round it in so many `generations`."""

    parts: tuple[Part, ...]
    generations: int


@dataclass(frozen=True)
class Wiring:
    """Time 0 is the design's generation.

    `parts` are in the order in which signals reach them, each with its cells. `signals` are the free ones.
    The rest is found by running it, with the restless signals that reach `outputs` led away: the parts that are
    `reached`, the cells that are `lost`, and whether it `is_tidy`, leaving nothing else behind.
    """

    parts: dict[Part, Cells] = field(default_factory=dict)
    links: tuple[Connection, ...] = ()
    signals: tuple[Signal, ...] = ()
    loop: Loop | None = None
    outputs: tuple[Port, ...] = ()
    reached: frozenset[Part] = frozenset()
    lost: Cells = field(default_factory=Cells)
    is_tidy: bool = True

    @property
    def made(self) -> list[Port]:
        """The outputs, but for the free signals that just fly on."""
        return [port for port in self.outputs if port.interval or port.signal not in self.signals]

    @property
    def inputs(self) -> list[Port]:
        """Those that nothing goes to. A signal may come at any multiple of the interval."""
        fed = {link.target for link in self.links}
        return [Port(part.inputs[0], part.period) for part in self.parts if part not in fed and part.outputs]
