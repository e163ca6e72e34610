"""Exported pictures as Qt holds them."""

from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage

from lifestudio.export.pictures import DARK, LIGHT, ColourScheme
from lifestudio.ui.settings.text import tr
from lifestudio.ui.settings.theme import Theme


def rgb_image(pixels: np.ndarray) -> QImage:
    pixels = np.ascontiguousarray(pixels)
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888).copy()


def colours_like(theme: Theme) -> ColourScheme:
    return DARK if theme.scheme == "dark" else LIGHT


def put_on_clipboard(notify: Callable[[str], None], image: QImage) -> None:
    QGuiApplication.clipboard().setImage(image)
    notify(tr("Copied a picture of {width} × {height} pixels.", width=image.width(), height=image.height()))
