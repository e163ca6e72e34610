"""Results as text in columns, and as JSON."""

from collections.abc import Sequence
from typing import Any

from lifestudio import Census
from lifestudio.model.messages import excerpt


def table(headings: Sequence[str], rows: Sequence[Sequence[str]], numbers: int = 1) -> list[str]:
    """After an empty line, or nothing without rows. That many of the first columns are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    specs = [f"{'>' if column < numbers else '<'}{width}" for column, width in enumerate(widths)]
    return ["", *("  ".join(map(format, row, specs)).rstrip() for row in [headings, *rows])] if rows else []


def fields(result: object, names: str) -> dict[str, Any]:
    """The names are parted by spaces."""
    return {name: getattr(result, name) for name in names.split()}


def bare(rle: str) -> str:
    """The cells alone, on one line."""
    return "".join(line for line in rle.splitlines() if not line.startswith(("#", "x")))


def counted(census: Census) -> str:
    return ", ".join(f"{count} × {census.name(code) or excerpt(code)}" for code, count in census.items())
