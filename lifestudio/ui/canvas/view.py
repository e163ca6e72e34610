"""The canvas: a camera, layers to draw, and pointer events in cells. It knows nothing of what it shows.

The scene is the size of the viewport and the transform is the identity, because Qt's scrolling fails past 2³¹.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QStyleOptionGraphicsItem, QWidget

from lifestudio.editing.camera import Camera, Pixel, Pointer
from lifestudio.model import Point, Rect
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets.controls import Note

Button = Qt.MouseButton
_WHEEL_NOTCH = 120
_PINCH_NOTCHES = 3
_RIDE_MILLISECONDS = 25
_EVERYWHERE = QRectF(0, 0, 2**15, 2**15)
_MARGIN = 14


class Canvas(QGraphicsView):
    pressed = Signal(object)
    moved = Signal(object)
    """A Pointer, with or without a button down; None when the pointer leaves."""
    released = Signal()
    camera_changed = Signal()
    steered = Signal()
    """The user panned or zoomed."""
    dragged_outside = Signal(QPoint)
    """With the place on the screen."""
    first_painted = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self.camera = Camera()
        self.pointer: Pointer | None = None
        self.is_pressed = False
        self.drawing_seconds = 0.0
        self.banner = Banner(self)
        self._left_pans = self._shows_hexagons = False
        self._mouse: Pixel | None = None
        self._panning_with: Button | None = None
        self._dragging_with: Button | None = None
        self._notches = self._last_dragged = 0.0
        self._ride = QTimer(self, singleShot=True, interval=_RIDE_MILLISECONDS)
        self._ride.timeout.connect(self.refresh)
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setMinimumSize(200, 120)
        self.setAccessibleName(tr("Canvas"))
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.add_layer(lambda surface: surface.fill(surface.visible, surface.colours.background))
        self.set_pointing(Qt.CursorShape.CrossCursor)
        theme.changed.connect(self.refresh)

    def add_layer(self, draw: Callable[[Surface], None]) -> None:
        """Above the layers so far."""
        self.scene().addItem(_Layer(self, draw))

    def refresh(self) -> None:
        self.viewport().update()

    def refresh_with_pointer(self) -> None:
        """For a run's frames. While a drag is painting frames anyway they ride on those, and leave it the time."""
        if perf_counter() - self._last_dragged > _RIDE_MILLISECONDS / 1000:
            self.refresh()
        elif not self._ride.isActive():
            self._ride.start()

    def set_pointing(self, shape: Qt.CursorShape) -> None:
        """With the open hand, the left button pans."""
        self._left_pans = shape == Qt.CursorShape.OpenHandCursor
        self.viewport().setCursor(shape)

    def set_camera(self, camera: Camera) -> None:
        if camera.is_hexagonal != self._shows_hexagons:
            camera = replace(camera, is_hexagonal=self._shows_hexagons)
        if camera != self.camera:
            self.camera = camera
            self.camera_changed.emit()
            self.refresh()
            if self._mouse and self.pointer and not self.is_pressed:
                self.point_at(Pointer(camera.cell_at(self._mouse)))

    def show_hexagons(self, wanted: bool) -> None:
        self._shows_hexagons = wanted
        self.set_camera(self.camera)

    def steer(self, camera: Camera) -> None:
        self.steered.emit()
        self.set_camera(camera)

    def zoom(self, steps: int) -> None:
        self.set_camera(self.camera.zoomed(steps, self._mouse))

    def position_of(self, cell: Point) -> QPointF:
        """The middle of a cell in view, in the viewport's own coordinates."""
        left, top, width, height = self.camera.pixels(Rect(*cell, 1, 1))
        return QPointF(left + width / 2, top + height / 2) / self.devicePixelRatioF()

    # The pointer, whether a mouse or the keyboard drives it.

    @property
    def follows_mouse(self) -> bool:
        return self._mouse is not None

    @property
    def is_pointer_inside(self) -> bool:
        return self._mouse is None or Rect(0, 0, self.camera.width, self.camera.height).holds(self._mouse)

    def pointer_on_screen(self) -> QPoint:
        in_view = self.pointer and self.camera.visible.holds(self.pointer.cell)
        cell = self.pointer.cell if self.pointer and in_view else self.camera.middle
        return self.viewport().mapToGlobal(self.position_of(cell)).toPoint()

    def point_at(self, pointer: Pointer | None) -> None:
        if pointer != self.pointer:
            self.pointer = pointer
            self.moved.emit(pointer)

    def point_at_position(self, position: QPointF) -> None:
        """For a drag that began in another widget, which keeps the mouse."""
        self._mouse = self._pixel(position)
        self.point_at(Pointer(self.camera.cell_at(self._mouse)))

    def point_by_keyboard(self, cell: Point) -> None:
        self._mouse = None
        self.set_camera(self.camera.revealing(cell))
        self.point_at(Pointer(cell))
        self.refresh()

    def press(self) -> None:
        if self.pointer and not self.is_pressed:
            self.is_pressed = True
            self.pressed.emit(self.pointer)

    def release(self) -> None:
        if self.is_pressed:
            self.is_pressed, self._dragging_with = False, None
            self.released.emit()

    # Qt's events.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.mouseMoveEvent(event)
        if event.button() == Button.MiddleButton or (event.button() == Button.LeftButton and self._left_pans):
            self._panning_with = event.button()
        elif event.button() in (Button.LeftButton, Button.RightButton) and self._dragging_with is None:
            self.release()
            self._dragging_with = event.button()
            self.press()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A dialog that opens during a drag takes the release.
        for button in (self._panning_with, self._dragging_with):
            if button and not event.buttons() & button:
                self._let_go(button)
        before, self._mouse = self._mouse, self._pixel(event.position())
        if event.buttons() and before != self._mouse:
            self._last_dragged = perf_counter()
        if before is None:
            self.refresh()
        elif self._panning_with:
            self.steer(self.camera.panned(before[0] - self._mouse[0], before[1] - self._mouse[1]))
        held = event.modifiers()
        shift, control = Qt.KeyboardModifier.ShiftModifier in held, Qt.KeyboardModifier.ControlModifier in held
        self.point_at(Pointer(self.camera.cell_at(self._mouse), shift, control, Button.RightButton in event.buttons()))
        if self.is_pressed and not self.is_pointer_inside:
            self.dragged_outside.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._let_go(event.button())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._mouse = self._pixel(event.position())
        if _is_by_fingers(event) and Qt.KeyboardModifier.ControlModifier not in event.modifiers():
            delta = event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta()
            self.steer(self.camera.panned(*self._pixel(QPointF(-delta))))
        else:
            self._turn_wheel(event.angleDelta().y() / _WHEEL_NOTCH)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self._mouse = self._pixel(event.position())
            self._turn_wheel(event.value() * _PINCH_NOTCHES)
            return True
        if event.type() == QEvent.Type.Leave and self._mouse and not self.is_pressed:
            self._mouse = None
            self.point_at(None)
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(self.viewport().rect())
        self._match_viewport()
        self.banner.settle()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A move to another screen changes the scale factor without a resize.
        self._match_viewport()
        self._ride.stop()
        began = perf_counter()
        super().paintEvent(event)
        if not self.drawing_seconds:
            QTimer.singleShot(0, self, self.first_painted.emit)
        self.drawing_seconds = perf_counter() - began

    def _match_viewport(self) -> None:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        self.set_camera(self.camera.resized(math.ceil(size.width() * ratio), math.ceil(size.height() * ratio)))

    def _let_go(self, button: Button) -> None:
        if button == self._panning_with:
            self._panning_with = None
        elif button == self._dragging_with:
            self.release()

    def _turn_wheel(self, notches: float) -> None:
        self._notches += notches
        steps = int(self._notches)
        self._notches -= steps
        self.zoom(steps)

    def _pixel(self, position: QPointF) -> Pixel:
        return math.floor(position.x() * self.devicePixelRatioF()), math.floor(position.y() * self.devicePixelRatioF())


def _is_by_fingers(event: QWheelEvent) -> bool:
    """On Wayland any wheel can claim to be a touchpad, but only fingers have phases. On X11 nothing has phases."""
    if event.phase() != Qt.ScrollPhase.NoScrollPhase:
        return True
    by_notches = event.angleDelta().x() % _WHEEL_NOTCH == event.angleDelta().y() % _WHEEL_NOTCH == 0
    is_touchpad = event.device().type() == QInputDevice.DeviceType.TouchPad
    return is_touchpad and not by_notches and not QGuiApplication.platformName().startswith("wayland")


class _Layer(QGraphicsItem):
    def __init__(self, canvas: Canvas, draw: Callable[[Surface], None]) -> None:
        super().__init__()
        self._canvas, self._draw = canvas, draw

    def boundingRect(self) -> QRectF:
        return _EVERYWHERE

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        # At a scale factor of 1.5 the viewport may begin in the middle of a device pixel.
        ratio, device = self._canvas.devicePixelRatioF(), painter.deviceTransform()
        left, top = (round(offset) - offset for offset in (device.dx(), device.dy()))
        painter.setWorldTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, left / ratio, top / ratio))
        self._draw(Surface(painter, self._canvas.camera, self._canvas.theme.colours, ratio))


class Banner(Note):
    """A notice goes by itself, once there has been time to read it. A hint shows whenever no notice does."""

    def __init__(self, canvas: QWidget) -> None:
        super().__init__("banner")
        self.setParent(canvas)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._canvas, self._hint = canvas, ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)

    def notify(self, text: str) -> None:
        self._timer.start(2500 + 45 * len(text))
        self._display(text)

    def hint(self, text: str) -> None:
        if text != self._hint:
            self._hint = text
            if not self._timer.isActive():
                self._display(text)

    def dismiss(self) -> None:
        self._timer.stop()
        self._display(self._hint)

    def settle(self) -> None:
        self.ensurePolished()
        natural = self.fontMetrics().size(0, self.text()).width() + 4 * _MARGIN
        width = min(natural, self._canvas.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        self.setGeometry((self._canvas.width() - width) // 2, self._canvas.height() - height - _MARGIN, width, height)

    def _display(self, text: str) -> None:
        self.say(text)
        self.settle()
