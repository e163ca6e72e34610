"""The file from which a search goes on. It has the tally of the first so many soups, and is replaced in one step."""

import json
from pathlib import Path

from lifestudio.formats.plumbing.atomic import reason, replacing
from lifestudio.formats.plumbing.paths import naming
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import ORIENTATIONS
from lifestudio.model.messages import Message
from lifestudio.model.rules import Rule
from lifestudio.search.soups.recipe import Recipe
from lifestudio.search.soups.tally import Lifespan, Tally

_KIND = "lifestudio soup search 1"


def save_state(path: Path, recipe: Recipe, tally: Tally) -> None:
    symmetry = [turn.apply((1, 2)) for turn in recipe.symmetry]
    fields = {"kind": _KIND, "seed": recipe.seed, "rule": str(recipe.rule), "symmetry": symmetry} | vars(tally)
    with replacing(path) as file:
        file.write(json.dumps(fields).encode())


def load_state(path: Path) -> tuple[Recipe, Tally] | None:
    """None if there is no such file yet, or it is empty."""
    with naming(path):
        try:
            return _parsed(json.loads(content)) if (content := path.read_bytes()) else None
        except FileNotFoundError:
            return None
        except OSError as error:
            raise LifeError(Message("It could not be read. {reason}", reason=reason(error))) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise LifeError(Message("This is not the state of a soup search, or it is damaged.")) from None


def _parsed(fields: dict) -> tuple[Recipe, Tally]:
    turns = {turn.apply((1, 2)): turn for turn in ORIENTATIONS}
    recipe = Recipe(fields["seed"], Rule.parse(fields["rule"]), tuple(turns[x, y] for x, y in fields["symmetry"]))
    tally = Tally(
        _whole(fields["soups"]),
        float(fields["seconds"]),
        {code: _whole(count) for code, count in fields["census"].items()},
        {code: tuple(map(_whole, soups)) for code, soups in fields["samples"].items()},
        tuple(map(_whole, fields["unsettled"])),
        tuple(Lifespan(*map(_whole, lifespan)) for lifespan in fields["longest"]),
    )
    is_whole = recipe.symmetry and tally.census.keys() == tally.samples.keys() and all(tally.samples.values())
    if fields["kind"] != _KIND or not isinstance(recipe.seed, str) or not is_whole:
        raise ValueError
    return recipe, tally


def _whole(value: object) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError
    return value
