"""Golly's way of naming a rule and a finite world together, as in B3/S23:T30,20."""

import re
from typing import NamedTuple

from lifestudio.formats.plumbing.format import Losses
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import Rule
from lifestudio.model.topology import PLANE, Topology, TopologyKind

_SUFFIXES = {
    TopologyKind.BOX: "P{},{}",
    TopologyKind.TORUS: "T{},{}",
    TopologyKind.KLEIN: "K{}*,{}",
    TopologyKind.KLEIN_SIDES: "K{},{}*",
    TopologyKind.CROSS: "C{},{}",
}
_KINDS = {"p": TopologyKind.BOX, "t": TopologyKind.TORUS, "k": TopologyKind.KLEIN_SIDES, "c": TopologyKind.CROSS}
_WORLD = re.compile(r"([ptkc])([0-9]+)(\*?)(?:,([0-9]+)(\*?))?")
_ANNOTATED = re.compile(r"(.+?)(?:history|super)", re.IGNORECASE)

B0_NOTICE = Message(
    "The rule has B0. Life Studio keeps the cells as they are, but Golly keeps their difference from a flashing "
    "background, so the two may show different patterns."
)


class Setting(NamedTuple):
    rule: Rule
    topology: Topology
    annotated: bool
    """Whether cells have extra states, as in LifeHistory, of which the odd ones are alive."""


def parse(text: str) -> Setting:
    name, _, suffix = (part.strip() for part in text.partition(":"))
    annotated = _ANNOTATED.fullmatch(name)
    try:
        rule = Rule.parse(annotated[1] if annotated else name)
    except LifeError:
        # The refusal should name the rule in full.
        rule, annotated = Rule.parse(name), None
    return Setting(rule, _world(suffix) if suffix else PLANE, bool(annotated))


def spell(rule: Rule, topology: Topology) -> str:
    world = nearest(topology)
    return f"{rule}:{_SUFFIXES[world.kind].format(world.width, world.height)}" if world.is_finite else str(rule)


def nearest(topology: Topology) -> Topology:
    """The most similar world that Golly has. A frame's behaves the same; a cylinder's does not."""
    if topology.kind is TopologyKind.FRAME:
        return Topology(TopologyKind.BOX, topology.width - 2, topology.height - 2)
    if topology.kind is TopologyKind.CYLINDER:
        return Topology(TopologyKind.TORUS, topology.width, topology.height)
    return topology


def losses(design: Design) -> Losses:
    """RLE and macrocell keep everything, but Golly does not read all of it as we do."""
    remarks = []
    if design.universe.topology.kind is TopologyKind.CYLINDER:
        remarks.append(Message("Other programs have no cylinder. They will read a torus, which behaves differently."))
    if design.universe.rule.births_from_nothing:
        remarks.append(B0_NOTICE)
    return Losses(remarks=tuple(remarks))


def _world(suffix: str) -> Topology:
    compact = "".join(suffix.lower().split())
    if match := _WORLD.fullmatch(compact):
        letter, width, twisted_ends, height, twisted_sides = match.groups("")
        sides = [side.lstrip("0") for side in (width, height or width)]
        if not any(sides):
            return PLANE
        if all(sides) and len(twisted_ends + twisted_sides) <= (letter == "k"):
            return Topology.parse("{}:{}x{}".format(TopologyKind.KLEIN if twisted_ends else _KINDS[letter], *sides))
    name = excerpt(f":{suffix}")
    if re.match(r"s\d", compact):
        raise LifeError(Message("The world {world} is a sphere, which is not supported.", world=name))
    if re.match(r"[tk].*[+-]\d", compact):
        raise LifeError(Message("The world {world} has a shifted join, which is not supported.", world=name))
    if match and not all(sides):
        raise LifeError(Message("The world {world} is an infinite strip, which is not supported.", world=name))
    raise LifeError(Message("The world {world} is not supported.", world=name))
