"""The code for other processors than this one. numba is told to do without what they lack, in a new process."""

import pytest

from lifestudio.jit.simd import HAS_AVX2, HAS_AVX512
from tests.engine.worlds import launch

AVX2 = "+avx,+avx2"
# One for each circuit, and one for each that is corrected.
EVERY_CIRCUIT = """
from tests import naive
from tests.engine.worlds import RULES, soup
from tests.pictures import cell_set
starts = [soup(rule, side=24) for rule in (*RULES, "tlife", "B2-a/S12")]
"""
BY_STEPPER = """
from lifestudio.engine.{engine}.two_states import STEPPER
for start in starts:
    stepper = STEPPER(start, 2**24)
    stepper.work(float("inf"), 13)
    print(cell_set(stepper.pattern().occupied) == naive.after(start, 13))
"""
BY_PATCH = """
import numpy as np
from lifestudio.jit.simd import HAS_AVX512
if not HAS_AVX512:
    import tests.engine.wide
from lifestudio.engine.rule_circuits import circuit_with_corrections
from lifestudio.engine.patch import evolve_many
from lifestudio.jit.decorators import lean_kernel
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
evolve = lean_kernel(lambda patch, circuit: evolve_many(patch, 3, circuit))
for start in starts:
    even_then_odd = start.live.to_words(Rect(-21, -13, 32, 32)).reshape(16, 2).T.ravel()
    evolve(even_then_odd, circuit_with_corrections(start.rule))
    cells = Cells.from_words(even_then_odd.reshape(2, 16).T.reshape(32, 1), (-21, -13))
    print(cell_set(cells) == naive.after(start, 3))
"""


@pytest.mark.parametrize(
    ("features", "script", "can_run"),
    [
        ("", BY_STEPPER.format(engine="tiles"), True),
        (AVX2, BY_STEPPER.format(engine="hashlife"), HAS_AVX2),
        (AVX2 + ",+avx512f,+avx512bw,+avx512vl,+avx512dq" * HAS_AVX512, BY_PATCH, HAS_AVX2),
    ],
    ids=["portable", "AVX2", "AVX-512 without byte permutes"],
)
def test_every_circuit_follows_the_definition(features, script, can_run):
    if not can_run:
        pytest.skip("This processor has less.")
    assert launch(EVERY_CIRCUIT + script, NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES=features) == ["True"] * 5
