"""Import this before any engine, and its kernels are built as for AVX-512, out of what this processor has."""

from lifestudio.engine.minimising import value_of
from lifestudio.jit import simd

narrow_look_up = simd.Vector.look_up_bytes


def three_input_logic(first, second, third, table):
    return value_of(table ^ 0xFF * (table & 1), first, second, third) ^ -(table & 1)


def look_up_bytes(table, indices):
    low, high = (narrow_look_up(table.picked(half), indices.picked(half)) for half in (range(8), range(8, 16)))
    return low.picked(range(16), high)


simd.HAS_AVX512, simd.CAN_PERMUTE_BYTES, simd.WIDE_LANES, simd.WIDE_VECTOR = True, False, 16, simd._VectorType(16)
simd.Vector.three_input_logic, simd.Vector.look_up_bytes = three_input_logic, look_up_bytes
