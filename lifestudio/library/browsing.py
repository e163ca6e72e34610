"""The library, one folder at a time."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lifestudio.library.index import Item


class Shelf(NamedTuple):
    """A part of the library: all that lies along a route from a root. With no root, it is the whole."""

    root: Path | None = None
    route: tuple[str, ...] = ()

    def holding(self, items: Iterable[Item]) -> list[Item]:
        if self.root is None:
            return list(items)
        # Comparing paths is slow, and comparing their texts is not.
        root, depth = str(self.root), len(self.route)
        return [item for item in items if item.file.route[:depth] == self.route and str(item.root) == root]


class Folder(NamedTuple):
    """The way to another shelf: into a subfolder of `size` patterns, or out of the folder of that name."""

    name: str
    shelf: Shelf
    size: int = 0
    leads_out: bool = False


def contents(items: Iterable[Item], shelf: Shelf, top: Shelf) -> list[Folder | Item]:
    """The way back towards `top`, the subfolders, and the shelf's own patterns. The whole library has no folders."""
    held, (root, route) = shelf.holding(items), shelf
    if root is None:
        return [*held]
    depth = len(route) + 1
    sizes = Counter(item.file.route[depth - 1] for item in held if len(item.file.route) > depth)
    return [
        *([Folder(route[-1], Shelf(root, route[:-1]), leads_out=True)] if shelf != top else []),
        *(Folder(name, Shelf(root, (*route, name)), size) for name, size in sizes.items()),
        *(item for item in held if len(item.file.route) == depth),
    ]
