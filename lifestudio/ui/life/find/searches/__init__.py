"""The questions of the Find panel, one to a file."""

from collections.abc import Callable
from typing import Any

from lifestudio.ui.life.find.search import Search
from lifestudio.ui.life.find.searches.catalysts import Catalysts
from lifestudio.ui.life.find.searches.collisions import Collisions
from lifestudio.ui.life.find.searches.everywhere import Everywhere
from lifestudio.ui.life.find.searches.parent import Parent
from lifestudio.ui.life.find.searches.periodic import Periodic
from lifestudio.ui.life.find.searches.soups import Soups
from lifestudio.ui.life.find.searches.still_life import StillLife
from lifestudio.ui.life.find.searches.syntheses import Syntheses
from lifestudio.ui.life.find.searches.weld import Weld

# In the order of the panel's list. `e` is the editor.
SEARCHES: tuple[Callable[[Any], Search], ...] = (
    lambda e: StillLife(e.active, e.commands, e.solvers),
    lambda e: Weld(e.active, e.commands, e.solvers),
    lambda e: Parent(e.active, e.commands, e.solvers),
    lambda e: Periodic(e.active, e.commands, e.solvers),
    lambda e: Everywhere(e.active, e.commands, e.theme, e.hand, e.library, e.pool),
    lambda e: Catalysts(e.library, e.pool),
    lambda e: Collisions(e.active, e.commands, e.theme, e.library, e.pool),
    lambda e: Syntheses(e.commands, e.pool),
    lambda e: Soups(e.active, e.documents, e.hand, e.library, e.pool),
)
