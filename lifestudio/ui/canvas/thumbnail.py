"""A small picture of some cells."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lifestudio.model.cells import Cells
from lifestudio.ui.canvas.surface import shaded_image

_LARGEST_CELL_SHARE = 5
_LEAST_PARTED_ZOOM = 4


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
        shades = (aligned.recentred((0, 0)) if shrink else aligned).shades(dots, shrink)
        zoom = max(min(side // max(dots.width, dots.height), side // _LARGEST_CELL_SHARE), 1)
        dot = np.ones((zoom, zoom), np.uint8)
        if zoom >= _LEAST_PARTED_ZOOM:
            dot[-1] = dot[:, -1] = 0
        picture = shaded_image(np.kron(shades, dot), colour)
        with QPainter(image) as painter:
            painter.drawImage((side - picture.width()) // 2, (side - picture.height()) // 2, picture)
    image.setDevicePixelRatio(ratio)
    return image
