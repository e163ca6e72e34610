"""What all windows share."""

from dataclasses import dataclass

from lifestudio.ui.compiler import Compiler
from lifestudio.ui.preferences import Preferences
from lifestudio.ui.theme import Theme


@dataclass(frozen=True)
class Services:
    preferences: Preferences
    theme: Theme
    compiler: Compiler
