"""Moved to `plumbing`."""

from lifestudio.formats.plumbing.listing import table

__all__ = ["table"]
