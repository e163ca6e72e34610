"""Drawing the world itself: what is outside it, its dead ring, its edges and how they join."""

from itertools import product

from PySide6.QtCore import QPointF, Qt

from lifestudio.model.geometry import Rect
from lifestudio.model.topology import Join, Topology
from lifestudio.model.universe import Universe
from lifestudio.ui.canvas.surface import Surface
from lifestudio.ui.settings.theme import faded

_ARROW_PITCH = 9


def draw_ground(surface: Surface, topology: Topology) -> None:
    surface.fill_around(topology.outline, surface.visible, surface.colours.wash(0.07))
    surface.fill_around(topology.habitat, topology.outline, surface.colours.wash(0.3))


def draw_copies(surface: Surface, universe: Universe) -> None:
    topology, world = universe.topology, universe.topology.habitat
    if not topology.is_finite:
        return
    for across, down in product(range(-2, 3), repeat=2):
        dx, dy, mirror = across * world.width, down * world.height, topology.mirroring(across, down)
        window = world.translated(dx, dy).intersection(surface.visible)
        if mirror is not None and (across or down) and window:
            source = topology.mirrored_rect(window.translated(-dx, -dy), mirror)
            surface.copy(universe.live, source, window, mirror, faded(surface.colours.cell, 0.25))


def draw_edges(surface: Surface, topology: Topology) -> None:
    """A wall is a solid line. Edges that join are dashed and carry like arrows, which say which way they meet."""
    if not topology.is_finite or (place := surface.place(topology.outline)).isEmpty():
        return
    colours, painter = surface.colours, surface.painter
    margin = surface.ratio
    box = place.toRectF().adjusted(-margin, -margin, margin, margin)
    pairs = (
        (topology.side_join, (0, 1), 1, (box.topLeft(), box.bottomLeft()), (box.topRight(), box.bottomRight())),
        (topology.end_join, (1, 0), 2, (box.topLeft(), box.topRight()), (box.bottomLeft(), box.bottomRight())),
    )
    for join, (dx, dy), heads, *edges in pairs:
        joined = join is not Join.NONE
        for (start, end), sense in zip(edges, (1, -1 if join is Join.MIRRORED else 1), strict=True):
            style = Qt.PenStyle.DashLine if joined else Qt.PenStyle.SolidLine
            painter.setPen(surface.pen(colours.accent if joined else colours.wash(0.6), 2, style))
            painter.drawLine(start, end)
            for head in range(heads * joined):
                along = QPointF(dx, dy) * (sense * _ARROW_PITCH * surface.ratio * (head - heads / 2))
                surface.arrow((start + end) / 2 + along, (dx * sense, dy * sense), 0, colours.accent)


def framing(universe: Universe) -> Rect | None:
    """What Fit shows: a finite world whole, unless it would dwarf the pattern."""
    world, pattern = universe.topology.outline, universe.bounds
    dwarfs = pattern and max(world.width, world.height) > max(16 * pattern.width, 16 * pattern.height, 256)
    return world if universe.topology.is_finite and not dwarfs else pattern and pattern.grown(2)
