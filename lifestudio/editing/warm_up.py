"""The compiled code that the editor uses. Run as a program, it fills the cache for one stage."""

import sys
from enum import Enum

from lifestudio import analysis, engine
from lifestudio.engine import elementary


class Stage(Enum):
    """In the order in which users come to need them."""

    STEPPING = "stepping"
    ANALYSIS = "analysis"
    ELEMENTARY = "elementary"

    def is_compiled(self) -> bool:
        return _PACKAGES[self].is_compiled()

    def warm_up(self) -> None:
        _PACKAGES[self].warm_up()


_PACKAGES = {Stage.STEPPING: engine, Stage.ANALYSIS: analysis, Stage.ELEMENTARY: elementary}


if __name__ == "__main__":
    Stage(sys.argv[1]).warm_up()
