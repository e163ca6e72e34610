"""The questions of the Find panel, one to a file."""

from collections.abc import Callable
from typing import Any

from lifestudio.ui.life.find.search import Search
from lifestudio.ui.life.find.searches.collisions import Collisions

# In the order of the panel's list. `e` is the editor.
SEARCHES: tuple[Callable[[Any], Search], ...] = (lambda e: Collisions(e.active, e.commands, e.theme, e.library),)
