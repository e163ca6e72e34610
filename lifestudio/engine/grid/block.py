"""One generation of one block. It goes down two vectors at a time, and sums each only once."""

from collections.abc import Callable

from lifestudio.engine import rule_circuits
from lifestudio.engine.grid.layout import LAST_BIT, MOST_BAND_ROWS, Bitmap
from lifestudio.engine.rule_circuits import BY_COUNT, FOR_LIFE, Logic, RuleCircuit, SummedRow, summed_row
from lifestudio.jit.decorators import inlined
from lifestudio.jit.simd import INTEGER, WIDE_LANES, Integer, Memory, Vector, gate, unrolled

Bitmaps = tuple[Bitmap, Bitmap, Bitmap, Bitmap]
"""The present, its rims, the future, and `GridWorld.inside`."""

Place = tuple[int, int, int, int, int, int]
"""A block's first word in a bitmap and in `GridWorld.inside`, its words, the rims above and below, and its columns."""


def _block_stepper(logic: Logic, is_whole: bool = False) -> Callable[..., int]:
    """It returns a bit for each lane that differs from two generations before.

    A block that is whole is of the greatest depth and lies inside the world, and its loop is written out in full.
    Any other must leave the ghosts alone.
    """

    @unrolled(INTEGER)
    def step(bitmaps: list[Memory], place: list[Integer], settings: Memory) -> Integer:
        first, first_inside, block_words, rim_above, rim_below, cells_inside = place
        if is_whole:
            block_words = block_words & 0 | MOST_BAND_ROWS
        present, rims, future, inside = (
            bitmap.by(WIDE_LANES).from_byte(start * 4)
            for bitmap, start in zip(bitmaps, (first, first & 0, first, first_inside), strict=True)
        )
        top, last = first & 0, block_words - WIDE_LANES

        def three_across(word: Integer) -> list[Vector]:
            return [present[word - block_words], present[word], present[word + block_words]]

        def turned(word: Integer, rim: Integer, picks: list[int]) -> list[Vector]:
            """With one lane from a rim."""
            beyond = (rims.word(rim + across).in_every_lane(WIDE_LANES) for across in (-1, 0, 1))
            return [own.picked(picks, other) for own, other in zip(three_across(word), beyond, strict=True)]

        def below() -> list[Vector]:
            return turned(top, rim_below, [*range(1, WIDE_LANES + 1)])

        def two_vectors(carried: list[Vector], word: Integer, after: list[Vector]) -> list[Vector]:
            changes, *parts = carried
            earlier = [SummedRow(*parts[: len(parts) // 2]), SummedRow(*parts[len(parts) // 2 :])]
            later = [_summed(*three_across(word + WIDE_LANES)), _summed(*after)]
            for target, cells in zip((word, word + WIDE_LANES), logic(earlier + later, settings), strict=True):
                old = future[target]
                if not is_whole:
                    mask = inside[target] & cells_inside.in_every_lane(WIDE_LANES)
                    cells = gate(lambda a, b, c: a ^ (a ^ b) & c, old, cells, mask)
                future[target] = cells
                changes = gate(lambda a, b, c: a | b ^ c, changes, old, cells)
            return [changes, *later[0], *later[1]]

        def turn(carried: list[Vector], word: Integer) -> list[Vector]:
            after = word + 2 * WIDE_LANES
            return two_vectors(carried, word, (after - block_words).choose(lambda: three_across(after), below))

        above = _summed(*turned(last, rim_above, [2 * WIDE_LANES - 1, *range(WIDE_LANES - 1)]))
        carried = [above.centre & 0, *above, *_summed(*three_across(top))]
        if not is_whole:
            return block_words.fold(turn, carried, 2 * WIDE_LANES)[0].live_lanes()
        for after in range(2 * WIDE_LANES, MOST_BAND_ROWS + 1, 2 * WIDE_LANES):
            rows = three_across(top + after) if after < MOST_BAND_ROWS else below()
            carried = two_vectors(carried, top + after - 2 * WIDE_LANES, rows)
        return carried[0].live_lanes()

    return step


def _summed(west: Vector, cells: Vector, east: Vector) -> SummedRow:
    return summed_row(cells << 1 | west >> LAST_BIT, cells, cells >> 1 | east << LAST_BIT)


def step_block_by(logic: Logic) -> Callable[..., int]:
    """For a circuit that is short enough to be written out."""
    whole, partial = _block_stepper(logic, is_whole=True), _block_stepper(logic)

    @inlined
    def step_block(bitmaps: Bitmaps, place: Place, is_whole: bool, circuit: RuleCircuit) -> int:
        return whole(bitmaps, place, circuit.settings) if is_whole else partial(bitmaps, place, circuit.settings)

    return step_block


_for_life = step_block_by(rule_circuits.for_life)
_by_count, _by_table = _block_stepper(rule_circuits.by_count), _block_stepper(rule_circuits.by_table)


@inlined
def step_block(bitmaps: Bitmaps, place: Place, is_whole: bool, circuit: RuleCircuit) -> int:
    if circuit.kind == FOR_LIFE:
        return _for_life(bitmaps, place, is_whole, circuit)
    if circuit.kind == BY_COUNT:
        return _by_count(bitmaps, place, circuit.settings)
    return _by_table(bitmaps, place, circuit.settings)
