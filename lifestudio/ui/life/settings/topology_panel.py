"""The world: the panel that chooses its kind and size, and how its outside, ring and joins are drawn."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lifestudio.editing.camera import ZOOMS, Camera
from lifestudio.editing.life.sheet import Sheet
from lifestudio.formats.format import shift_to_fill
from lifestudio.model import LifeError, Message, Point, Rect, Topology, Universe
from lifestudio.model.geometry import RigidMove, enclosing
from lifestudio.model.limits import MAX_WORLD_SIDE
from lifestudio.model.marks import ENVELOPE
from lifestudio.model.topology import PLANE, Edge, TopologyKind
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.life.worlds import FIRST_HEIGHT, FIRST_WIDTH, size_in_words, world_in_words
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.settings.theme import Theme, faded
from lifestudio.ui.widgets.controls import ChoiceBox, Note, column, described, holder, label, lay_out, row
from lifestudio.ui.widgets.dialogs import Choice, Role
from lifestudio.ui.widgets.fields import NumberField
from lifestudio.ui.widgets.panel import Panel

_COMMON_KINDS = TopologyKind.PLANE, TopologyKind.BOX, TopologyKind.FRAME, TopologyKind.CYLINDER, TopologyKind.TORUS
_LARGEST_OFFER = 2**15
_SKETCH_WIDTH, _SKETCH_HEIGHT = 10, 6
_ARROW_PITCH = 9
_COPIES_EACH_WAY = 2


class Sketch(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._world, self._theme = PLANE, theme
        self.setFixedSize(80, 56)

    def show_like(self, topology: Topology) -> None:
        """A small world with the same joins, and a shift that can be seen."""
        width = _SKETCH_HEIGHT if topology.kind.spec.is_square else _SKETCH_WIDTH
        shifts = (3 * ((shift > 0) - (shift < 0)) for shift in (topology.shift_x, topology.shift_y))
        self._world = Topology.fitted(topology.kind, width, _SKETCH_HEIGHT, *shifts)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = Camera(self.width(), self.height(), ZOOMS.index(6)).panned(-3, -3)
        with QPainter(self) as painter:
            surface = Surface(painter, camera, self._theme.colours, 1)
            surface.fill(surface.visible, surface.colours.background)
            draw_ground(surface, self._world)
            surface.grid(self._world.outline)
            draw_edges(surface, self._world)


class TopologyPanel(Panel):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._active, self._navigation = parts.active, parts.navigation
        self._topology, self._lists_all = PLANE, False
        self.kind = ChoiceBox[TopologyKind | None](tr("Topology"), {})
        self.kind.setMaxVisibleItems(len(TopologyKind))
        self.kind.activated.connect(self._choose_kind)
        self.columns = NumberField(tr("Width"), 1, MAX_WORLD_SIDE, FIRST_WIDTH)
        self.rows = NumberField(tr("Height"), 1, MAX_WORLD_SIDE, FIRST_HEIGHT)
        self.shift_x = NumberField(tr("Shift across"), 0, 0, 0, tr("How far along the top meets the bottom"))
        self.shift_y = NumberField(tr("Shift down"), 0, 0, 0, tr("How far down the left side meets the right"))
        self.shift_x.setPrefix("x ")
        self.shift_y.setPrefix("y ")
        for field in (self.columns, self.rows, self.shift_x, self.shift_y):
            for signal in (field.valueChanged, field.editingFinished):
                signal.connect(self._choose_figures)
        self.sketch = described(Sketch(parts.theme), tr("Sketch of the joins"))
        self.problem = Note("warning")
        size, shifts = row(self.columns, label("×"), self.rows), row(label(tr("Shift")), self.shift_x, self.shift_y)
        for line, places in (size, (0, 2)), (shifts, (1, 2)):
            for place in places:
                line.setStretch(place, 1)
        self._sizes, self._shifts = holder(size), holder(shifts)
        lay_out(self, column(row(column(self.kind, self._sizes), self.sketch), self._shifts, self.problem, None))
        parts.active.switched.connect(self._show)
        parts.active.revised.connect(self._follow)
        self._show()

    def _follow(self) -> None:
        if (topology := self._active.sheet.topology) != self._topology:
            self._show()
            if not topology.is_plane:
                self._navigation.fit()

    def _show(self) -> None:
        topology = self._topology = self._active.sheet.topology
        spec = topology.kind.spec
        self._list_kinds()
        for widget in (self._sizes, self.sketch):
            widget.setVisible(not topology.is_plane)
        for field, side in (self.columns, topology.width), (self.rows, topology.height):
            field.setEnabled(side > 0 and not (spec.is_square and field is self.rows))
            field.show_value(side or field.value())
        for field, shift, choices in (
            (self.shift_x, topology.shift_x, topology.shifts_x),
            (self.shift_y, topology.shift_y, topology.shifts_y),
        ):
            field.show_value(shift, choices)
            field.setEnabled(len(choices) > 1)
        self._shifts.setVisible(spec.has_shift_x or spec.has_shift_y)
        self.sketch.show_like(topology)
        for widget in (self.kind, self.sketch):
            widget.setToolTip(as_tooltip(shown(spec.description)))
        self.problem.say()
        self.summarise(world_in_words(topology))

    def _list_kinds(self) -> None:
        listed = TopologyKind if self._lists_all else (*_COMMON_KINDS, self._topology.kind)
        names: dict[TopologyKind | None, Message] = {kind: kind.spec.name for kind in TopologyKind if kind in listed}
        self.kind.offer(names if self._lists_all else names | {None: Message("More…")})
        self.kind.show_value(self._topology.kind)

    def _choose_kind(self) -> None:
        if self.kind.value:
            self._choose()
        else:
            self._lists_all = True
            self._list_kinds()
            self.kind.showPopup()

    def _choose_figures(self) -> None:
        """A width that was typed waits for the height, if the user goes on to that."""
        goes_on = self.sender() is self.columns and self.rows.hasFocus()
        if not goes_on and not self._topology.is_plane:
            self._choose()

    def _choose(self) -> None:
        kind, width, height = self.kind.value or self._topology.kind, self.columns.value(), self.rows.value()
        # Only one shift is possible, so a new one takes the place of the other.
        shift_y = self.shift_y.value()
        shift_x = self.shift_x.value() if shift_y == self._topology.shift_y else 0
        figures = width, width if kind.spec.is_square else height, shift_x, shift_y
        if not self._active.edits.is_asking:
            self._active.document.in_turn(partial(self._attempt, kind, *figures))

    def _attempt(self, kind: TopologyKind, *figures: int) -> None:
        sheet = self._active.sheet
        try:
            topology = Topology.fitted(kind, *figures)
            if topology == sheet.topology:
                return
            shift = self._shift_to_fill(topology)
            losses = self._losses(topology, sheet.within(topology))
        except LifeError as error:
            self._show()
            self.problem.say(error)
            return
        if shift:
            self._active.document.drawn = None
            self._change(topology, shift)
        else:
            self._ask(topology, losses) if losses else self._change(topology)

    def _shift_to_fill(self, topology: Topology) -> Point | None:
        """A grid that was opened fills the first world of its own size, if nothing is lost by that."""
        document, sheet = self._active.document, self._active.sheet
        shift = shift_to_fill(topology, document.drawn)
        if not (shift and document.drawn) or sheet.annotation.marks or self._active.state.pins:
            return None
        cells = sheet.contents.occupied
        is_whole = cells.lies_within(document.drawn) and cells.translated(*shift).lies_within(topology.habitat)
        return shift if is_whole else None

    def _losses(self, topology: Topology, after: Sheet) -> list[str]:
        """Labels may lie outside a world, so they are never lost."""
        before, size, sentences = self._active.sheet, size_in_words(topology), []
        if (cells := before.contents.occupied.population - after.contents.occupied.population) == 1:
            sentences.append(tr("1 live cell lies outside a world of {size}.", size=size))
        elif cells:
            sentences.append(tr("{count} live cells lie outside a world of {size}.", count=cells, size=size))
        # A file's live cells bring an envelope beneath them, which nobody drew.
        marks = before.annotation.marks.occupied - after.annotation.marks.occupied
        if count := (marks - (before.annotation.marks.of_state(ENVELOPE) & before.universe.live)).population:
            sentences.append(tr("Marks outside a world of {size}: {count}.", size=size, count=count))
        if count := self._active.state.pins.outside(topology.habitat):
            sentences.append(tr("Pins outside a world of {size}: {count}.", size=size, count=count))
        return sentences

    def _ask(self, topology: Topology, losses: list[str]) -> None:
        sheet, ring = self._active.sheet, 2 * topology.kind.spec.dead_ring
        pinned = (pins.bounds for pins in self._active.state.pins.generations.values())
        box = enclosing([sheet.contents.occupied.bounds, sheet.annotation.marks.bounds, *pinned])
        assert box is not None
        shift = -box.middle[0], -box.middle[1]
        choices = [Choice(tr("Cut Off"), partial(self._change, topology), Role.DestructiveRole)]
        width, height = max(topology.width, box.width + ring), max(topology.height, box.height + ring)
        if box.translated(*shift).intersection(topology.habitat) == box.translated(*shift):
            choices.insert(0, Choice(tr("Centre the Pattern"), partial(self._change, topology, shift)))
        elif self._topology.is_plane and max(width, height) <= _LARGEST_OFFER:
            larger = Topology.fitted(topology.kind, width, height)
            use = Choice(tr("Use {size}", size=size_in_words(larger)), partial(self._change, larger, shift))
            choices.insert(0, use)
        self._active.edits.ask(self, "\n".join(losses), choices, declined=self._show)

    def _change(self, topology: Topology, shift: Point = (0, 0)) -> None:
        label = Message("Change the Topology")
        self._active.edits.apply(label, lambda sheet: sheet.within(topology, shift), slow=False)
        self._show()


class WorldLayers:
    def __init__(self, parts: Parts) -> None:
        self._tools, self._shows_grid = parts.tools, parts.navigation.shows_grid
        self._shows_copies = parts.commands.bind_option("copies", False, parts.canvas.refresh)
        parts.active.changed.connect(lambda: parts.canvas.show_hexagons(parts.active.sheet.ground.rule.is_hexagonal))

    def draw_under_cells(self, surface: Surface) -> None:
        sheet = self._tools.sheet
        draw_ground(surface, sheet.topology)
        if self._shows_copies.isChecked() and sheet.topology.has_joins:
            inks = [faded(ink, 0.25) for ink in surface.colours.of_states(sheet.ground.rule)]
            for placement, source, area in sheet.topology.copies(surface.visible, _COPIES_EACH_WAY):
                if placement != RigidMove():
                    surface.copy(sheet.universe.pattern, source, area, placement.orientation, inks)

    def draw_over_cells(self, surface: Surface) -> None:
        if self._shows_grid.isChecked():
            surface.grid(self._tools.sheet.topology.outline)
        draw_edges(surface, self._tools.sheet.topology)


def draw_ground(surface: Surface, topology: Topology) -> None:
    surface.fill_around(topology.outline, surface.visible, surface.colours.wash(0.07))
    surface.fill_around(topology.habitat, topology.outline, surface.colours.wash(0.3))


def draw_edges(surface: Surface, topology: Topology) -> None:
    """A wall is a solid line. Edges that join are dashed and carry like arrows, which mark two places that meet."""
    colours, outline = surface.colours, topology.outline
    if not (box := outline.intersection(surface.visible.grown(4 << surface.camera.shrink))):
        return

    def corner(point: Point) -> QPointF:
        right, down = point[0] != outline.left, point[1] != outline.top
        cell = box.right - 1 if right else box.left, box.bottom - 1 if down else box.top
        outward = QPointF(2 * right - 1, 2 * down - 1)
        return surface.point(cell) + surface.way(right - 0.5, down - 0.5) + outward * surface.ratio

    for edge in topology.edges:
        start, end, joined = corner(edge.start), corner(edge.end), edge.join.can_be_crossed
        style = Qt.PenStyle.DashLine if joined else Qt.PenStyle.SolidLine
        surface.painter.setPen(surface.pen(colours.accent if joined else colours.wash(0.6), 2, style))
        surface.painter.drawLine(start, end)
        if joined:
            _draw_arrows(surface, edge, start, end)


def _draw_arrows(surface: Surface, edge: Edge, start: QPointF, end: QPointF) -> None:
    across, down = edge.end[0] - edge.start[0], edge.end[1] - edge.start[1]
    length = abs(across + down)
    direction, heads = (across // length, down // length), edge.pair + 1
    # Each edge of a pair takes half of the shift.
    middle = start + (end - start) * ((0.5 + edge.shift / (2 * length)) % 1)
    for head in range(heads):
        along = surface.heading(direction) * (_ARROW_PITCH * surface.ratio * (head - heads / 2))
        surface.arrow(middle + along, direction, 0, surface.colours.accent)


def framing(universe: Universe) -> Rect | None:
    """What Fit shows: a finite world whole, or a strip's whole breadth, unless that would dwarf the pattern."""
    topology, box = universe.topology, (universe.live | universe.walls).bounds
    near, world = box.grown(2) if box else Rect(0, 0, 1, 1), topology.outline
    if not topology.width:
        world = world._replace(left=near.left, width=near.width)
    if not topology.height:
        world = world._replace(top=near.top, height=near.height)
    dwarfs = box and max(world.width, world.height) > max(16 * box.width, 16 * box.height, 256)
    return (box and near) if topology.is_plane or dwarfs else world
