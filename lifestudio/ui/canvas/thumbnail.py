"""A small picture of some cells."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lifestudio.model.cells import Cells
from lifestudio.ui.canvas.surface import shaded_image

_LARGEST_CELL_SHARE = 6


def thumbnail(cells: Cells, side: int, colour: QColor, ratio: float = 1) -> QImage:
    """Transparent but for the cells. `side` is in logical pixels. It may be called on any thread."""
    side = round(side * ratio)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    if box := cells.bounds:
        extent = max(box.width, box.height)
        shrink = ((extent - 1) // side).bit_length()
        dots = box._replace(left=0, top=0, width=(box.width - 1 >> shrink) + 1, height=(box.height - 1 >> shrink) + 1)
        aligned = cells.translated(-box.left, -box.top)
        picture = shaded_image((aligned.recentred((0, 0)) if shrink else aligned).shades(dots, shrink), colour)
        zoom = max(min(side // max(dots.width, dots.height), side // _LARGEST_CELL_SHARE), 1)
        width, height = dots.width * zoom, dots.height * zoom
        with QPainter(image) as painter:
            painter.drawImage(QRect((side - width) // 2, (side - height) // 2, width, height), picture)
    image.setDevicePixelRatio(ratio)
    return image
