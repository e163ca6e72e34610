"""Trying pieces at every offset, orientation and phase against a design. docs/searching.md has the definitions.

A recording of the design and one of the piece tell, without running them together, where and when they first touch.
Only from then on is a placement run, on a small board round the piece, to see whether the piece comes back.
It is glanced at once in ten generations, and only the few that then seem whole are run again and watched closely.
Several pieces are tried in every way, or far more quickly by light cones.
"""

from lifestudio.analysis import ANALYSIS, ASH
from lifestudio.jit.stages import Stage

PLACING = Stage(*ANALYSIS.modules, *ASH.modules, f"{__name__}.placer")
