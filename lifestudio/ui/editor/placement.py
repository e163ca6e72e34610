"""Where each panel of an editor is, and how that is remembered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow

from lifestudio.model.messages import Message
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.widgets.panel import Panel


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
    """`make` is given the editor, and hands the panel just the parts of it that the panel uses."""

    name: str
    title: Message
    place: Place
    make: Callable[[Any], Panel]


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


def stored_places(editor: str, usual: Mapping[str, Place], preferences: Preferences) -> dict[str, Place]:
    places = {**usual, **_from_docks(editor, usual, preferences.get(f"{editor}/layout", QByteArray()))}
    return {name: _PLACES.get(preferences.get(f"{editor}/panels/{name}", ""), places[name]) for name in usual}


def store_places(editor: str, places: Mapping[str, Place], preferences: Preferences) -> None:
    for name, place in places.items():
        preferences.set(f"{editor}/panels/{name}", str(place))


def usual_places(specs: Sequence[PanelSpec], is_cramped: bool) -> dict[str, Place]:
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
