"""Moved to `plumbing`."""

from lifestudio.formats.plumbing.atomic import replacing

__all__ = ["replacing"]
