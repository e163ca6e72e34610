"""Cells drawn as PNG, SVG and animated GIF. Pillow is imported only when a file is written."""

from lifestudio.formats.pictures.gif import write_gif
from lifestudio.formats.pictures.layout import DARK, LIGHT, Colours, Layout, Style
from lifestudio.formats.pictures.raster import rgb, write_png
from lifestudio.formats.pictures.svg import write_svg

__all__ = ["DARK", "LIGHT", "Colours", "Layout", "Style", "rgb", "write_gif", "write_png", "write_svg"]
