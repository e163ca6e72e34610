"""Catagolue's names for periodic objects, such as xs4_33 for the block."""

from collections.abc import Sequence

import numpy as np

from lifestudio.analysis.kernels.spelling import ALPHABET, best_spelling
from lifestudio.analysis.kernels.stepping import Points
from lifestudio.model.progress import Progress, unwatched


def apgcode(phases: Sequence[Points], moves: bool = False, progress: Progress = unwatched) -> str:
    """The code of an object, given its (x, y) cells in each generation of one period."""
    prefix = f"xq{len(phases)}" if moves else f"xp{len(phases)}" if len(phases) > 1 else f"xs{len(phases[0])}"
    best = np.empty(0, np.uint8)
    for done, cells in enumerate(phases):
        progress(done / len(phases))
        if len(cells):
            best = best_spelling(np.ascontiguousarray(cells, np.int64), best)
    return f"{prefix}_{''.join(ALPHABET[letter] for letter in best.tolist()) or '0'}"
