"""One generation of one block. It goes down two rows at a time, and sums each row only once."""

from collections.abc import Callable

from lifestudio.engine import circuits
from lifestudio.engine.circuits import BY_COUNT, FOR_LIFE, Circuit, Logic, SummedRow, summed_row
from lifestudio.engine.grid.layout import BAND_ROWS, LAST_BIT, STRIP_COLUMNS, Bitmap, World, row_start
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import LANES, VECTOR, Integer, Memory, Vector, live_lanes, load, prefetch, unrolled, vectors

_ROW_PARTS = len(SummedRow._fields)


@inlined
def step_block(world: World, circuit: Circuit, present: Bitmap, future: Bitmap, band: int, strip: int) -> bool:
    """True if the block differs from two generations before."""
    rows = min(BAND_ROWS, world.height - band * BAND_ROWS)
    place = row_start(world.stride, band * BAND_ROWS), strip * LANES, rows, world.stride
    if circuit.kind == FOR_LIFE and rows == BAND_ROWS and (strip + 1) * STRIP_COLUMNS <= world.width:
        return _whole_for_life(present, future, place, world.inside, circuit.settings)
    if circuit.kind == FOR_LIFE:
        return _for_life(present, future, place, world.inside, circuit.settings)
    if circuit.kind == BY_COUNT:
        return _by_count(present, future, place, world.inside, circuit.settings)
    return _by_table(present, future, place, world.inside, circuit.settings)


@unrolled(vectors(2 * _ROW_PARTS))
def _read_rows(bitmap: Memory, first: Integer, stride: Integer) -> list[Vector]:
    """The parts of one SummedRow, then those of the next."""
    parts: list[Vector] = []
    for word in first, first + stride:
        cells = bitmap[word]
        parts += summed_row(
            cells << 1 | bitmap[word + -1] >> LAST_BIT, cells, cells >> 1 | bitmap[word + 1] << LAST_BIT
        )
    return parts


def _block_stepper(logic: Logic, is_whole: bool = False) -> Callable[..., bool]:
    """A block that is whole lies entirely inside the world. Any other must leave the ghosts alone."""

    @unrolled(VECTOR)
    def write_rows(
        bitmap: Memory,
        words: list[Integer],
        parts: list[Vector],
        masks: list[Vector],
        settings: Memory,
        changes: Vector,
    ) -> Vector:
        """Adds the cells that it flips to `changes`."""
        rows = [SummedRow(*parts[first : first + _ROW_PARTS]) for first in range(0, len(parts), _ROW_PARTS)]
        for word, cells, mask in zip(words, logic(rows, settings), masks, strict=True):
            old = bitmap[word]
            flips = old ^ cells if is_whole else (old ^ cells) & mask
            bitmap[word] = old ^ flips
            changes |= flips
        return changes

    @inlined
    def step(present: Bitmap, future: Bitmap, place: tuple[int, ...], inside: Bitmap, settings: Bitmap) -> bool:
        top, column, rows, stride = place
        word, outside = top + column, len(inside) - LANES
        earlier, changes = _read_rows(present, word - stride, stride), load(inside, outside)
        # Going down a strip hides from the processor that the next band is wanted, so this fetches a share of it.
        ahead = top + rows * (stride + column)
        for rows_left in range(rows, 0, -2):
            prefetch(present, ahead)
            prefetch(future, ahead)
            later = _read_rows(present, word + stride, stride)
            masks = load(inside, column), load(inside, column if rows_left > 1 else outside)
            changes = write_rows(future, (word, word + stride), earlier + later, masks, settings, changes)
            earlier, word, ahead = later, word + 2 * stride, ahead + 2 * LANES
        return live_lanes(changes) != 0

    return step


_whole_for_life = _block_stepper(circuits.for_life, is_whole=True)
_for_life = _block_stepper(circuits.for_life)
_by_count = _block_stepper(circuits.by_count)
_by_table = _block_stepper(circuits.by_table)
