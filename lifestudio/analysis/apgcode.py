"""Catagolue's names for periodic objects, such as xs4_33 for the block."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lifestudio.model.progress import Progress, unwatched

_STRIP_HEIGHT = 5
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_BYTES = np.frombuffer(_DIGITS.encode(), np.uint8)
_STRIP_END = _DIGITS.index("z")
_GAPS = {2: "w", 3: "x"} | {4 + extra: "y" + digit for extra, digit in enumerate(_DIGITS)}
_GAP = re.compile(f"0{{2,{max(_GAPS)}}}")


def apgcode(phases: Sequence[NDArray[np.int64]], moves: bool = False, progress: Progress = unwatched) -> str:
    """The code of an object, given its (x, y) cells in each generation of one period."""
    prefix = f"xq{len(phases)}" if moves else f"xp{len(phases)}" if len(phases) > 1 else f"xs{len(phases[0])}"
    spellings = []
    for done, cells in enumerate(phases):
        progress(done / len(phases))
        if len(cells):
            spellings.append(min(_spellings(cells), key=_rank))
    return f"{prefix}_{min(spellings, key=_rank, default='0')}"


def _rank(spelling: str) -> tuple[int, str]:
    return len(spelling), spelling


def _spellings(cells: NDArray[np.int64]) -> list[str]:
    """One for each of the eight orientations."""
    xs, ys = ((values - values.min(), values.max() - values) for values in cells.T)
    return [_spelling(*axes) for x in xs for y in ys for axes in ((x, y), (y, x))]


def _spelling(x: NDArray[np.int64], y: NDArray[np.int64]) -> str:
    strip, row = np.divmod(y, _STRIP_HEIGHT)
    columns = np.zeros((strip.max() + 1, x.max() + 2), np.int64)
    np.add.at(columns, (strip, x), 1 << row)
    columns[:, -1] = _STRIP_END
    strips = _DIGIT_BYTES[columns].tobytes().decode().split("z")[:-1]
    return _GAP.sub(lambda zeros: _GAPS[len(zeros[0])], "z".join(strip.rstrip("0") for strip in strips))
