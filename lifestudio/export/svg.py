"""Cells as SVG: one path for each ink, made of the runs in each row. Labels are text."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain
from pathlib import Path

import numpy as np

from lifestudio.export import lettering
from lifestudio.export.pictures import BACKGROUND, GRID, OUTSIDE, Inks, PictureLayout, ink_set
from lifestudio.export.raster import Scene, square_inks
from lifestudio.formats.common.cell_lists import table
from lifestudio.formats.disk import replacing
from lifestudio.model import LifeError, Message, Point, Progress, portion, unwatched

MAX_RUNS = 2**22
# XML readers refuse an attribute of many megabytes, so each band of rows has its own paths.
_BAND_SQUARES = 2**16
# How far letters stand below the middle of their line, in heights of the text.
_BASELINE = 0.36


def write_svg(parts: Iterable[bytes], size: Point, layout: PictureLayout, path: str | Path) -> None:
    width, height = size
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" shape-rendering="crispEdges">\n'
        f'<rect width="{width}" height="{height}" fill="{_colour(BACKGROUND, layout)}"/>\n'
    )
    with replacing(path) as file:
        file.writelines(chain([opening.encode()], parts, [b"</svg>\n"]))


def elements(scene: Scene, layout: PictureLayout, progress: Progress = unwatched) -> Iterator[bytes]:
    inks = square_inks(scene, layout, layout.squares, portion(progress, 0, 0.2))
    if np.count_nonzero((inks[:, 1:] != inks[:, :-1]) & (inks[:, 1:] != BACKGROUND)) > MAX_RUNS:
        raise LifeError(Message("The SVG would pass the limit of {limit} shapes. Use PNG.", limit=MAX_RUNS))
    yield from _paths(inks, layout, portion(progress, 0.2, 1))
    for label, (x, y) in lettering.placed(scene.annotation.labels, layout):
        width, height = lettering.likely_size(label, layout.text_pixels)
        yield plate((x - width // 2, y - height // 2), (width, height), layout)
        for row, line in enumerate(label.lines):
            below = layout.text_pixels * lettering.LINE_SPACING * (row - (len(label.lines) - 1) / 2)
            yield text(line, x, y + below, layout)


def plate(corner: Point, size: tuple[int, int], layout: PictureLayout) -> bytes:
    return (
        f'<rect x="{corner[0] + 0.5}" y="{corner[1] + 0.5}" width="{size[0]}" height="{size[1]}" '
        f'fill="{_colour(BACKGROUND, layout)}" stroke="{_colour(OUTSIDE, layout)}"/>\n'
    ).encode()


def text(line: str, x: int, y: float, layout: PictureLayout) -> bytes:
    """Centred on that place."""
    size, ink = layout.text_pixels, bytes(layout.style.colours.cell).hex()
    return (
        f'<text x="{x}" y="{y + size * _BASELINE:.1f}" font-family="sans-serif" font-size="{size}" '
        f'text-anchor="middle" fill="#{ink}" xml:space="preserve">{escape(line)}</text>\n'
    ).encode()


def _colour(ink: int, layout: PictureLayout) -> str:
    return "#" + bytes(ink_set(layout).colours[ink]).hex()


def _paths(inks: Inks, layout: PictureLayout, progress: Progress) -> Iterator[bytes]:
    (width, height), side = layout.size, layout.square_pixels
    band_height = max(_BAND_SQUARES // inks.shape[1], 1)
    for top in range(0, len(inks), band_height):
        progress(top / len(inks))
        band = inks[top : top + band_height]
        for ink in np.unique(band[band != BACKGROUND]).tolist():
            rows, edges = np.nonzero(np.diff(band == ink, axis=1, prepend=False, append=False))
            lefts, rights, tops = edges[::2] * side, edges[1::2] * side, (top + rows[::2]) * side
            runs = table(b"M", lefts, b" ", tops, b"H", rights, b"v%dH" % side, lefts, b"z")
            yield b'<path fill="%b" d="%b"/>\n' % (_colour(ink, layout).encode(), runs)
    if layout.has_grid:
        upright = table(b"M", np.arange(0, width, side), b".5 0v%d" % height)
        level = table(b"M0 ", np.arange(0, height, side), b".5h%d" % width)
        yield b'<path fill="none" stroke="%b" d="%b"/>\n' % (_colour(GRID, layout).encode(), upright + level)
