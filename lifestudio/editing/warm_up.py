"""The compiled code that the editor uses. Run as a program, it fills the cache for one stage."""

import sys
from enum import Enum

from lifestudio import analysis, engine


class Stage(Enum):
    """In the order in which users come to need them."""

    STEPPING = "stepping"
    ANALYSIS = "analysis"

    def is_compiled(self) -> bool:
        return (engine.is_compiled if self is Stage.STEPPING else analysis.is_compiled)()

    def warm_up(self) -> None:
        (engine.warm_up if self is Stage.STEPPING else analysis.warm_up)()


if __name__ == "__main__":
    Stage(sys.argv[1]).warm_up()
