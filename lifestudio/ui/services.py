"""What all windows share."""

from dataclasses import dataclass

from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.theme import Theme


@dataclass(frozen=True)
class Services:
    preferences: Preferences
    theme: Theme
