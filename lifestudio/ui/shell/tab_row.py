"""The row of tabs: designs on the left, with a button for another, and then Wolfram's."""

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy, QTabBar, QToolButton

from lifestudio.ui.documents.controller import DocumentController
from lifestudio.ui.documents.manager import DocumentKind, DocumentManager
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.settings.text import as_menu_text, as_tooltip, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import described, offer_menu, row
from lifestudio.ui.wolfram.controller import WolframController

_LONGEST_NAME = 220


class DocumentTabs(QTabBar):
    """The documents of one kind. It looks chosen only while one of them is showing."""

    menu_requested = Signal(object, QPoint)

    def __init__(self, documents: DocumentManager, kind: DocumentKind, theme: Theme, caption: str = "") -> None:
        super().__init__(documentMode=True, drawBase=False, expanding=False, movable=True)
        self.setObjectName("documents")
        self._documents, self._kind, self._theme, self._caption = documents, kind, theme, caption
        self._listed: list[DocumentController] = []
        self.setAccessibleName(tr("Tabs"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        for signal in (self.tabBarClicked, self.currentChanged):
            signal.connect(self._activate)
        self.tabCloseRequested.connect(self._close)
        self.tabMoved.connect(self._move)
        offer_menu(self, lambda place: self.menu_requested.emit(self.controller_at(place), place))
        for change in (documents.listed, documents.searching_changed, theme.changed):
            change.connect(self._show)
        documents.switched.connect(self._show_current)
        self._show()

    def controller_at(self, place: QPoint) -> DocumentController | None:
        """`place` is on the screen."""
        inside = self.mapFromGlobal(place)
        index = self.tabAt(inside) if self.rect().contains(inside) else -1
        return self._documents.of_kind(self._kind)[index] if index >= 0 else None

    def minimumSizeHint(self) -> QSize:
        """Qt would keep room for the scroll buttons, even beside a single tab. Wolfram’s gives way last."""
        if self._caption and self.count() == 1:
            return self.sizeHint().boundedTo(QSize(_LONGEST_NAME, self.sizeHint().height()))
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.MiddleButton:
            self._close(self.tabAt(event.position().toPoint()))
        else:
            super().mouseReleaseEvent(event)

    def _activate(self, index: int) -> None:
        if index >= 0 and not QApplication.mouseButtons() & ~Qt.MouseButton.LeftButton:
            self._documents.activate(self._documents.of_kind(self._kind)[index])
            self._show_current()

    def _close(self, index: int) -> None:
        if index >= 0:
            self._documents.close([self._documents.of_kind(self._kind)[index]])

    def _move(self, start: int, end: int) -> None:
        self._documents.move(self._documents.of_kind(self._kind)[start], end)

    def _show(self) -> None:
        controllers = self._documents.of_kind(self._kind)
        # While it shows, the bar measures all its tabs again at each change to one.
        is_bulk = abs(self.count() - len(controllers)) > 1 and self.isVisible()
        if is_bulk:
            self.hide()
        with QSignalBlocker(self):
            for index, controller in reversed(list(enumerate(self._listed))):
                if controller not in controllers:
                    self.removeTab(index)
            for index, controller in enumerate(controllers):
                if controller not in self._listed:
                    self.insertTab(index, "")
            self.setTabsClosable(not (self._caption and len(controllers) == 1 and controllers[0].document.file is None))
        self._listed = controllers
        for index, controller in enumerate(controllers):
            document = controller.document
            name = self.fontMetrics().elidedText(document.name, Qt.TextElideMode.ElideMiddle, _LONGEST_NAME)
            name = f"{self._caption}: {name}" if not name.startswith(self._caption) else name
            text = as_menu_text(name) + " •" * document.is_modified
            if text != self.tabText(index):
                self.setTabText(index, text)
            if icon := "wolfram" if self._caption else "searching" * controller.is_searching:
                self.setTabIcon(index, self._theme.icon(icon))
            elif not self.tabIcon(index).isNull():
                self.setTabIcon(index, QIcon())
            tip = str(document.file.path) if document.file else document.name
            self.setTabToolTip(index, as_tooltip(f"{tip}\n{tr('Searching…')}" if controller.is_searching else tip))
        if is_bulk:
            self.show()
        self._show_current()

    def _show_current(self) -> None:
        controllers, latest = self._documents.of_kind(self._kind), self._documents.latest(self._kind)
        if latest in controllers:
            with QSignalBlocker(self):
                self.setCurrentIndex(controllers.index(latest))
        if self.property("showing") != (is_showing := latest is self._documents.current):
            self.setProperty("showing", is_showing)
            self.style().polish(self)
            self.update()


class TabRow(QFrame):
    def __init__(self, documents: DocumentManager, theme: Theme) -> None:
        super().__init__()
        self.designs = DocumentTabs(documents, LifeController, theme)
        self.experiments = DocumentTabs(documents, WolframController, theme, tr("Wolfram"))
        self.new_button = described(QToolButton(), tr("New design (Ctrl+N)"))
        self.new_button.setText("+")
        self.new_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.new_button.clicked.connect(lambda: documents.new(LifeController))
        layout = row(self.designs, self.new_button, self.experiments, None)
        layout.setContentsMargins(12, 2, 4, 0)
        self.setLayout(layout)
