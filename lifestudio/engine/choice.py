"""Which engines can run a universe, and what must be compiled first. This module does not import numba."""

from enum import Enum
from functools import cache
from importlib import import_module

import numpy as np

from lifestudio.engine.numpy_stepper import suits_numpy
from lifestudio.engine.stepper import Stepper
from lifestudio.jit.stages import Stage
from lifestudio.model import Universe
from lifestudio.model.rules import LIFE, GenerationsRule, TwoStateRule


class Engine(Enum):
    """Each is a module with a `STEPPER` and a `warm_up`."""

    GRID = "lifestudio.engine.grid"
    TILES = "lifestudio.engine.tiles.two_states"
    HASHLIFE = "lifestudio.engine.hashlife.two_states"
    GENERATIONS_TILES = "lifestudio.engine.tiles.generations"
    PLAIN = "lifestudio.engine.plain"
    MULTISTATE_HASHLIFE = "lifestudio.engine.hashlife.more_states"

    @property
    def is_hashlife(self) -> bool:
        return self in (Engine.HASHLIFE, Engine.MULTISTATE_HASHLIFE)


STEPPING = Stage(Engine.TILES.value, Engine.HASHLIFE.value, Engine.GRID.value)
MORE_RULES = Stage(Engine.PLAIN.value, Engine.GENERATIONS_TILES.value, Engine.MULTISTATE_HASHLIFE.value)


def steppers_for(universe: Universe) -> tuple[Engine, ...]:
    """An engine that visits cells, and after it a HashLife if there is one to race it."""
    rule, topology = universe.rule, universe.topology
    if rule.two_state and not universe.walls:
        if topology.is_finite:
            return (Engine.GRID,)
        if topology.is_plane:
            return Engine.TILES, Engine.HASHLIFE
    if topology.is_plane and rule.range == 1:
        first = Engine.GENERATIONS_TILES if isinstance(rule, GenerationsRule) else Engine.PLAIN
        return first, Engine.MULTISTATE_HASHLIFE
    return (Engine.PLAIN,)


def stage_for(universe: Universe) -> Stage:
    """What the window waits for before it runs a universe: nothing, for a small one."""
    return Stage() if suits_numpy(universe) else stage_of_engines(universe)


def stage_of_engines(universe: Universe) -> Stage:
    return STEPPING if steppers_for(universe)[0].value in STEPPING.modules else MORE_RULES


def own_circuit_for(universe: Universe) -> Stage:
    """The first engine's kernel for that rule alone, if it can have one: see `own_circuits`."""
    engine, rule = steppers_for(universe)[0], universe.rule
    base = rule.base if isinstance(rule, GenerationsRule) else rule.two_state
    return Stage(engine.value, words=(word_for(base),)) if base and base != LIFE and engine != Engine.PLAIN else Stage()


def word_for(rule: TwoStateRule) -> str:
    """Its name for a `Stage`."""
    return np.packbits(np.frombuffer(rule.table, np.uint8)).tobytes().hex()


@cache
def stepper_class(engine: Engine) -> type[Stepper]:
    """With its kernels ready, so that compiling is never timed."""
    Stage(engine.value).warm_up()
    return import_module(engine.value).STEPPER
