"""What a search is, and what it reports."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.piece import Piece
from lifestudio.model.cells import Cells
from lifestudio.model.contents import Contents
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.messages import Message
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress
from lifestudio.ui.jobs.workers import Needs


@dataclass(frozen=True, eq=False)
class Result:
    """One tile of the gallery. Its words are already translated.

    cells      what taking it puts down
    pictures   one, or a before and an after
    details    its tooltip
    ranks      a sort key for each of the search's `orders`
    tags       the filters that it passes
    replaces   live cells of the design that go when it is taken in place
    scope      it fits for as long as the design is unchanged there; None is everywhere
    backdrop   is drawn faintly round it in its tile
    place      is lit on the canvas
    key        the same in each `Listing` for what is the same result
    """

    cells: Cells
    pictures: tuple[Cells, ...]
    caption: str
    details: str = ""
    ranks: tuple[Any, ...] = ()
    tags: frozenset[str] = frozenset()
    replaces: Cells = field(default_factory=Cells)
    scope: Rect | None = None
    backdrop: Cells = field(default_factory=Cells)
    place: Point | None = None
    key: object = field(default_factory=object)

    @property
    def piece(self) -> Piece:
        return Piece(Contents(Pattern.of(self.cells)))


@dataclass(frozen=True)
class Listing:
    """It replaces all the results so far."""

    results: Sequence[Result]


@dataclass(frozen=True)
class Remark:
    """What there is to say besides the count of results. It replaces the remark before it.

    area       is outlined on the canvas
    culprits   are lit on the canvas
    remedy     the text of a button, and what it does
    """

    text: str = ""
    area: Cells = field(default_factory=Cells)
    culprits: Cells = field(default_factory=Cells)
    remedy: tuple[str, Callable[[], object]] | None = None


Report = Result | Listing | Remark


@dataclass(frozen=True)
class Plan:
    """
    work           runs on a thread, so it must not touch a widget
    in_place       the results belong where they are in the design; otherwise they are taken in hand
    lights_places  the canvas marks each result's `place`
    first_filters  until the user chooses a filter, it is the first of these that any result passes
    take           what a click does instead
    """

    work: Callable[[Progress], Iterator[Report]]
    needs: Needs = ()
    in_place: bool = False
    lights_places: bool = False
    first_filters: tuple[Message, ...] = ()
    take: Callable[[Result], object] | None = None


class Search(QWidget):
    """One question of the Find panel. The widget holds its options."""

    wanted = Signal()
    """A command asks for it to be chosen and started."""
    outdated = Signal()
    """It asks to be started again, if it is the chosen one."""
    withdrawn = Signal()
    """It asks to be stopped, and for its results to be dropped."""

    title: ClassVar[Message]
    purpose: ClassVar[Message]
    """What it does and what it needs, which shows until it is started."""
    orders: ClassVar[tuple[Message, ...]] = ()
    """The ways in which its results can be sorted. With none, they stay as they came."""
    filters: ClassVar[tuple[Message, ...]] = ()
    """The tags that are listed first, even if no result has them."""
    heeds_pins: ClassVar[bool] = False

    @property
    def is_live(self) -> bool:
        """It starts again at every edit, without a progress bar, and its best result is a ghost on the canvas."""
        return False

    def plan(self, state: EditorState) -> Plan:
        """Reads the options. It must be quick, and may refuse with a LifeError."""
        raise NotImplementedError

    def prepare(self) -> None:
        """It has been chosen, and may soon be started."""
