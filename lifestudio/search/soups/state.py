"""The state of a soup search in its file: the tally of the first so many soups."""

from pathlib import Path

from lifestudio.formats.disk import naming
from lifestudio.model import LifeError, Message, Progress, unwatched
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.model.rules import parse_rule
from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.searching import soup_search
from lifestudio.search.soups.tally import Lifespan, Tally
from lifestudio.search.state_file import natural, read_state, write_state

_KIND = "lifestudio soup search 1"
_SOUPS_TO_RECOGNISE_A_RULE = 200


def save_state(path: Path, recipe: Recipe, tally: Tally) -> None:
    """A table goes by what it does, since its name may come to mean another rule."""
    rule, symmetry = str(recipe.rule.two_state), [turn.apply((1, 2)) for turn in recipe.symmetry]
    write_state(path, _KIND, {"seed": recipe.seed, "rule": rule, "symmetry": symmetry} | vars(tally))


def load_state(path: Path, progress: Progress = unwatched) -> tuple[Recipe, Tally] | None:
    """None if there is no such file yet, or it is empty."""
    saved = read_state(path, _KIND, _parsed, Message("This is not the state of a soup search, or it is damaged."))
    with naming(path):
        if saved and (rule := saved[0].rule) is not rule.two_state and not _is_made_by(*saved, progress):
            raise LifeError(Message("The table {rule} has changed since this search began.", rule=str(rule)))
    return saved


def _is_made_by(recipe: Recipe, tally: Tally, progress: Progress) -> bool:
    """An older file has only the name of its table, so its first soups are run again."""
    count = min(tally.soups, _SOUPS_TO_RECOGNISE_A_RULE)
    *_, again = Tally(), *soup_search(recipe, count).results(progress=lambda _: progress(0))
    firsts = {code: tuple(soup for soup in soups if soup < count) for code, soups in tally.samples.items()}
    return again.samples == {code: soups for code, soups in firsts.items() if soups}


def _parsed(fields: dict) -> tuple[Recipe, Tally]:
    turns = {turn.apply((1, 2)): turn for turn in ORIENTATIONS}
    recipe = Recipe(fields["seed"], parse_rule(fields["rule"]), tuple(turns[x, y] for x, y in fields["symmetry"]))
    tally = Tally(
        natural(fields["soups"]),
        float(fields["seconds"]),
        {code: natural(count) for code, count in fields["census"].items()},
        {code: tuple(map(natural, soups)) for code, soups in fields["samples"].items()},
        tuple(map(natural, fields["unsettled"])),
        tuple(Lifespan(*map(natural, lifespan)) for lifespan in fields["longest"]),
    )
    is_whole = recipe.symmetry and tally.census.keys() == tally.samples.keys() and all(tally.samples.values())
    if not isinstance(recipe.seed, str) or not is_whole:
        raise ValueError
    return recipe, tally
