"""The compiled code that the editor uses. Run as a program, it fills the cache for the stage that is named."""

import sys
from enum import Enum

from lifestudio.jit import warming


class Stage(Enum):
    """A name, and the modules whose `warm_up` it runs. They are in the order in which users come to need them."""

    STEPPING = "stepping", "engine.tiles.two_states", "engine.grid", "engine.hashlife.two_states"
    ANALYSIS = "analysis", "analysis.warming"
    ASH = "ash", "analysis.ash.settler"
    MORE_RULES = "more-rules", "engine.plain", "engine.tiles.generations", "engine.hashlife.more_states"
    PLACING = "placing", "analysis.warming", "analysis.ash.settler", "search.placing.warming"
    WOLFRAM = "wolfram", "engine.wolfram"

    modules: tuple[str, ...]

    def __new__(cls, name: str, *modules: str) -> "Stage":
        stage = object.__new__(cls)
        stage._value_, stage.modules = name, tuple(f"lifestudio.{module}" for module in modules)
        return stage

    def is_compiled(self) -> bool:
        """Whether `warm_up` would only have to load code. This does not import numba."""
        return all(map(warming.is_compiled, self.modules))

    def warm_up(self) -> None:
        for module in self.modules:
            warming.warm_up(module)


if __name__ == "__main__":
    Stage(sys.argv[1]).warm_up()
