"""What the window must have compiled before it runs a universe. This module does not import numba."""

from lifestudio.engine.choice import steppers_for
from lifestudio.engine.starter import suits_starter
from lifestudio.jit.stages import Stage
from lifestudio.model.universe import Universe


def stage_for(universe: Universe) -> Stage:
    """Nothing, for a small one."""
    return Stage.NONE if suits_starter(universe) else stage_of_engines(universe)


def stage_of_engines(universe: Universe) -> Stage:
    return next(stage for stage in Stage if steppers_for(universe)[0].value in stage.modules)
