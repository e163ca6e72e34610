"""A canvas with panels around it, whose layout is remembered."""

from itertools import pairwise

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QMenu,
    QSizePolicy,
    QTabBar,
    QTabWidget,
    QToolBar,
    QWidget,
)

from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import tr

Area = Qt.DockWidgetArea

_LOW_SCREEN = 640
_SMALL_ICONS = QSize(16, 16)


class Docking(QMainWindow):
    def __init__(self, name: str, preferences: Preferences) -> None:
        super().__init__()
        self.setObjectName(name)
        self.panels: dict[str, QDockWidget] = {}
        self.panels_menu = QMenu(tr("Panels"), self)
        self._preferences, self._key = preferences, f"{name}/layout"
        self._default_layout: QByteArray | None = None
        self.setAnimated(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)

    def add_panel(self, name: str, title: str, panel: QWidget, place: Area | str) -> None:
        """`place` is an area, or the name of the panel that this one is a tab behind."""
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetFloatable)
        dock.setWidget(panel)
        if self._has_low_screen():
            # There is room for one panel at a time.
            place = next(iter(self.panels), Area.RightDockWidgetArea)
        if isinstance(place, str):
            self.tabifyDockWidget(self.panels[place], dock)
            self.panels[place].raise_()
        else:
            self.addDockWidget(place, dock)
        dock.toggleViewAction().triggered.connect(dock.raise_)
        self.panels_menu.addAction(dock.toggleViewAction())
        self.panels[name] = dock

    def size_panels(self) -> None:
        """For a tab to give its panels their first sizes, now that it has its own."""

    def reveal(self, panel: str, focus: QWidget | None = None) -> None:
        self.panels[panel].show()
        self.panels[panel].raise_()
        if focus:
            focus.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def reset_layout(self) -> None:
        self.restoreState(self._default_layout or QByteArray())

    def remember_layout(self) -> None:
        if self._default_layout is not None:
            self._preferences.set(self._key, self.saveState())

    def showEvent(self, event: QShowEvent) -> None:
        if self._default_layout is not None:
            return
        self.size_panels()
        if self._has_low_screen():
            self._make_compact()
        if canvas := self.centralWidget():
            self._order_tabbing(canvas)
        self._default_layout = self.saveState()
        self.restoreState(self._preferences.get(self._key, QByteArray()))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt only moves a panel out of sight when it is a tab behind another, so Tab would go into it."""
        start = QApplication.focusWidget()
        while super().focusNextPrevChild(forward):
            focus = QApplication.focusWidget()
            docks = (dock for dock in self.panels.values() if focus and dock.isAncestorOf(focus))
            if focus is start or not any(dock.visibleRegion().isEmpty() for dock in docks):
                return True
        return False

    def _make_compact(self) -> None:
        for bar in self.findChildren(QToolBar):
            bar.setIconSize(_SMALL_ICONS)
        for tabs in self.findChildren(QTabBar):
            tabs.setElideMode(Qt.TextElideMode.ElideNone)
            tabs.setUsesScrollButtons(True)
        for panel in filter(None, map(QDockWidget.widget, self.panels.values())):
            panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            if layout := panel.layout():
                layout.setAlignment(Qt.AlignmentFlag.AlignTop)

    def _order_tabbing(self, canvas: QWidget) -> None:
        """From the canvas to the panels on the right, then the others, each from the top."""
        docks = sorted(self.panels.values(), key=lambda dock: self.dockWidgetArea(dock) != Area.RightDockWidgetArea)
        for previous, control in pairwise([canvas, *(control for dock in docks for control in _tab_stops(dock))]):
            self.setTabOrder(previous, control)

    def _has_low_screen(self) -> bool:
        return self.screen().availableSize().height() < _LOW_SCREEN


def _tab_stops(dock: QDockWidget) -> list[QWidget]:
    stops = (child for child in dock.findChildren(QWidget) if child.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return [stop for stop in stops if stop.focusProxy() is None and stop.window() is dock.window()]
