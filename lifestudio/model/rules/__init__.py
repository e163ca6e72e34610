"""Rules of every family: what each does, and how it is written."""

from lifestudio.model.rules.two_state import LIFE, PRESETS, Rule

__all__ = ["LIFE", "PRESETS", "Rule"]
