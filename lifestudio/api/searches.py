"""Collisions, placements and syntheses. docs/searching.md defines the terms."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lifestudio import search
from lifestudio.api.census import Census, final, named
from lifestudio.api.files import Source, title_of, universe_of
from lifestudio.api.found import Found
from lifestudio.api.notices import notify
from lifestudio.api.workers import workers
from lifestudio.formats.plumbing.paths import about, naming
from lifestudio.model import arguments
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.rules import Rule
from lifestudio.model.universe import Universe


@dataclass(frozen=True)
class Collision(Found):
    """`universe` is the two shortly before they meet. What grows or does not settle has only its `report`."""

    settles_at: int | None
    census: Census | None
    target_survives: bool
    report: str = field(repr=False)


@dataclass(frozen=True)
class Placement(Found):
    """`universe` is the pieces alone, in the design's coordinates.

    From `settles_at` on, the fields are None, empty or False for what grows or does not settle.
    `directions` has the shortest step, such as (1, -1), of each spaceship that leaves.
    """

    touches_at: int
    restored_at: int | None
    settles_at: int | None = None
    census: Census | None = None
    products: Census | None = None
    directions: tuple[tuple[int, int], ...] = ()
    objects_survive: bool = False
    periodic: bool = False


@dataclass(frozen=True)
class Synthesis(Found):
    """`universe` is the gliders, shortly before the first two meet."""

    gliders: int
    settles_at: int


def collide(
    ship: Source,
    target: Source,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = unwatched,
) -> tuple[Collision, ...]:
    """Every distinct collision of a spaceship with a still life, an oscillator or another spaceship."""
    ship, target = universe_of(ship), universe_of(target)
    with workers(jobs, scheduler) as executor:
        return tuple(
            Collision(universe, fate.settles_at, final(fate), survives, str(fate.sentence))
            for universe, fate, survives, *_ in search.collisions(ship, target, progress, executor)
        )


def place(
    design: Source,
    *choices: Source,
    generations: int = search.GENERATIONS,
    pieces: int = 1,
    restored: bool = False,
    stepwise: bool = False,
    within: Sequence[int] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = unwatched,
) -> tuple[Placement, ...]:
    """Each way to place `pieces` of the choices so that the design touches them in time, the soonest first."""
    design = universe_of(design)
    if not choices:
        raise LifeError("Give at least one piece to place, after the design.")
    cells = [_piece(choice, f"Piece {number}", design.rule) for number, choice in enumerate(choices, 1)]
    with workers(jobs, scheduler) as executor:
        trials = search.placements(
            design,
            cells,
            progress,
            executor,
            generations=arguments.whole(generations, "generations"),
            count=arguments.whole(pieces, "pieces"),
            restored=bool(restored),
            stepwise=bool(stepwise),
            within=None if within is None else arguments.rect(within, "within"),
        )
        return tuple(_placement(trial, design.rule) for trial in trials)


def synth(
    target: Source, *, jobs: int | None = None, scheduler: str | None = None, progress: Progress = unwatched
) -> tuple[Synthesis, ...]:
    """Ways to make it from two or three gliders, fewest first. The first call under a rule builds an index."""
    target = universe_of(target)
    with workers(jobs, scheduler) as executor:
        found = search.syntheses(target, progress, executor).found
    return tuple(Synthesis(Universe(one.cells, target.rule), one.gliders, one.settles_at) for one in found)


def _piece(source: Source, otherwise: str, rule: Rule) -> Cells:
    piece, title = universe_of(source), title_of(source, otherwise)
    with naming(title):
        if not piece.rule.two_state or piece.walls:
            raise LifeError(Message("A piece needs a rule with two states and a range of 1, and no walls."))
    if piece.rule != rule:
        notify(about(title, Message("The piece is tried under the design’s rule, {rule}.", rule=excerpt(str(rule)))))
    return piece.live


def _placement(trial: search.Trial, rule: Rule) -> Placement:
    start = Universe(trial.cells, rule), trial.touches_at, trial.restored_at
    if not (end := trial.ending):
        return Placement(*start)
    census, products = named(end.census, rule), named(end.products, rule)
    return Placement(*start, end.settles_at, census, products, end.ships, end.objects_survive, end.is_periodic)
