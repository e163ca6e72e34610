"""Making things from gliders, in steps. docs/syntheses.md has the terms, and docs/methods.md the method.

`sifting` and `exploring` find steps, of which `table` holds our own and `learning` reads the user's.
`planning` and `clearing` choose steps and put them in their places, and `timing` joins those into one salvo.
"""

from lifestudio.analysis import ANALYSIS
from lifestudio.jit.stages import Stage

SYNTHESIS = Stage(*ANALYSIS.modules, f"{__name__}.planning")
"""Enough for a look-up. What `sifting` needs is compiled by the first search for new steps."""
