"""Pictures and animations of a universe."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine import Simulation
from lifestudio.export import lettering
from lifestudio.export.pictures import TEXT_PIXELS, PictureLayout, Style, check_size
from lifestudio.export.raster import Scene, coloured, pixel_inks, rgb, write_gif, write_png
from lifestudio.export.strip import FrameStrip
from lifestudio.export.svg import elements, write_svg
from lifestudio.model import Cells, LifeError, Message, Point, Progress, Rect, Universe, portion, unwatched
from lifestudio.model.annotation import Annotation

MAX_FRAMES, MAX_STRIP_FRAMES = 10_001, 100
MAX_ANIMATION_PIXELS = 2**33
_LEAST_MARGIN = 2
_MARGINS_IN_A_SIDE = 40
_LINES_OF_TEXT_IN_A_SIDE = 80
# Room for labels makes cells smaller, so that the labels need more room.
_ROUNDS_OF_MAKING_ROOM = 3


class PictureFormat(StrEnum):
    """The value is the suffix."""

    PNG = ".png"
    SVG = ".svg"
    GIF = ".gif"


# The usual and the longest side, in pixels, of a picture whose cell size is not given.
_AUTOMATIC_SIDES = {PictureFormat.PNG: (800, 4096), PictureFormat.SVG: (800, 2048), PictureFormat.GIF: (640, 900)}
_STRIP_SIDES = 240, 800


def picture_format_for(path: str | Path) -> PictureFormat | None:
    return next((kind for kind in PictureFormat if Path(path).name.lower().endswith(kind)), None)


@dataclass(frozen=True)
class Animation:
    """Generations `first` to `last`, counted from the universe's own.

    Where the world is endless, the view glides by `displacement` every `period` generations, to follow a spaceship.
    """

    first: int = 0
    last: int = 0
    step: int = 1
    frame_milliseconds: int = 100
    period: int = 1
    displacement: Point = (0, 0)

    @property
    def frame_count(self) -> int:
        return (self.last - self.first) // self.step + 1


@dataclass(frozen=True)
class PictureOptions:
    """With no `area`, the picture spans the world where that is finite, and elsewhere every cell of every frame.

    `trail` is the cells that have been alive so far, if trails are to be shown. With a `caption` for each generation,
    a PNG or SVG is a strip of frames. Only that and a GIF use `animation`.
    """

    kind: PictureFormat = PictureFormat.PNG
    area: Rect | None = None
    style: Style = field(default_factory=Style)
    animation: Animation = field(default_factory=Animation)
    annotation: Annotation = field(default_factory=Annotation)
    trail: Cells | None = None
    caption: Callable[[int], str] | None = None
    sides: tuple[int, int] | None = None
    """The usual and the longest, in pixels, in place of those that suit its kind."""


class _Moment(NamedTuple):
    universe: Universe
    annotation: Annotation
    trail: Cells | None

    @property
    def scene(self) -> Scene:
        return Scene(self.universe.pattern, self.universe.walls, self.annotation, self.trail or Cells())

    def later(self, simulation: Simulation, generations: int, progress: Progress) -> "_Moment":
        """`simulation` is at this moment. A trail has to see every generation."""
        if (trail := self.trail) is None:
            simulation.advance(generations, progress)
        else:
            trail |= self.universe.live
            for done in range(generations):
                simulation.advance(1, portion(progress, done / generations, (done + 1) / generations))
                progress(done / generations)
                trail |= simulation.snapshot().live
        return _Moment(simulation.snapshot(), self.annotation, trail)


@dataclass(frozen=True)
class PicturePlan:
    """A picture that is framed and known to be within the limits. `start` is its first frame."""

    kind: PictureFormat
    start: _Moment
    layout: PictureLayout
    animation: Animation
    memory_budget: int | None
    strip: FrameStrip | None

    @property
    def size(self) -> tuple[int, int]:
        return (self.strip or self.layout).size

    def pixels(self) -> NDArray[np.uint8]:
        """The first frame at full size, as RGB indexed [y, x, channel]."""
        return rgb(self.start.scene, self.layout)

    def preview_frames(self, longest_side: int, progress: Progress = unwatched) -> Iterator[NDArray[np.uint8]]:
        """Every frame as RGB, made smaller if it would not fit. A strip is one frame, of which each part fits."""
        layout = self._fitted(longest_side)
        if self.strip:
            return iter([coloured(replace(self.strip, layout=layout).inks(self._scenes(progress)), layout)])
        return (rgb(scene, layout, slide) for scene, slide in self._slid_frames(layout, progress))

    def write(self, path: str | Path, progress: Progress = unwatched) -> None:
        layout, strip, scene = self.layout, self.strip, self.start.scene
        if self.kind is PictureFormat.GIF:
            write_gif(self._slid_frames(layout, progress), layout, self.animation.frame_milliseconds, path)
        elif self.kind is PictureFormat.SVG:
            parts = strip.elements(self._scenes(progress)) if strip else elements(scene, layout, progress)
            write_svg(parts, self.size, layout, path)
        else:
            drawing = portion(progress, 0, 0.5)
            inks = strip.inks(self._scenes(drawing)) if strip else pixel_inks(scene, layout, progress=drawing)
            write_png(inks, layout, path, portion(progress, 0.5, 1))

    def _fitted(self, side: int) -> PictureLayout:
        layout, squares = self.layout, max(side - 1, 2)
        if max(layout.size) <= side:
            return layout
        small = PictureLayout.of(
            layout.area, replace(layout.style, cell_size=None), layout.habitat, squares, squares, layout.palette
        )
        text_pixels = max(layout.text_pixels * max(small.size) // max(layout.size), 2)
        return replace(small, is_annotated=layout.is_annotated, text_pixels=text_pixels)

    def _scenes(self, progress: Progress) -> Iterator[Scene]:
        return (scene for scene, _ in _frames(self.start, self.animation, progress, self.memory_budget))

    def _slid_frames(self, layout: PictureLayout, progress: Progress) -> Iterator[tuple[Scene, Point]]:
        side, period = layout.square_pixels, self.animation.period
        for scene, (x, y) in _frames(self.start, self.animation, progress, self.memory_budget):
            yield scene, (x * side // period, y * side // period)


def plan(
    universe: Universe, options: PictureOptions, progress: Progress = unwatched, memory_budget: int | None = None
) -> PicturePlan:
    """Frames the picture, or refuses it. For several frames this runs the generations, so it can take a while."""
    animation = options.animation if options.kind is PictureFormat.GIF or options.caption else Animation()
    _check(animation, MAX_STRIP_FRAMES if options.caption else MAX_FRAMES)
    world, (dx, dy) = universe.topology, animation.displacement
    animation = replace(animation, displacement=(0 if world.width else dx, 0 if world.height else dy))
    start = _Moment(universe, replace(options.annotation, groups=()), options.trail)
    if animation.first:
        start = start.later(Simulation(universe, memory_budget), animation.first, portion(progress, 0, 0.5))
        progress = portion(progress, 0.5, 1)
    layout = _layout(options.area or _whole_area(start, animation, progress, memory_budget), start, options)
    for _ in range(_ROUNDS_OF_MAKING_ROOM if start.annotation.labels and not options.area else 0):
        under = (lettering.cells_under(label, layout) for label in start.annotation.labels)
        layout = _layout(reduce(Rect.union, under, layout.area), start, options)
    width, height = layout.size
    if width * height * animation.frame_count > MAX_ANIMATION_PIXELS:
        raise LifeError(
            Message(
                "{frames} frames of {width} × {height} pixels are too much. Choose smaller cells or fewer frames.",
                frames=animation.frame_count,
                width=width,
                height=height,
            )
        )
    strip = None
    if options.caption:
        generations = range(animation.first, animation.last + 1, animation.step)
        strip = FrameStrip(layout, tuple(options.caption(universe.generation + later) for later in generations))
        check_size(*strip.size)
    return PicturePlan(options.kind, start, layout, animation, memory_budget, strip)


def _layout(area: Rect, start: _Moment, options: PictureOptions) -> PictureLayout:
    universe = start.universe
    sides = options.sides or (_STRIP_SIDES if options.caption else _AUTOMATIC_SIDES[options.kind])
    layout = PictureLayout.of(area, options.style, universe.topology.habitat, *sides, universe.rule.palette)
    text_pixels = max(TEXT_PIXELS, max(layout.size) // _LINES_OF_TEXT_IN_A_SIDE)
    is_annotated = bool(start.annotation or options.caption) or start.trail is not None
    return replace(layout, is_annotated=is_annotated, text_pixels=text_pixels)


def _check(animation: Animation, most: int) -> None:
    if not 0 <= animation.first <= animation.last or min(animation.step, animation.period) < 1:
        raise LifeError(Message("An animation must run forward, by at least one generation a frame."))
    if (count := animation.frame_count) > most:
        raise LifeError(
            Message("A run of {frames} frames is too long: the limit is {limit}.", frames=count, limit=most)
        )


def _whole_area(start: _Moment, animation: Animation, progress: Progress, memory_budget: int | None) -> Rect:
    world = start.universe.topology
    if world.is_finite:
        return world.outline
    boxes = [box for scene, _ in _frames(start, animation, progress, memory_budget) if (box := scene.bounds)]
    box = reduce(Rect.union, boxes or [Rect(0, 0, 1, 1)])
    box = box.grown(max(_LEAST_MARGIN, max(box.width, box.height) // _MARGINS_IN_A_SIDE))
    across, down = world.outline if world.width else box, world.outline if world.height else box
    return Rect(across.left, down.top, across.width, down.height)


def _frames(
    start: _Moment, animation: Animation, progress: Progress, memory_budget: int | None
) -> Iterator[tuple[Scene, Point]]:
    """Each frame's scene, moved back by the whole cells that the view has travelled, and the rest of that
    distance in parts of which `period` make a cell."""
    yield start.scene, (0, 0)
    count = animation.frame_count
    if count == 1:
        return
    simulation, now = Simulation(start.universe, memory_budget), start
    for frame in range(1, count):
        now = now.later(simulation, animation.step, portion(progress, frame / count, (frame + 1) / count))
        (x, rest_x), (y, rest_y) = (
            divmod(distance * frame * animation.step, animation.period) for distance in animation.displacement
        )
        yield now.scene.translated(-x, -y), (rest_x, rest_y)
