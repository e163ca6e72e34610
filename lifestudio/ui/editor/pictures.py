"""Exported pictures as Qt holds them."""

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage

from lifestudio.export.pictures import DARK, LIGHT, Colours
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.settings.text import tr


def rgb_image(pixels: np.ndarray) -> QImage:
    pixels = np.ascontiguousarray(pixels)
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888).copy()


def colours_like(tab: Workspace) -> Colours:
    return DARK if tab.services.theme.scheme == "dark" else LIGHT


def put_on_clipboard(tab: Workspace, image: QImage) -> None:
    QGuiApplication.clipboard().setImage(image)
    tab.notify(tr("Copied a picture of {width} × {height} pixels.", width=image.width(), height=image.height()))
