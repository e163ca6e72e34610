"""The canvas with its panels around it, and how their places are remembered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QSplitter, QTabWidget, QVBoxLayout, QWidget

from lifestudio.model import Message
from lifestudio.ui.services import Services
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import Scroller, bare, column, is_cramped, offer_menu, settle_layouts
from lifestudio.ui.widgets.panel import FoldingSection, Panel

# The first width of the right side, in lines of text.
_RIGHT_WIDTH = 17


class Side(StrEnum):
    """Panels on the left are tabs. The others are one above another, and fold."""

    LEFT = "left"
    RIGHT = "right"
    BOTTOM = "bottom"


class Showing(StrEnum):
    OPEN = "open"
    FOLDED = "folded"
    CLOSED = "closed"


@dataclass(frozen=True)
class Place:
    side: Side
    showing: Showing = Showing.OPEN

    def __str__(self) -> str:
        return f"{self.side} {self.showing}"


class PanelSpec(NamedTuple):
    name: str
    title: Message
    place: Place
    panel: Panel


LEFT, RIGHT = Place(Side.LEFT), Place(Side.RIGHT)
FOLDED = Place(Side.RIGHT, Showing.FOLDED)
LEFT_ON_REQUEST, BELOW_ON_REQUEST = Place(Side.LEFT, Showing.CLOSED), Place(Side.BOTTOM, Showing.CLOSED)
_PLACES = {str(place): place for place in (Place(side, showing) for side in Side for showing in Showing)}
_AREAS = {
    Side.LEFT: Qt.DockWidgetArea.LeftDockWidgetArea,
    Side.RIGHT: Qt.DockWidgetArea.RightDockWidgetArea,
    Side.BOTTOM: Qt.DockWidgetArea.BottomDockWidgetArea,
}
# The panels that were docks in version 1 of the settings, and where each began.
_DOCKS = {
    "life": {
        Side.LEFT: "library notes collisions drawing",
        Side.RIGHT: "rule topology outcome timing",
        Side.BOTTOM: "population",
    },
    "wolfram": {Side.LEFT: "gallery timing", Side.RIGHT: "rule start", Side.BOTTOM: "measures"},
}
_RENAMED = {"collisions": "find"}


def _stored_places(editor: str, usual: Mapping[str, Place], preferences: Preferences) -> dict[str, Place]:
    places = {**usual, **_from_docks(editor, usual, preferences.get(f"{editor}/layout", QByteArray()))}
    return {name: _PLACES.get(preferences.get(f"{editor}/panels/{name}", ""), places[name]) for name in usual}


def _usual_places(specs: Sequence[PanelSpec], is_cramped: bool) -> dict[str, Place]:
    """A small screen has room for one column, in which all but the first panel start folded."""
    places = {spec.name: spec.place for spec in specs}
    if is_cramped:
        shown = [name for name, place in places.items() if place.showing is not Showing.CLOSED]
        places |= {name: Place(Side.RIGHT, Showing.FOLDED if name != shown[0] else Showing.OPEN) for name in shown}
    return places


def _from_docks(editor: str, usual: Mapping[str, Place], layout: QByteArray) -> dict[str, Place]:
    """The panels that the user had closed, or moved to another side."""
    if layout.isEmpty():
        return {}
    window, docks, changed = QMainWindow(), {}, {}
    for side, names in _DOCKS[editor].items():
        for name in names.split():
            dock = QDockWidget(window)
            dock.setObjectName(name)
            window.addDockWidget(_AREAS[side], dock)
            docks[_RENAMED.get(name, name)] = side, dock
    if not window.restoreState(layout):
        return {}
    for name in docks.keys() & usual.keys():
        (first_side, dock), place = docks[name], usual[name]
        side = next((side for side, area in _AREAS.items() if area == window.dockWidgetArea(dock)), Side.BOTTOM)
        place = place if side is first_side else replace(place, side=side)
        changed[name] = replace(place, showing=Showing.CLOSED) if dock.isHidden() else place
    return changed


class _Column(Scroller):
    """It is as wide as its widest panel, even while that is folded."""

    def __init__(self) -> None:
        super().__init__(sections := bare(column(None)))
        self.sections = sections

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit_width()
        return super().event(event)

    @property
    def overflows(self) -> bool:
        return self.isVisible() and self.verticalScrollBar().maximum() > 0

    def fit_width(self) -> None:
        panels = self.findChildren(Panel)
        widest = max((panel.minimumSizeHint().width() for panel in panels), default=0)
        self.setMinimumWidth(widest + self.verticalScrollBar().sizeHint().width())


class PanelArea(QSplitter):
    wanted = Signal()
    """A panel is about to be brought into sight."""

    def __init__(self, name: str, centre: QWidget, services: Services) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self.setObjectName("panels")
        self.menu = QMenu(tr("Panels"), self)
        self.places: dict[str, Place] = {}
        self.sections: dict[str, FoldingSection] = {}
        self._name, self._preferences, self._theme = name, services.preferences, services.theme
        self._specs: Sequence[PanelSpec] = ()
        self.panels: Mapping[str, Panel] = {}
        self.switches: dict[str, QAction] = {}
        self._was_shown = self._is_aside = False
        self.centre, self._usual_left = centre, 0
        self._tabs = QTabWidget(documentMode=True, usesScrollButtons=True)
        # Or Tab would come to the tabs twice, and go round in a circle between.
        self._tabs.setFocusProxy(None)  # type: ignore[arg-type]
        self._tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tabs.tabBar().setAccessibleName(tr("Panels"))
        self._tabs.tabBar().setExpanding(False)
        self._tabs.tabBar().setDrawBase(False)
        self._tabs.currentChanged.connect(self._fit_left)
        offer_menu(self._tabs.tabBar(), self._show_tab_menu)
        self._column, self._foot = _Column(), QWidget()
        self._feet = bare(QVBoxLayout(self._foot))
        self._middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._middle.addWidget(centre)
        self._middle.addWidget(self._foot)
        self._middle.setStretchFactor(0, 1)
        for part in (self._tabs, self._middle, self._column):
            self.addWidget(part)
        self.setStretchFactor(1, 1)

    def fill(self, specs: Sequence[PanelSpec]) -> None:
        self._specs, self.panels = specs, {spec.name: spec.panel for spec in specs}
        for spec in specs:
            switch = self.switches[spec.name] = self.menu.addAction(shown(spec.title))
            switch.setCheckable(True)
            switch.triggered.connect(partial(self.toggle, spec.name))
            spec.panel.wanted.connect(partial(self.reveal, spec.name))
            spec.panel.regrown.connect(self._share_height)
        self._arrange(_stored_places(self._name, _usual_places(specs, is_cramped(self)), self._preferences))

    def set_aside(self, is_aside: bool) -> None:
        """All the panels, which keep their places."""
        self._is_aside = is_aside
        sides = {place.side for place in self.places.values() if place.showing is not Showing.CLOSED}
        for side, holder in (Side.LEFT, self._tabs), (Side.RIGHT, self._column), (Side.BOTTOM, self._foot):
            holder.setVisible(side in sides and not is_aside)

    def reveal(self, name: str) -> None:
        self.wanted.emit()
        if self.places[name].showing is Showing.CLOSED:
            self._put(name, showing=Showing.OPEN)
        if section := self.sections.get(name):
            section.heading.setChecked(True)
            self._make_room_for(name)
            self._column.ensureWidgetVisible(section, 0, 0)
        else:
            self._tabs.setCurrentWidget(self.panels[name])

    def toggle(self, name: str) -> None:
        self.reveal(name) if self.places[name].showing is Showing.CLOSED else self._put(name, showing=Showing.CLOSED)

    def reset(self) -> None:
        self._arrange(_usual_places(self._specs, is_cramped(self)))
        self._size(0, 0)

    def remember(self) -> None:
        for name, place in self.places.items():
            self._preferences.set(f"{self._name}/panels/{name}", str(place))
        if self._was_shown:
            for side, width in zip((Side.LEFT, Side.RIGHT), self.sizes()[::2], strict=True):
                self._preferences.set(f"{self._name}/{side}_width", width * (width != self._usual_left))

    def showEvent(self, event: QShowEvent) -> None:
        if not self._was_shown:
            # Only now are the sizes those of the theme.
            self._fit_left()
            self._column.fit_width()
            self._was_shown = True
            self._size(*(self._preferences.get(f"{self._name}/{side}_width", 0) for side in (Side.LEFT, Side.RIGHT)))

    def _size(self, left: int, right: int) -> None:
        left, right = (
            width if 0 < width < self.screen().size().width() else usual
            for width, usual in ((left, self._usual_left), (right, _RIGHT_WIDTH * self.fontMetrics().height()))
        )
        self.setSizes([left, max(self.width() - left - right - 2 * self.handleWidth(), 1), right])

    def _fit_left(self) -> None:
        """It is as wide as the panel in front likes, unless the user has made it another width."""
        if isinstance(front := self._tabs.currentWidget(), Panel):
            least = max(front.minimumSizeHint().width(), front.minimumWidth(), self._tabs.tabBar().sizeHint().width())
            left, _, right = self.sizes()
            before, self._usual_left = self._usual_left, max(front.breadth * self.fontMetrics().height(), least)
            # Or the widest of all the tabs would decide.
            self._tabs.setMinimumWidth(least)
            if self._was_shown and left == before:
                self._size(0, right)

    def _put(self, name: str, side: Side | None = None, showing: Showing = Showing.OPEN) -> None:
        self._arrange(self.places | {name: Place(side or self.places[name].side, showing)})

    def _arrange(self, places: dict[str, Place]) -> None:
        self.places, front = places, self._tabs.currentWidget()
        for panel in self.panels.values():
            panel.setParent(self._foot)
            panel.hide()
        for section in self.sections.values():
            section.setParent(None)
            section.deleteLater()
        self.sections = {}
        for spec in self._specs:
            place = places[spec.name]
            self.switches[spec.name].setChecked(place.showing is not Showing.CLOSED)
            if place.showing is not Showing.CLOSED:
                self._add_tab(spec) if place.side is Side.LEFT else self._add_section(spec, place)
        self._tabs.setCurrentIndex(max(self._tabs.indexOf(front), 0) if front else 0)
        self.set_aside(self._is_aside)
        self._fit_left()
        self._column.fit_width()
        self._share_height()
        self._order_tabbing()

    def _order_tabbing(self) -> None:
        """From the canvas to the panels on the right, then the others, each from the top."""
        holders = self._middle.widget(0), self._column, self._tabs, self._foot
        stops = [child for holder in holders if holder for child in holder.findChildren(QWidget) if _is_tab_stop(child)]
        for previous, control in pairwise(stops):
            self.setTabOrder(previous, control)

    def _add_tab(self, spec: PanelSpec) -> None:
        index = self._tabs.addTab(spec.panel, shown(spec.title))
        self._tabs.tabBar().setTabData(index, spec.name)

    def _add_section(self, spec: PanelSpec, place: Place) -> None:
        is_open = place.showing is Showing.OPEN
        section = self.sections[spec.name] = FoldingSection(shown(spec.title), spec.panel, self._theme, is_open)
        section.heading.toggled.connect(partial(self._note_folding, spec.name))
        offer_menu(section.heading, partial(self._show_menu, spec.name))
        if place.side is Side.RIGHT:
            self._column.sections.insertWidget(self._column.sections.count() - 1, section)
        else:
            self._feet.addWidget(section)
        # Now, or it would count for nothing when the height is shared.
        section.show()

    def _note_folding(self, name: str, is_open: bool) -> None:
        self.places[name] = replace(self.places[name], showing=Showing.OPEN if is_open else Showing.FOLDED)
        if is_open:
            self._make_room_for(name)
        self._share_height()

    def _make_room_for(self, name: str) -> None:
        """Rather than scroll the column, the others fold, from the top. Their headings still sum them up."""
        for other, section in self.sections.items():
            settle_layouts()
            is_beside = self.places[other].side is self.places[name].side is Side.RIGHT
            if other != name and (is_cramped(self) or (is_beside and self._column.overflows)):
                section.heading.setChecked(False)
        settle_layouts()

    def _share_height(self) -> None:
        """Panels that can use more room get it. If none is open, it stays at the foot of the column."""
        layout, total = self._column.sections, 0
        for name, section in self.sections.items():
            growth = self.panels[name].growth * section.heading.isChecked()
            total += growth * layout.setStretchFactor(section, growth)
        layout.setStretch(layout.count() - 1, int(not total))
        self._feet.activate()
        height = self._foot.sizeHint().height()
        self._middle.setSizes([max(self._middle.height() - height, 1), height])

    def _show_tab_menu(self, place: QPoint) -> None:
        bar = self._tabs.tabBar()
        if name := bar.tabData(bar.tabAt(bar.mapFromGlobal(place))):
            self._show_menu(name, place)

    def _show_menu(self, name: str, place: QPoint) -> None:
        menu = QMenu(self)
        moves = {Side.LEFT: tr("Move to the Left"), Side.RIGHT: tr("Move to the Right"), Side.BOTTOM: tr("Move Below")}
        for side, text in moves.items():
            if side is not self.places[name].side:
                menu.addAction(text, partial(self._put, name, side))
        menu.addAction(tr("Close the Panel"), partial(self.toggle, name))
        dialogs.pop_up(menu, place)


def _is_tab_stop(widget: QWidget) -> bool:
    is_in_popup = widget.window().windowType() == Qt.WindowType.Popup
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.focusProxy() is None and not is_in_popup
