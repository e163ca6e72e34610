"""Golly's way of naming a rule and a world together, as in B3/S23:T30,20."""

import re
from contextlib import suppress
from typing import NamedTuple

from lifestudio.formats.plumbing import history
from lifestudio.formats.plumbing.nearby_rules import NearbyRules
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import LIFE, Rule, TableRule, TwoStateRule
from lifestudio.model.topology import PLANE, Topology, TopologyKind
from lifestudio.model.universe import Universe

_SIDE = r"0*([0-9]{1,20})(\*?)([-+][0-9]{1,20})?"
_WORLD = re.compile(rf"([a-z]){_SIDE}(?:,{_SIDE})?")
# By the letter, and whether there is a width and a height.
_KINDS = {
    ("p", True, True): TopologyKind.BOX,
    ("p", False, True): TopologyKind.STRIP,
    ("p", True, False): TopologyKind.STRIP_VERTICAL,
    ("t", True, True): TopologyKind.TORUS,
    ("t", False, True): TopologyKind.TUBE,
    ("t", True, False): TopologyKind.TUBE_VERTICAL,
    ("k", True, True): TopologyKind.KLEIN_SIDES,
    ("c", True, True): TopologyKind.CROSS,
    ("s", True, True): TopologyKind.SPHERE,
}
_ANNOTATED = re.compile(r"(.+?)(?:history|super)", re.IGNORECASE)

B0_NOTICE = Message(
    "The rule has B0. Life Studio keeps the cells as they are, but Golly keeps their difference from a flashing "
    "background, so the two may show different patterns."
)


class Setting(NamedTuple):
    rule: Rule = LIFE
    topology: Topology = PLANE
    annotated: bool = False
    """Whether cells have the extra states of a History or Super rule."""


def parse(text: str, rules: NearbyRules) -> Setting:
    if text == str(LIFE):  # Most files say so, and parsing it would be a fifth of the time to read a small one.
        return Setting()
    name, _, suffix = (part.strip() for part in text.partition(":"))
    topology = _world(suffix) if suffix else PLANE
    if name not in rules and (annotated := _ANNOTATED.fullmatch(name)):
        # Otherwise the whole may be the name of a table.
        with suppress(LifeError):
            if isinstance(rule := rules.parse(annotated[1]), TwoStateRule):
                return Setting(rule, topology, annotated=True)
    return Setting(rules.parse(name), topology)


def spell(design: Design) -> str:
    universe, name = design.universe, str(design.universe.rule)
    if family := history.family(design):
        name = ("Life" if universe.rule == LIFE else str(universe.rule.two_state)) + family
    return name if universe.topology.is_plane else f"{name}:{_suffix(universe.topology)}"


def nearest(topology: Topology) -> Topology:
    """The most similar world that Golly has. A frame's behaves the same; a cylinder's does not."""
    return topology if topology.is_plane else _world(_suffix(topology))


def has_more_states(design: Design) -> bool:
    """Whether Golly runs it with one of its engines for many states, whose files have a form of their own."""
    rule = design.universe.rule
    return rule.states > 2 or bool(history.family(design)) or isinstance(rule, TableRule)


def carried_table(universe: Universe) -> TableRule | None:
    return universe.rule if isinstance(universe.rule, TableRule) and not universe.walls else None


def flashes(rule: Rule) -> bool:
    return isinstance(rule, TwoStateRule) and rule.births_from_nothing


def differences(design: Design) -> tuple[Message, ...]:
    """RLE and macrocell keep these, but Golly does not read them as we do."""
    universe, found = design.universe, []
    if universe.topology.kind is TopologyKind.CYLINDER:
        found.append(Message("Other programs have no cylinder. They will read a torus, which behaves differently."))
    if flashes(universe.rule):
        found.append(B0_NOTICE)
    if design.annotation.marks and not history.family(design):
        found.append(Message("This rule has no History form, so other programs will not show the marks."))
    return tuple(found)


def _suffix(topology: Topology) -> str:
    return topology.spelled(topology.kind.spec.golly)


def _world(suffix: str) -> Topology:
    name = excerpt(f":{suffix}")
    if match := _WORLD.fullmatch("".join(suffix.lower().split())):
        letter, across, twisted_ends, slide_x, down, twisted_sides, slide_y = match.groups("")
        width, height, shift_x, shift_y = int(across), int(down or across), int(slide_x or 0), int(slide_y or 0)
        if letter in "ptkcs" and not (width or height):
            return PLANE
        kind = _KINDS.get((letter, width > 0, height > 0))
        if kind and len(twisted_ends + twisted_sides) <= (letter == "k"):
            kind = TopologyKind.KLEIN if twisted_ends else kind
            if shift_x or shift_y:
                # Only a torus, or a Klein bottle's twisted edges, can be shifted.
                can_shift = {TopologyKind.KLEIN: not shift_y, TopologyKind.KLEIN_SIDES: not shift_x}
                if not can_shift.get(kind, kind is TopologyKind.TORUS and not (shift_x and shift_y)):
                    raise LifeError(Message("The world {world} has a shift that its joins do not allow.", world=name))
                return Topology.fitted(kind, width, height, shift_x, shift_y)
            return Topology(kind, width, height)
    raise LifeError(Message("The world {world} is not one that Golly’s notation can name.", world=name))
