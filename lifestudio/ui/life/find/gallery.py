"""The tiles of results. Only those in sight are ever drawn, so thousands cost no more than a dozen."""

from functools import lru_cache

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHelpEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from lifestudio.model.cells import Cells
from lifestudio.model.pattern import Pattern
from lifestudio.ui.canvas.thumbnail import thumbnail
from lifestudio.ui.life.find.search import Result
from lifestudio.ui.settings.text import as_tooltip, tr
from lifestudio.ui.settings.theme import Theme, mixed
from lifestudio.ui.widgets.controls import described
from lifestudio.ui.widgets.fields import ENTER_KEYS

_SIDE_ALONE, _SIDE_IN_A_PAIR, _GAP, _PAD = 52, 38, 10, 4
_LEAST_BACKDROP = 4
# The first captions decide how wide a tile is.
_SAMPLE = 20

Index = QModelIndex | QPersistentModelIndex


@lru_cache(maxsize=256)
def _picture(cells: Cells, side: int, rgb: int, ratio: float) -> QImage:
    return thumbnail(cells, side, QColor(rgb), ratio)


@lru_cache(maxsize=256)
def _picture_in_place(result: Result, side: int, faint: int, strong: int, ratio: float) -> QImage:
    """With as much of the backdrop as leaves two pixels for a cell, if the result itself allows that."""
    box = result.cells.bounds
    assert box
    near = box.grown(max((side // 2 - max(box.width, box.height)) // 2, _LEAST_BACKDROP))
    pattern = Pattern.of(result.backdrop.cropped(near)).painted(result.cells, 2)
    return thumbnail(pattern, side, [QColor(faint), QColor(faint), QColor(strong)], ratio)


class Gallery(QListView):
    pointed = Signal(object)
    """With None when the pointer leaves."""
    chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__(uniformItemSizes=True)
        self.setMouseTracking(True)
        self.results: list[Result] = []
        self.marked: Result | None = None
        # A model written in Python would be called for every row at every layout.
        self._captions = QStringListModel(self)
        self._pressed: Result | None = None
        self.setModel(self._captions)
        self.setItemDelegate(_Tile(self, theme))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        described(self, tr("Results"), tr("Point at a result to try it (PgUp, PgDown), and click to take it (A)"))

    def show_results(self, results: list[Result]) -> None:
        if results is not self.results:
            scrolled, row, self.results = self.verticalScrollBar().value(), self.currentIndex().row(), results
            self._captions.setStringList([result.caption for result in results])
            self._fit_tiles()
            self.executeDelayedItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            if row >= 0 and self.marked in results:
                self.setCurrentIndex(self._captions.index(results.index(self.marked)))

    def mark(self, result: Result | None) -> None:
        self.marked = result
        if result in self.results and not self.viewport().underMouse():
            self.scrollTo(self._captions.index(self.results.index(result)))
        self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self._at(self.indexAt(event.position().toPoint())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Results may have moved up since the pointer did. The one that it was trying is the one that is meant."""
        is_left = event.button() == Qt.MouseButton.LeftButton
        under = self._at(self.indexAt(event.position().toPoint()))
        self._pressed = under and (self.marked or under) if is_left else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and self.viewport().rect().contains(event.position().toPoint()):
            self.chosen.emit(pressed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in {*ENTER_KEYS, Qt.Key.Key_Space} and (result := self._at(self.currentIndex())):
            self.chosen.emit(result)
        else:
            super().keyPressEvent(event)
            self.pointed.emit(self._at(self.currentIndex()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(None)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointed.emit(None)
        elif isinstance(event, QHelpEvent) and (result := self._at(index := self.indexAt(event.pos()))):
            text = as_tooltip(result.details or result.caption)
            QToolTip.showText(event.globalPos(), text, self.viewport(), self.visualRect(index))
            return True
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_tiles()
        super().resizeEvent(event)

    def _fit_tiles(self) -> None:
        """Whole columns share the width, with room left for a scroll bar so that its coming moves nothing."""
        is_pair = bool(self.results) and len(self.results[0].pictures) > 1
        side, least = (_SIDE_IN_A_PAIR, 2 * _SIDE_IN_A_PAIR + _GAP) if is_pair else (_SIDE_ALONE, _SIDE_ALONE)
        width = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width() - 4
        captions = (self.fontMetrics().horizontalAdvance(result.caption) for result in self.results[:_SAMPLE])
        least = max(least, min(max(captions, default=0) - _PAD, width // 2 - 2 * _PAD, 2 * _SIDE_ALONE))
        columns = max(width // (least + 2 * _PAD), 1)
        size = QSize(width // columns, side + self.fontMetrics().height() + 3 * _PAD)
        if size != self.gridSize():
            self.setGridSize(size)

    def _at(self, index: QModelIndex) -> Result | None:
        return self.results[index.row()] if index.isValid() else None


class _Tile(QStyledItemDelegate):
    def __init__(self, gallery: Gallery, theme: Theme) -> None:
        super().__init__(gallery)
        self._gallery, self._theme = gallery, theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, colours, tile = self._gallery, self._theme.colours, option.rect
        result, centred = gallery.results[index.row()], Qt.AlignmentFlag.AlignCenter
        if result is gallery.marked or (gallery.hasFocus() and index == gallery.currentIndex()):
            painter.fillRect(tile.adjusted(1, 1, -1, -1), mixed(colours.field, colours.accent, 0.18))
        count, ratio = len(result.pictures), gallery.devicePixelRatioF()
        side = _SIDE_IN_A_PAIR if count > 1 else _SIDE_ALONE
        left, top = tile.left() + (tile.width() - count * (side + _GAP) + _GAP) // 2, tile.top() + _PAD
        painter.setPen(colours.faint_text)
        for place, (cells, ink) in enumerate(zip(result.pictures, (colours.text, colours.ghost), strict=False)):
            x = left + place * (side + _GAP)
            if result.backdrop:
                image = _picture_in_place(result, side, colours.faint_text.rgb(), colours.accent.rgb(), ratio)
            else:
                image = _picture(cells, side, ink.rgb(), ratio)
            painter.drawImage(x, top, image)
            if place:
                painter.drawText(QRect(x - _GAP, top, _GAP, side), centred, "›")
        room = tile.adjusted(2, side + _PAD, -2, 0)
        caption = gallery.fontMetrics().elidedText(result.caption, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, centred, caption)
