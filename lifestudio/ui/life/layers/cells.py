"""Drawing the cells, and what the user is doing to them."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPolygonF

from lifestudio.editing.life.piece import PasteMode
from lifestudio.editing.life.sheet import Sheet
from lifestudio.editing.life.symmetry import Symmetry
from lifestudio.editing.life.tools import Gesture
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import ANTITRANSPOSE, FLIP_X, FLIP_Y, TRANSPOSE
from lifestudio.model.joins import copies, folded
from lifestudio.model.topology import Topology
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.settings.theme import faded

_MIRROR_AXES = {FLIP_X: (0, 1), FLIP_Y: (1, 0), TRANSPOSE: (1, 1), ANTITRANSPOSE: (1, -1)}


def _draw_folded(surface: Surface, cells: Cells, topology: Topology, colour: QColor) -> None:
    """Part by part, since folding a large piece at every move of a drag would be slow."""
    for (dx, dy), mirror in copies(topology, box := cells.bounds):
        part = box and box.translated(-dx, -dy).intersection(topology.habitat)
        if window := part and topology.mirrored_rect(part, mirror).intersection(surface.visible):
            surface.copy(cells, topology.mirrored_rect(window, mirror).translated(dx, dy), window, mirror, colour)


@lru_cache(maxsize=1)
def _region(sheet: Sheet) -> Cells:
    return folded(sheet.region, sheet.topology)


def draw_cells(surface: Surface, sheet: Sheet, gesture: Gesture | None) -> None:
    colours, piece = surface.colours, sheet.piece
    surface.cells(sheet.ground.live, colours.cell)
    if piece:
        if piece.mode is PasteMode.OVERWRITE:
            surface.cells(_region(sheet), colours.background, solid=True)
        _draw_folded(surface, piece.cells, sheet.topology, colours.accent)
        if piece.mode is PasteMode.XOR:
            landed = folded(piece.cells, sheet.topology).cropped(surface.visible)
            surface.cells(landed & sheet.ground.live, faded(colours.background, 0.85))
        surface.cells(sheet.fallen, colours.warning, solid=True)
    if gesture:
        surface.cells(gesture.ink, colours.background if gesture.erases else colours.cell, solid=True)


def draw_selection(surface: Surface, sheet: Sheet, gesture: Gesture | None, hovered: Cells) -> None:
    accent = surface.colours.accent
    if sheet.has_selection:
        region = _region(sheet)
        if region.bounds and region.population == region.bounds.area:
            surface.fill(region.bounds, faded(accent, 0.12))
        else:
            surface.cells(region, faded(accent, 0.12), solid=True)
        surface.outline(region, surface.pen(accent, 1.5))
    if hovered:
        surface.outline(folded(_halo(hovered), sheet.topology), surface.pen(accent, 2))
    if gesture and gesture.path:
        near = surface.visible.grown(surface.visible.width)
        surface.painter.setPen(surface.pen(accent, 1.5, Qt.PenStyle.DashLine))
        surface.painter.drawPolygon(QPolygonF([surface.point(cell) for cell in gesture.path if near.holds(cell)]))


@lru_cache(maxsize=1)
def _halo(cells: Cells) -> Cells:
    wide = cells | cells.translated(-1, 0) | cells.translated(1, 0)
    return wide | wide.translated(0, -1) | wide.translated(0, 1)


def draw_axes(surface: Surface, symmetry: Symmetry) -> None:
    """Mirrors are dashed lines, and the centre is a ring."""
    turns = symmetry.group.value
    if len(turns) == 1:
        return
    centre, accent = surface.point(symmetry.centre, 0 if symmetry.about_corner else 0.5), surface.colours.accent
    for turn, direction in _MIRROR_AXES.items():
        if turn in turns:
            surface.endless_line(centre, direction, surface.pen(accent, 1, Qt.PenStyle.DashLine))
    if surface.visible.grown(1).holds(symmetry.centre):
        surface.painter.setRenderHint(surface.painter.RenderHint.Antialiasing)
        surface.painter.setPen(surface.pen(accent, 2))
        surface.painter.drawEllipse(centre, 5 * surface.ratio, 5 * surface.ratio)
