"""Life Studio's public interface. Every other module but `lifestudio.textbook` is internal."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from lifestudio.api import notebook  # noqa: F401 (it registers how designs show)
from lifestudio.model.design import Design as Design
from lifestudio.model.messages import LifeError as LifeError
from lifestudio.model.universe import Universe as Universe

if TYPE_CHECKING:
    from lifestudio.api.census import Census as Census
    from lifestudio.api.checking import Verdict as Verdict
    from lifestudio.api.checking import check_exercise as check_exercise
    from lifestudio.api.checking import check_program as check_program
    from lifestudio.api.checking import check_trace as check_trace
    from lifestudio.api.colliding import Collision as Collision
    from lifestudio.api.files import dumps as dumps
    from lifestudio.api.files import load as load
    from lifestudio.api.files import loads as loads
    from lifestudio.api.files import pattern as pattern
    from lifestudio.api.files import patterns as patterns
    from lifestudio.api.files import save as save
    from lifestudio.api.identifying import Outcome as Outcome
    from lifestudio.api.identifying import Output as Output
    from lifestudio.api.identifying import RuleRange as RuleRange
    from lifestudio.api.identifying import identify as identify
    from lifestudio.api.placing import Placement as Placement
    from lifestudio.api.questions import *  # noqa: F403
    from lifestudio.api.routing import Gun as Gun
    from lifestudio.api.routing import Route as Route
    from lifestudio.api.rows import Rows as Rows
    from lifestudio.api.rows import wolfram as wolfram
    from lifestudio.api.running import Run as Run
    from lifestudio.api.running import advance as advance
    from lifestudio.api.running import draw as draw
    from lifestudio.api.running import run as run
    from lifestudio.api.solving import Answer as Answer
    from lifestudio.api.solving import Solution as Solution
    from lifestudio.api.soups import Soups as Soups
    from lifestudio.api.synthesising import Synthesis as Synthesis
else:
    # Each module is imported when one of its names is first used, since every process starts by importing this one.
    _NAMES = {
        "census": "Census",
        "checking": "Verdict check_exercise check_program check_trace",
        "colliding": "Collision",
        "files": "dumps load loads pattern patterns save",
        "identifying": "Outcome Output RuleRange identify",
        "placing": "Placement",
        "routing": "Gun Route",
        "rows": "Rows wolfram",
        "running": "Run advance draw run",
        "solving": "Answer Solution",
        "soups": "Soups",
        "synthesising": "Synthesis",
    }
    _HOMES = {name: f"lifestudio.api.{module}" for module, names in _NAMES.items() for name in names.split()}

    def _questions() -> dict[str, object]:
        return {question.name: question for question in import_module("lifestudio.api.questions").QUESTIONS}

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        if name == "__all__":
            return __dir__()
        # `from lifestudio import formats` asks here first, and must not set off more imports.
        is_module = name.startswith("_") or not name.isidentifier() or find_spec(f"{__name__}.{name}")
        if is_module or name not in _questions():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _questions()[name]

    def __dir__() -> list[str]:
        return ["Design", "LifeError", "Universe", *_HOMES, *_questions()]
