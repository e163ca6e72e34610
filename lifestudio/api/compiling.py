"""The compiled code that the editor uses. Run as a program, this fills the cache with all of it."""

from lifestudio.analysis import ANALYSIS, ASH
from lifestudio.engine.choice import MORE_RULES, STEPPING
from lifestudio.engine.wolfram import WOLFRAM
from lifestudio.jit.stages import prepare_ahead
from lifestudio.search.placing import PLACING
from lifestudio.search.ships import SHIPS
from lifestudio.search.synthesis import SYNTHESIS

# In the order in which a newcomer comes to need them. Any other is compiled when it is first wanted.
AT_START = ANALYSIS, STEPPING, WOLFRAM, ASH, SHIPS, PLACING


def prepare_all() -> None:
    """On every core."""
    prepare_ahead(*(stages := (*AT_START, MORE_RULES, SYNTHESIS)))
    for stage in stages:
        stage.wait()


if __name__ == "__main__":
    prepare_all()
