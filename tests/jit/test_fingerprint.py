import numba
import pytest

from lifestudio.jit.fingerprint import fingerprint

SOURCE = '''
from typing import NamedTuple
import numpy as np
from lifestudio.jit.decorators import inlined, kernel
from lifestudio.jit.simd import INTEGER, unrolled

class Pair(NamedTuple):
    """Two numbers."""
    first: int
    second: int

TABLE = np.zeros(5000)
TABLE[2500] = 7
UNUSED = 11

def doubled(number):
    """Twice."""
    return [number * 2 for _ in "x"][0]

@unrolled(INTEGER)
def emitted(number):
    return doubled(number)

@inlined
def helper(number, extra=3):
    return emitted(number) + extra

@kernel
def main(pair):
    return helper(pair.first) + TABLE[pair.second]
'''


def fingerprint_of(source):
    module = {"__name__": "toy"}
    exec(source, module)
    return fingerprint(module["main"], (numba.typeof(module["Pair"](1, 2)),))


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("= 7", "= 8", True),
        ("* 2", "* 4", True),
        ("* 2", "+ 2", True),
        ("extra=3", "extra=4", True),
        ("first: int\n    second: int", "second: int\n    first: int", True),
        ("= 11", "= 12", False),
        ("Twice", "Double", False),
        ("Two numbers", "A couple", False),
        ("@kernel", "# A remark.\n\n@kernel", False),
    ],
)
def test_an_edit_matters_only_if_the_kernel_can_reach_it(old, new, matters):
    assert old in SOURCE
    assert (fingerprint_of(SOURCE.replace(old, new)) != fingerprint_of(SOURCE)) == matters
