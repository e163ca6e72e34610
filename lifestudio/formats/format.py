"""Moved to `plumbing`."""

from lifestudio.formats.plumbing.paths import shown

__all__ = ["shown"]
