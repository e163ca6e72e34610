"""The compiled code that the editor uses. Run as a program, it fills the cache with all of it."""

from enum import Enum

from lifestudio.jit import compiler
from lifestudio.model.progress import Progress, unwatched


class Stage(Enum):
    """The modules whose `warm_up` a kind of work needs. Each module is compiled by a process of its own."""

    NONE = ()
    ANALYSIS = ("analysis.warming",)
    STEPPING = "engine.tiles.two_states", "engine.hashlife.two_states", "engine.grid"
    WOLFRAM = ("engine.wolfram",)
    ASH = ("analysis.ash.settler",)
    PLACING = "analysis.warming", "analysis.ash.settler", "search.placing.warming"
    MORE_RULES = "engine.plain", "engine.tiles.generations", "engine.hashlife.more_states"

    @property
    def modules(self) -> list[str]:
        return [f"lifestudio.{module}" for module in self.value]

    def is_ready(self) -> bool:
        return all(map(compiler.is_loaded, self.modules))

    def wait(self, progress: Progress = unwatched) -> None:
        """While it is prepared in the background."""
        for module in self.modules:
            compiler.wait(module, progress)

    def warm_up(self) -> None:
        """In this thread."""
        for module in self.modules:
            compiler.load(module)


# In the order in which a newcomer comes to need them. Any other is compiled when it is first wanted.
AT_START = Stage.ANALYSIS, Stage.STEPPING, Stage.WOLFRAM, Stage.ASH


def prepare_ahead(*stages: Stage) -> None:
    compiler.prepare_ahead([module for stage in stages for module in stage.modules])


def prepare_all() -> None:
    """On every core."""
    prepare_ahead(*AT_START, Stage.MORE_RULES)
    for stage in Stage:
        stage.wait()


if __name__ == "__main__":
    prepare_all()
