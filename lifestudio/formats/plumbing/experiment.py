"""A Wolfram experiment as a pattern: its first row as cells, and the rest as settings on our own comment line."""

import re
from dataclasses import replace

from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.universe import Universe
from lifestudio.model.wolfram.experiment import Edges, Experiment, width_holding
from lifestudio.model.wolfram.rule import WolframRule
from lifestudio.model.wolfram.seed import Seed

RULE_KEY = "wolfram"
_KEYS = {RULE_KEY, "edges", "width", "length", "background"}


def as_pattern(experiment: Experiment) -> tuple[Design, dict[str, object]]:
    settings: dict[str, object] = {
        RULE_KEY: experiment.rule,
        "edges": experiment.edges,
        "width": experiment.width,
        "length": experiment.length,
    }
    if experiment.background != "0":
        settings["background"] = experiment.background
    cells = Cells.from_array(experiment.first_row().reshape(1, -1), (experiment.span.left, 0))
    return Design(Universe(cells), experiment.comments), settings


def from_pattern(cells: Cells, comments: tuple[str, ...], settings: dict[str, str]) -> Experiment:
    if unknown := settings.keys() - _KEYS:
        raise LifeError(Message("The setting {key} is not one of a Wolfram experiment.", key=excerpt(min(unknown))))
    usual = Experiment()
    bounds = cells.bounds or usual.span
    blank = replace(
        usual,
        rule=WolframRule.parse(settings[RULE_KEY]),
        edges=Edges.parse(settings.get("edges", usual.edges)),
        width=_count(settings, "width", max(usual.width, width_holding(bounds.left, bounds.right))),
        length=_count(settings, "length", usual.length),
        background=settings.get("background", usual.background),
        seed=Seed(),
        comments=comments,
    )
    row = cells.translated(0, -bounds.top)
    blank.check_room_for(row.bounds)
    return blank.starting_with(row.to_array(blank.span)[0])


def _count(settings: dict[str, str], key: str, default: int) -> int:
    if key not in settings:
        return default
    if not re.fullmatch("[0-9]{1,20}", settings[key]):
        raise LifeError(Message("The setting {key} is not a whole number.", key=key))
    return int(settings[key])
