"""The kind and size of the world, with a sketch of its joins."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lifestudio.editing.camera import ZOOMS, Camera
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Point
from lifestudio.model.limits import MAX_WORLD_SIDE
from lifestudio.model.messages import Message
from lifestudio.model.topology import PLANE, Topology, TopologyKind
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.edits import Edits
from lifestudio.ui.life.layers.world import draw_edges, draw_ground
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import column, combo_box, described, label, lay_out, row, spin_box
from lifestudio.ui.widgets.dialogs import Choice, Role

_LARGEST_OFFER = 2**15
_KINDS = {
    TopologyKind.PLANE: (Message("Plane"), Message("No edges: the plane is unbounded.")),
    TopologyKind.BOX: (Message("Box"), Message("Everything outside is dead.")),
    TopologyKind.FRAME: (Message("Frame"), Message("The outermost ring is dead for ever.")),
    TopologyKind.CYLINDER: (Message("Cylinder"), Message("Left joins right; dead above and below.")),
    TopologyKind.TORUS: (Message("Torus"), Message("Left joins right, and top joins bottom.")),
    TopologyKind.KLEIN: (Message("Klein bottle"), Message("As a torus, but top joins bottom mirrored.")),
    TopologyKind.KLEIN_SIDES: (Message("Klein bottle (sides)"), Message("As a torus, but left joins right mirrored.")),
    TopologyKind.CROSS: (Message("Cross-surface"), Message("Both joins are mirrored.")),
}


class Sketch(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.kind, self._theme = TopologyKind.PLANE, theme
        self.setFixedSize(80, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        world = PLANE if self.kind is TopologyKind.PLANE else Topology(self.kind, 11, 7)
        with QPainter(self) as painter:
            surface = Surface(painter, Camera(self.width(), self.height(), ZOOMS.index(6)), self._theme.colours, 1)
            surface.fill(surface.visible, surface.colours.background)
            draw_ground(surface, world)
            surface.grid(world.outline)
            draw_edges(surface, world)


class TopologyPanel(QWidget):
    def __init__(self, tab: Workspace[EditorState], edits: Edits) -> None:
        super().__init__()
        self._tab, self._edits = tab, edits
        self._topology: Topology | None = None
        self._is_asking = False
        self.kind = combo_box(tr("Topology"))
        for kind, (name, _) in _KINDS.items():
            self.kind.addItem(shown(name), kind.value)
        self.kind.activated.connect(self._choose)
        self.columns = spin_box(tr("Width"), 1, MAX_WORLD_SIDE, 64)
        self.rows = spin_box(tr("Height"), 1, MAX_WORLD_SIDE, 48)
        for box in (self.columns, self.rows):
            box.valueChanged.connect(self._choose_size)
            box.editingFinished.connect(self._choose_size)
        self.sketch = described(Sketch(tab.services.theme), tr("Sketch of the joins"))
        self.problem = label(tone="warning", wraps=True)
        size = row(self.columns, label("×"), self.rows)
        size.setStretch(0, 1)
        size.setStretch(2, 1)
        lay_out(self, column(row(column(self.kind, size), self.sketch), self.problem))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tab.document.revised.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._edits.sheet.topology != self._topology:
            was_shown = self._topology is not None
            self._show()
            if was_shown and self._topology and self._topology.is_finite:
                self._tab.navigation.fit()

    def _show(self, error: LifeError | None = None) -> None:
        topology = self._topology = self._edits.sheet.topology
        self.kind.setCurrentIndex(self.kind.findData(topology.kind.value))
        for box, side in (self.columns, topology.width), (self.rows, topology.height):
            box.setEnabled(topology.is_finite)
            with QSignalBlocker(box):
                box.setValue(side or box.value())
        self.sketch.kind = topology.kind
        self.sketch.update()
        for widget in (self.kind, self.sketch):
            widget.setToolTip(as_tooltip(shown(_KINDS[topology.kind][1])))
        self.problem.setText(shown(error) if error else "")
        self.problem.setVisible(error is not None)

    def _choose_size(self) -> None:
        """A width that was typed waits for the height, if the user goes on to that."""
        size, topology = (self.columns.value(), self.rows.value()), self._edits.sheet.topology
        goes_on = self.sender() is self.columns and self.rows.hasFocus()
        if topology.is_finite and size != (topology.width, topology.height) and not goes_on:
            self._choose()

    def _choose(self) -> None:
        wanted = TopologyKind(self.kind.currentData()), self.columns.value(), self.rows.value()
        self._tab.document.in_turn(partial(self._attempt, *wanted))

    def _attempt(self, kind: TopologyKind, width: int, height: int) -> None:
        if self._is_asking:
            return
        sheet = self._edits.sheet
        try:
            topology = PLANE if kind is TopologyKind.PLANE else Topology(kind, width, height)
            lost = sheet.universe.population - sheet.within(topology).universe.population
        except LifeError as error:
            self._show(error)
            return
        if lost:
            self._ask(topology, lost)
        else:
            self._change(topology)

    def _ask(self, topology: Topology, lost: int) -> None:
        self._tab.pause()
        box, room = self._edits.sheet.universe.bounds, topology.habitat
        assert box is not None
        shift = -box.middle[0], -box.middle[1]
        choices = [Choice(tr("Cut Off"), partial(self._change, topology), Role.DestructiveRole)]
        margin = topology.width - room.width
        width, height = max(topology.width, box.width + margin), max(topology.height, box.height + margin)
        if (width, height) == (topology.width, topology.height):
            choices.insert(0, Choice(tr("Centre the Pattern"), partial(self._change, topology, shift)))
        elif not self._edits.sheet.topology.is_finite and max(width, height) <= _LARGEST_OFFER:
            larger = partial(self._change, Topology(topology.kind, width, height), shift)
            choices.insert(0, Choice(tr("Use {width} × {height}", width=width, height=height), larger))
        if lost == 1:
            question = tr("1 live cell lies outside a world of {width} × {height}.", **_size(topology))
        else:
            question = tr(
                "{count} live cells lie outside a world of {width} × {height}.", count=lost, **_size(topology)
            )
        self._is_asking = True
        dialogs.ask(self, question, *choices, decline=Choice(tr("Cancel"), self._answered))

    def _change(self, topology: Topology, shift: Point = (0, 0)) -> None:
        self._edits.apply(Message("Change the Topology"), lambda sheet: sheet.within(topology, shift), slow=False)
        self._answered()

    def _answered(self) -> None:
        self._is_asking = False
        self._show()


def _size(topology: Topology) -> dict[str, int]:
    return {"width": topology.width, "height": topology.height}
