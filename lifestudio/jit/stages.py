"""The compiled code that the editor uses. Run as a program, it fills the cache for one stage."""

import sys
from enum import Enum
from importlib import import_module


class Stage(Enum):
    """In the order in which users come to need them."""

    STEPPING = "stepping"
    ANALYSIS = "analysis"
    WOLFRAM = "wolfram"

    def is_compiled(self) -> bool:
        return import_module(_PACKAGES[self]).is_compiled()

    def warm_up(self) -> None:
        import_module(_PACKAGES[self]).warm_up()


_PACKAGES = {
    Stage.STEPPING: "lifestudio.engine",
    Stage.ANALYSIS: "lifestudio.analysis",
    Stage.WOLFRAM: "lifestudio.engine.wolfram",
}

if __name__ == "__main__":
    Stage(sys.argv[1]).warm_up()
