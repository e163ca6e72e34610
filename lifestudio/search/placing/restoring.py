"""Whether, and when, pieces that have been touched are all as they would be alone."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.bitboard import BORDER, Bitboard, Box, advance, cell, clear, new_bitboard, put
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64, kernel, lean_kernel
from lifestudio.jit.simd import WORD_BITS
from lifestudio.model.points import STATE, Points, X, Y
from lifestudio.model.rules.neighbourhood import CENTRE
from lifestudio.search.placing.touching import POSE, TOUCH, Poses, Recording, Sites

LONGEST_ABSENCE = 100
LASTING = 10
NEVER = -1
# Nothing further from the pieces than this can reach them in time to matter.
REACH = LONGEST_ABSENCE + LASTING + 1
NO_LIMIT = 2**30


class Setup(NamedTuple):
    """Pieces in the order in which they are touched, and the `cells` of all else, just before the last one is."""

    placed: Points
    limits: NDArray[np.int64]  # for each piece: it is lost once it lacks more cells than this
    intact_at: NDArray[np.int64]  # for each piece: `watch` notes when it last lacked none
    cells: Sites
    held: Sites  # where pieces clash. Each cell keeps its STATE, 0 or 1, as it will once they are welded


@kernel
def restorations(design: Recording, poses: Poses, earlier: Points, candidates: Points, circuit: RuleCircuit) -> NDArray:
    """For each candidate, the generation or NEVER. The design's recording includes the earlier pieces."""
    times, placed = np.empty(len(candidates), np.int64), np.empty((len(earlier) + 1, 4), np.int64)
    board, room, limits = new_bitboard(int64(1), int64(1)), 0, np.full(len(placed), NO_LIMIT, np.int64)
    cells, touch = design.sites[:0], 0
    for index in range(len(candidates)):
        for piece in range(len(placed)):
            for field in range(4):
                placed[piece, field] = earlier[piece, field] if piece < len(earlier) else candidates[index, field]
        if placed[-1, TOUCH] != touch:
            touch = placed[-1, TOUCH]
            cells = design.sites[design.starts[touch - 1] : design.starts[touch]].copy()
            cells = cells[: copy_live(cells, cells)]
        left, top, right, bottom = _box_of(poses, placed)
        if max(right - left, bottom - top) > room:
            room = max(right - left, bottom - top)
            board = new_bitboard(room + 2 * REACH, room + 2 * REACH)
        times[index] = restoration(board, poses, Setup(placed, limits, limits.copy(), cells, cells[:0]), circuit)
    return times


@inlined
def copy_live(sites: Sites, cells: Sites) -> int:
    """Returns how many there are."""
    count = 0
    for site in range(len(sites)):
        is_alive = sites[site, STATE] & CENTRE != 0
        cells[count, X], cells[count, Y] = sites[site, X], sites[site, Y]
        count += is_alive
    return count


@inlined
def _box_of(poses: Poses, placed: Points) -> Box:
    left = top = 2**40
    right = bottom = -(2**40)
    for piece in range(len(placed)):
        x, y, pose = placed[piece, X], placed[piece, Y], placed[piece, POSE]
        left, right = min(left, x + poses.boxes[pose, 0]), max(right, x + poses.boxes[pose, 2])
        top, bottom = min(top, y + poses.boxes[pose, 1]), max(bottom, y + poses.boxes[pose, 3])
    return left, top, right, bottom


@inlined
def restoration(board: Bitboard, poses: Poses, setup: Setup, circuit: RuleCircuit) -> int:
    """No restoration fits between two glances that are as far apart as it is long, and most scenes have none."""
    deadline = setup.placed[0, TOUCH] + LONGEST_ABSENCE
    if watch(board, poses, setup, circuit, int64(LASTING), int64(1), deadline)[0] == NEVER:
        return NEVER
    return watch(board, poses, setup, circuit, int64(1), int64(LASTING), deadline + LASTING - 1)[0]


@lean_kernel
def watch(
    board: Bitboard, poses: Poses, setup: Setup, circuit: RuleCircuit, stride: int, lasting: int, end: int
) -> tuple[int, int, int]:
    """Glances at the pieces once in each stride, until they have seemed whole for that long, one is lost, or the end.

    Returns since when they were whole, the generation reached, and which was lost; NEVER for what did not happen.
    On the board, the pieces' box starts at BORDER + REACH.
    """
    placed, cells, near = setup.placed, setup.cells, BORDER + REACH
    box = _box_of(poses, placed)
    dx, dy = near - box[0], near - box[1]
    right, bottom, time = box[2] + dx, box[3] + dy, placed[-1, TOUCH] - 1
    clear(board)
    for index in range(len(cells)):
        if BORDER <= cells[index, X] + dx < right + REACH and BORDER <= cells[index, Y] + dy < bottom + REACH:
            put(board, cells[index, X] + dx, cells[index, Y] + dy)
    put_piece(board, poses, placed[-1], time, dx, dy)
    since, repeats, setup.intact_at[:] = time + 1, False, time
    while time < end:
        leap = min(stride, end - time)
        time += leap
        if not repeats or leap < stride:
            wanted = near - (end - time), near - (end - time), right + end - time, bottom + end - time
            repeats = run_on(board, circuit, leap, wanted, setup.held, dx, dy)
        are_whole = True
        for piece in range(len(placed)):
            missing = missing_from(board, poses, placed[piece], time, dx, dy)
            if missing > setup.limits[piece]:
                return NEVER, time, piece
            setup.intact_at[piece] = setup.intact_at[piece] if missing else time
            # Pieces that are to be welded may lie beside each other.
            are_whole &= not missing and (len(setup.held) > 0 or is_whole(board, poses, placed[piece], time, dx, dy))
        if not are_whole:
            since = time + 1
        elif time + 1 - since >= lasting:
            return since, time, NEVER
    return NEVER, time, NEVER


@lean_kernel
def run_on(board: Bitboard, circuit: RuleCircuit, leap: int, wanted: Box, held: Sites, dx: int, dy: int) -> bool:
    """As `advance` does, but for the cells that are held."""
    if not len(held):
        return advance(board, circuit, leap, wanted)
    left, top, right, bottom = wanted
    for ahead in range(leap - 1, -1, -1):
        advance(board, circuit, int64(1), (left - ahead, top - ahead, right + ahead, bottom + ahead))
        for index in range(len(held)):
            x, y = held[index, X] + dx, held[index, Y] + dy
            put(board, x, y)
            board.words[board.state[0].side, x // WORD_BITS, y] ^= 1 - held[index, STATE] << x % WORD_BITS
    return False


@inlined
def put_piece(board: Bitboard, poses: Poses, row: Points, time: int, dx: int, dy: int) -> None:
    for site in range(poses.starts[row[POSE], time], poses.starts[row[POSE], time + 1]):
        if not poses.sites[site, STATE] & CENTRE:
            break
        put(board, poses.sites[site, X] + row[X] + dx, poses.sites[site, Y] + row[Y] + dy)


@inlined
def missing_from(board: Bitboard, poses: Poses, row: Points, time: int, dx: int, dy: int) -> int:
    """How many of a piece's cells are dead."""
    missing = 0
    for site in range(poses.starts[row[POSE], time], poses.starts[row[POSE], time + 1]):
        if not poses.sites[site, STATE] & CENTRE:
            break
        missing += 1 - cell(board, poses.sites[site, X] + row[X] + dx, poses.sites[site, Y] + row[Y] + dy)
    return missing


@inlined
def is_whole(board: Bitboard, poses: Poses, row: Points, time: int, dx: int, dy: int) -> bool:
    for site in range(poses.starts[row[POSE], time], poses.starts[row[POSE], time + 1]):
        is_alive = poses.sites[site, STATE] & CENTRE != 0
        if cell(board, poses.sites[site, X] + row[X] + dx, poses.sites[site, Y] + row[Y] + dy) != is_alive:
            return False
    return True
