"""Painting in cell coordinates. Everything is clipped to the view first, since Qt counts in 32 bits."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLine, QLineF, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPixmap, QPolygonF, QRegion

from lifestudio.editing.camera import Camera, hexagon_tile
from lifestudio.model import Cells, Pattern, Point, Rect
from lifestudio.model.geometry import IDENTITY, Orientation
from lifestudio.ui.settings.theme import Colours

_LEAST_GRID_ZOOM, _LEAST_SHAPED_ZOOM = 6, 4
_MOST_SHAPED_SINGLY = 1_000
_MAJOR_GRID = 10
_FAINTEST_SHADE = 0.55
_MOST_OUTLINE_SEGMENTS = 20_000
_MOST_SPECKS = 150
_OVERSCAN = 16
# The opacity that stands in for a shape where cells are too small for one.
_TOO_SMALL_TO_SHAPE = 0.6
# Three of a hexagon's neighbours, each with the ends of the side between them, in thirds of a cell from its middle.
_HEXAGON_SIDES = {(1, 0): ((1, -1), (2, 1)), (1, 1): ((2, 1), (1, 2)), (0, 1): ((1, 2), (-1, 1))}
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_LEAST_TILE_SIDE = 96


class CellShape(Enum):
    """Only a cell that is there is drawn whole."""

    RING = auto()
    """It will be alive."""
    HOLLOW = auto()
    """It is not alive here, but could be, or is elsewhere."""
    BORDER = auto()
    """Its share of a hexagonal grid."""


@lru_cache(maxsize=32)
def _ramp(rgba: int, faintest: float) -> list[int]:
    opacities = (rgba >> 24) * (faintest + (1 - faintest) * np.arange(1, 256) / 255)
    return [0, *(opacities.round().astype(np.int64) << 24 | rgba & 0xFFFFFF).tolist()]


def shaded_image(shades: np.ndarray, colour: QColor, faintest: float = _FAINTEST_SHADE) -> QImage:
    """0 is transparent, and the faintest shade is still plain to see."""
    return _indexed_image(shades, _ramp(colour.rgba(), faintest))


def _indexed_image(pixels: np.ndarray, table: list[int]) -> QImage:
    pixels = np.ascontiguousarray(pixels)
    image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_Indexed8)
    image.setColorTable(table)
    return image.convertToFormat(_FORMAT)


@lru_cache(maxsize=8)
def _grid_tile(zoom: int, minor: int, major: int) -> QImage:
    """Copying a tile is several times quicker than drawing lines down the screen."""
    side = zoom * _MAJOR_GRID
    pixels = np.zeros((side, side), np.uint32)
    pixels[::zoom] = pixels[:, ::zoom] = minor
    pixels[0] = pixels[:, 0] = major
    return QImage(pixels.data, side, side, _FORMAT).copy()


def pattern_image(
    pattern: Pattern, dots: Rect, shrink: int, inks: Sequence[QColor], turn: Orientation = IDENTITY
) -> QImage:
    """`inks` has a colour for each state. Zoomed out, state 1 alone is shaded by density."""
    is_plain = len(pattern.planes) < 2
    pixels = pattern.occupied.shades(dots, shrink) if is_plain else pattern.shown_states(dots, shrink)
    pixels = (pixels.T if turn.swap else pixels)[:: 1 - 2 * turn.negate_y, :: 1 - 2 * turn.negate_x]
    return shaded_image(pixels, inks[1]) if is_plain else _indexed_image(pixels, [0, *map(QColor.rgba, inks[1:])])


@lru_cache(maxsize=1)
def halo(cells: Cells) -> Cells:
    """The cells and all beside them."""
    wide = cells | cells.translated(-1, 0) | cells.translated(1, 0)
    return wide | wide.translated(0, -1) | wide.translated(0, 1)


class Surface:
    """What a layer draws on. The painter counts device pixels, and `ratio` of them make a logical one."""

    def __init__(self, painter: QPainter, camera: Camera, colours: Colours, ratio: float) -> None:
        self.painter, self.camera, self.colours, self.ratio = painter, camera, colours, ratio
        self.visible = camera.visible

    def place(self, cells: Rect) -> QRect:
        """Where cells are drawn, cut off a little outside the view."""
        view = Rect(0, 0, self.camera.width, self.camera.height).grown(_OVERSCAN)
        pixels = self.camera.pixels(cells).intersection(view)
        return QRect(*pixels) if pixels else QRect()

    def point(self, cell: Point, offset: float = 0.5) -> QPointF:
        """The middle of a cell, or with an offset of 0 its top-left corner."""
        left, top, width, height = self.camera.pixels(Rect(*cell, 1, 1))
        return QPointF(float(left) + width / 2, float(top) + height / 2) + self.way(offset - 0.5, offset - 0.5)

    def way(self, dx: float, dy: float) -> QPointF:
        return QPointF(*self.camera.way(dx, dy))

    def heading(self, direction: Point) -> QPointF:
        """One pixel in that direction of the grid."""
        way = self.way(*direction)
        return way / math.hypot(way.x(), way.y())

    def pen(self, colour: QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
        pen = QPen(colour, max(round(width * self.ratio), 1), style)
        pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        return pen

    def cells(self, cells: Cells, colour: QColor, solid: bool = False, shape: CellShape | None = None) -> None:
        """Zoomed out, they are shaded by density unless `solid`."""
        if window := cells.bounds and cells.bounds.intersection(self.visible):
            shades = cells.shades(self.camera.dots(window), self.camera.shrink)
            is_shaped_square = self.camera.zoom >= _LEAST_SHAPED_ZOOM and not self.camera.is_hexagonal
            if shape and is_shaped_square and np.count_nonzero(shades) <= _MOST_SHAPED_SINGLY:
                self._stamp(shades, self.point(window[:2], 0), _one_shaped(shape, self.camera.zoom, colour.rgba()))
                return
            self.image(window, shaded_image(shades, colour, 1 if solid else _FAINTEST_SHADE), shape)
            if self.camera.shrink and not solid and np.count_nonzero(shades) <= _MOST_SPECKS:
                self._enlarge_specks(shades, self.point(window[:2], 0), colour)

    def _stamp(self, shades: np.ndarray, first: QPointF, image: QImage) -> None:
        """Ash is sparse, and shaping the whole view for it would take as long as the rest of a frame."""
        left, top = round(first.x()), round(first.y())
        for y, x in (np.argwhere(shades) * self.camera.zoom).tolist():
            self.painter.drawImage(left + x, top + y, image)

    def _enlarge_specks(self, shades: np.ndarray, first: QPointF, colour: QColor) -> None:
        """A few lone pixels on a large screen are too easily missed."""
        rows, columns = np.divmod(np.flatnonzero(shades), shades.shape[1])
        self.painter.setPen(self.pen(colour, 2))
        places = zip(*self.camera.way(columns, rows), strict=True)
        self.painter.drawPoints([first + QPointF(x, y) for x, y in places])

    def pattern(self, pattern: Pattern, inks: Sequence[QColor], shape: CellShape | None = None) -> None:
        if len(pattern.planes) < 2:
            self.cells(pattern.occupied, inks[1], shape=shape)
        elif window := pattern.bounds and pattern.bounds.intersection(self.visible):
            self.image(window, pattern_image(pattern, self.camera.dots(window), self.camera.shrink, inks), shape)

    def copy(self, pattern: Pattern, source: Rect, window: Rect, turn: Orientation, inks: Sequence[QColor]) -> None:
        """The cells of one rectangle, drawn turned in another that is in view."""
        self.image(window, pattern_image(pattern, self.camera.dots(source), self.camera.shrink, inks, turn))

    def image(self, cells: Rect, image: QImage, shape: CellShape | None = None) -> None:
        """Stretched over cells that are in view."""
        if shape and self.camera.zoom < _LEAST_SHAPED_ZOOM:
            self.painter.setOpacity(_TOO_SMALL_TO_SHAPE)
            self.image(cells, image)
            self.painter.setOpacity(1)
        elif shape or self.camera.is_hexagonal:
            self.painter.drawImage(*_shaped(image, shape, self.camera, cells))
        else:
            self.painter.drawImage(QRect(*self.camera.pixels(cells)), image)

    def fill(self, cells: Rect, colour: QColor) -> None:
        if self.camera.is_hexagonal and not cells.encloses(self.visible):
            self.cells(self._in_view(cells), colour, solid=True)
        elif not (place := self.place(cells)).isEmpty():
            self.painter.fillRect(place, colour)

    def _in_view(self, cells: Rect) -> Cells:
        window = cells.intersection(self.visible.grown(2 << self.camera.shrink))
        return Cells.filled(window) if window else Cells()

    def fill_around(self, hole: Rect, cells: Rect, colour: QColor) -> None:
        if self.camera.is_hexagonal:
            self.cells(self._in_view(cells) - self._in_view(hole), colour, solid=True)
        elif not (around := QRegion(self.place(cells)).subtracted(self.place(hole))).isEmpty():
            # After setClipping(False), Qt would ignore the next region.
            self.painter.save()
            self.painter.setClipRegion(around)
            self.fill(cells, colour)
            self.painter.restore()

    def frame(self, cells: Rect, pen: QPen, margin: int = 0) -> None:
        if self.camera.is_hexagonal:
            self.outline(self._in_view(cells), pen)
        elif not (place := self.place(cells)).isEmpty():
            self.painter.setPen(pen)
            self.painter.setBrush(Qt.BrushStyle.NoBrush)
            self.painter.drawRect(place.adjusted(-margin, -margin, margin, margin))

    def outline(self, region: Cells, pen: QPen) -> None:
        """The boundary between a region and the rest."""
        box = region.bounds
        if box is None or not (window := box.intersection(self.visible)):
            return
        if region.population == box.area and not self.camera.is_hexagonal:
            self.frame(box, pen)
            return
        dots, zoom, (left, top) = self.camera.dots(window).grown(2), self.camera.zoom, self.camera.corner
        inside = region.shades(dots, self.camera.shrink) > 0
        if self.camera.is_hexagonal:
            self._outline_hexagons(inside, self.point(window[:2]) - self.way(2, 2), pen)
            return
        x, y = dots.left * zoom - left, dots.top * zoom - top
        across, down = _boundary_runs(inside) * zoom, _boundary_runs(inside.T) * zoom
        if len(across) + len(down) <= _MOST_OUTLINE_SEGMENTS:
            self.painter.setPen(pen)
            self.painter.drawLines(
                [QLine(x + start, y + level, x + end, y + level) for level, start, end in across.tolist()]
                + [QLine(x + level, y + start, x + level, y + end) for level, start, end in down.tolist()]
            )

    def _outline_hexagons(self, inside: np.ndarray, first: QPointF, pen: QPen) -> None:
        sides, (height, width) = [], inside.shape
        for (dx, dy), ends in _HEXAGON_SIDES.items():
            rows, columns = np.nonzero(inside[: height - dy, : width - dx] != inside[dy:, dx:])
            sides.append(np.vstack([self.camera.way(columns + x / 3, rows + y / 3) for x, y in ends]).T)
        if sum(map(len, sides)) <= _MOST_OUTLINE_SEGMENTS:
            self.painter.setPen(pen)
            lines: list[QLineF] = [QLineF(*ends) for ends in (np.vstack(sides) + [first.x(), first.y()] * 2).tolist()]
            self.painter.drawLines(lines)

    def grid(self, cells: Rect) -> None:
        window, zoom = cells.intersection(self.visible), self.camera.zoom
        if window is None or zoom < _LEAST_GRID_ZOOM:
            return
        if self.camera.is_hexagonal:
            self.cells(Cells.filled(window), self.colours.wash(0.17), solid=True, shape=CellShape.BORDER)
            return
        tile = _grid_tile(zoom, self.colours.wash(0.08).rgba(), self.colours.wash(0.17).rgba())
        start = QPoint(window.left % _MAJOR_GRID, window.top % _MAJOR_GRID) * zoom
        self.painter.drawTiledPixmap(QRect(*self.camera.pixels(window)), QPixmap.fromImage(tile), start)

    def endless_line(self, through: QPointF, direction: Point, pen: QPen) -> None:
        along = self.heading(direction)
        middle, reach = QPointF(self.camera.width, self.camera.height) / 2, self.camera.width + self.camera.height
        nearest = through + along * QPointF.dotProduct(middle - through, along)
        if (nearest - middle).manhattanLength() < 2 * reach:
            self.painter.setPen(pen)
            self.painter.drawLine(QLineF(nearest - along * reach, nearest + along * reach))

    def arrow(self, start: QPointF, direction: Point, length: float, colour: QColor) -> None:
        """`length` is in logical pixels; 0 draws only the head."""
        if start.manhattanLength() > 4 * (self.camera.width + self.camera.height):
            return
        along = self.heading(direction) * self.ratio
        aside, neck = QPointF(-along.y(), along.x()), start + along * length
        self.painter.save()
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if length:
            self.painter.setPen(self.pen(colour, 2))
            self.painter.drawLine(start, neck)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        self.painter.drawPolygon(QPolygonF([neck + along * 11, neck + aside * 5.5, neck - aside * 5.5]))
        self.painter.restore()


def _boundary_runs(inside: np.ndarray) -> np.ndarray:
    """Rows of (y, first x, last x) for each horizontal stretch of boundary."""
    edges = np.pad(inside[1:] != inside[:-1], ((1, 0), (1, 1)))
    level, x = np.divmod(np.flatnonzero(edges[:, 1:] != edges[:, :-1]), edges.shape[1] - 1)
    return np.stack([level[::2], x[::2], x[1::2]], axis=1)


def _shaped(image: QImage, shape: CellShape | None, camera: Camera, cells: Rect) -> tuple[QPoint, QImage]:
    """The pixels in view of a picture of some cells, with their place. It has a pixel, or a square, for each dot."""
    place = camera.pixels(cells)
    if camera.is_hexagonal:
        place = place.grown(camera.zoom // 4).intersection(Rect(0, 0, camera.width, camera.height)) or Rect(0, 0, 1, 1)
        image = _on_hexagons(image, camera, camera.dots(cells), place)
    else:
        image = image.scaled(place.width, place.height)
    if shape:
        stencil, (left, top) = _stencil(shape, camera.zoom, camera.is_hexagonal), camera.corner
        start = QPoint((left + place.left) % stencil.width(), (top + place.top) % stencil.height())
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.drawTiledPixmap(image.rect(), stencil, start)
    return QPoint(place.left, place.top), image


@lru_cache(maxsize=12)
def _one_shaped(shape: CellShape, zoom: int, rgba: int) -> QImage:
    """A single square cell."""
    image = QImage(zoom, zoom, _FORMAT)
    image.fill(QColor.fromRgba(rgba))
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawPixmap(0, 0, _stencil(shape, zoom, False))
    return image


def _on_hexagons(image: QImage, camera: Camera, dots: Rect, place: Rect) -> QImage:
    tile, detail, (left, top) = hexagon_tile(camera.zoom), image.width() // dots.width, camera.corner
    (first_pair, y), (first_column, x) = (
        divmod(top + place.top, 2 * camera.pitch),
        divmod(left + place.left, camera.zoom),
    )
    pairs, columns = (y + place.height - 1) // (2 * camera.pitch) + 1, (x + place.width - 1) // camera.zoom + 1
    # Every dot that those whole repeats of the tile can show.
    reach = Rect(first_column + first_pair - 1, 2 * first_pair - 1, columns + pairs + 2, 2 * pairs + 2)
    part = image.copy(*(detail * value for value in reach.translated(-dots.left, -dots.top)))
    within_x, within_y = (((offset + 0.5) * detail).astype(int).clip(0, detail - 1) for offset in tile[2:])
    in_tile = ((tile.row + 1) * detail + within_y) * part.width() + (tile.column + 1) * detail + within_x
    two_rows = (in_tile[:, None, :] + detail * np.arange(columns)[:, None]).reshape(len(in_tile), -1)
    source, pixels = np.frombuffer(part.constBits(), np.uint32), np.empty((pairs, *two_rows.shape), np.uint32)
    for pair in range(pairs):
        source[pair * detail * (2 * part.width() + 1) :].take(two_rows, out=pixels[pair], mode="clip")
    return QImage(pixels.data, two_rows.shape[1], pairs * len(two_rows), _FORMAT).copy(x, y, place.width, place.height)


@lru_cache(maxsize=12)
def _stencil(shape: CellShape, zoom: int, is_hexagonal: bool) -> QPixmap:
    """Several repeats, since Qt is slow to lay a tiny tile."""
    if is_hexagonal:
        _, _, right, down = hexagon_tile(zoom)
        outward = np.maximum(abs(right), abs(right) / 2 + abs(down) * 3**0.5 / 2) * zoom
    else:
        # The grid takes the first row and column of pixels.
        down, right = np.indices((zoom, zoom)) / zoom - 0.5
        outward = np.maximum(abs(right), abs(down)) * zoom
    if shape is CellShape.BORDER:
        cover = np.minimum(1, outward - zoom / 2 + 1).clip(0)
    else:
        width = max(zoom / 8, 1)
        middle = max(zoom * 0.34 - width / 2, 0.9) if shape is CellShape.RING else zoom / 2 - 0.5 - width / 2
        distance = np.hypot(right, down) * zoom if shape is CellShape.RING else outward
        cover = (width / 2 + 0.5 - abs(distance - middle)).clip(0, 1)
    repeats = _LEAST_TILE_SIDE // zoom + 1
    pixels = np.tile((cover * 255).astype(np.uint32) << 24, (repeats, repeats))
    image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], _FORMAT).copy()
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection)
