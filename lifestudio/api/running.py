"""Stepping, and drawing the result to a file."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import overload

from lifestudio.api.files import File, Source, design_of, path_of, universe_of
from lifestudio.engine import Simulation
from lifestudio.export.pictures import Style
from lifestudio.export.universe import Animation, PictureFormat, PictureOptions, picture_format_for, plan
from lifestudio.formats.disk import one_line
from lifestudio.model import Design, LifeError, Progress, Universe, arguments, portion, unwatched


@dataclass(frozen=True)
class Run:
    """`seconds` is stepping alone, without compiling."""

    universe: Universe
    seconds: float


def run(universe: Source, generations: int, *, progress: Progress = unwatched) -> Run:
    """Like `advance`, and timed."""
    simulation = Simulation(universe_of(universe))
    simulation.advance(generations, progress)
    return Run(simulation.snapshot(), simulation.seconds)


@overload
def advance(universe: Universe | PathLike[str], generations: int, *, progress: Progress = ...) -> Universe: ...
@overload
def advance(universe: Design, generations: int, *, progress: Progress = ...) -> Design: ...
def advance(universe: Source, generations: int, *, progress: Progress = unwatched) -> Universe | Design:
    """The universe that many generations later. A design comes back as a design, with its marks and labels in place."""
    later = run(universe, generations, progress=progress).universe
    return replace(universe, universe=later) if isinstance(universe, Design) else later


def draw(
    design: Source, path: File, *, generations: int = 0, cell_size: int | None = None, progress: Progress = unwatched
) -> None:
    """A .png or .svg of the design that many generations later, or a .gif of every generation on the way."""
    file, design = path_of(path), design_of(design)
    generations = arguments.whole(generations, "generations", 0)
    style = Style(None if cell_size is None else arguments.whole(cell_size, "cell_size", 1, 2**15))
    if not (kind := picture_format_for(file)):
        raise LifeError(
            f"{one_line(file)}: The suffix names no kind of picture. Use one of {', '.join(PictureFormat)}."
        )
    running, drawing = portion(progress, 0, 0.5), portion(progress, 0.5, 1)
    if generations and kind is not PictureFormat.GIF:
        design = advance(design, generations, progress=running)
    options = PictureOptions(kind, None, style, Animation(last=generations), design.annotation)
    plan(design.universe, options, running).write(file, drawing)
