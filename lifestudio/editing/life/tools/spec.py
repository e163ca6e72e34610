"""What a tool is, and what it is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from lifestudio.editing.camera import Pointer
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.jit.stages import Stage
from lifestudio.model import Cells, Message, Point
from lifestudio.model.marks import MARKED
from lifestudio.model.pins import Pin

ToolName = Literal[
    "pencil", "eraser", "line", "rectangle", "ellipse", "picker", "mark", "label", "pin", "object", "select", "lasso",
    "ruler", "pan",
]  # fmt: skip
OptionGroup = Literal["states", "piece", "fill", "marks", "pins", "symmetry"]


@dataclass(frozen=True)
class Brush:
    """How drawing tools paint."""

    state: int = 1
    symmetry: Symmetry = field(default_factory=Symmetry)
    mark: int = MARKED
    pin: Pin = Pin.DEAD
    pin_generation: int = 0


class Gesture:
    """A drag in progress. Until release it only previews, through `preview`, `ink` and `path`."""

    label: Message | None = None
    """The name of the undo step, or None while only the selection changes."""
    holds_run = True
    carries_piece = False
    ink = Cells()
    ink_state = 1
    shows_ink = True
    path: tuple[Point, ...] = ()
    remark: Message | None = None
    """Shown during the drag, and for a while after it."""
    brush: Brush | None = None
    """To draw with afterwards, with the drawing tool that was chosen last."""
    revise: Callable[[EditorState], EditorState] | None = None
    """In place of `result`, for a tool that changes something other than the sheet."""

    @property
    def is_prepared(self) -> bool:
        return True

    def prepare(self) -> object:
        """Slow work that `result` needs. It is done in the background, while `preview` makes do without."""

    def move(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def result(self, sheet: Sheet) -> Sheet:
        return sheet

    def preview(self, sheet: Sheet) -> Sheet:
        return self.result(sheet)


@dataclass(frozen=True)
class ToolSpec:
    """
    name        of its command, and of its icon in resources/icons
    begin       starts a drag; without it, the press is left to the window
    draws       the right button erases with it; with other tools it opens a menu
    options     the groups of controls that show while it is chosen
    cursor      the shape of the pointer, by Qt's name for it
    points_at   the cells that a click would take, which are outlined under the pointer
    needs       the compiled code that `begin` and `points_at` use
    """

    name: ToolName
    title: Message
    key: str
    begin: Callable[[Pointer, Sheet, Brush], Gesture] | None = None
    draws: bool = False
    options: tuple[OptionGroup, ...] = ()
    cursor: Literal["CrossCursor", "ArrowCursor", "OpenHandCursor", "IBeamCursor"] = "CrossCursor"
    points_at: Callable[[Sheet, Point], Cells] | None = None
    needs: Stage | None = None
