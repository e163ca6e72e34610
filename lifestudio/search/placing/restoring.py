"""Whether, and when, pieces that have been touched are all as they would be alone."""

import numpy as np
from numpy.typing import NDArray

from lifestudio.analysis.kernels.stepping import Points, X, Y
from lifestudio.engine.circuits import Circuit
from lifestudio.jit.decorators import inlined, kernel, lean_kernel
from lifestudio.model.rules.neighbourhood import CENTRE
from lifestudio.search.placing.board import BORDER, Board, cell, clear, new_board, put, step
from lifestudio.search.placing.films import POSE, STATE, TOUCH, Film, Poses

LONGEST_ABSENCE = 100
LASTING = 10
NEVER = -1
# Nothing further from the pieces than this can reach them in time to matter.
REACH = LONGEST_ABSENCE + LASTING + 1


@kernel
def restorations(design: Film, poses: Poses, earlier: Points, candidates: Points, circuit: Circuit) -> NDArray:
    """For each candidate, the generation or NEVER. The design's film includes the earlier pieces."""
    times, placed = np.empty(len(candidates), np.int64), np.empty((len(earlier) + 1, 4), np.int64)
    board, room = new_board(np.int64(1), np.int64(1)), 0
    for index in range(len(candidates)):
        left = top = 2**40
        right = bottom = -(2**40)
        for piece in range(len(placed)):
            for field in range(4):
                placed[piece, field] = earlier[piece, field] if piece < len(earlier) else candidates[index, field]
            x, y, pose = placed[piece, X], placed[piece, Y], placed[piece, POSE]
            left, right = min(left, x + poses.boxes[pose, 0]), max(right, x + poses.boxes[pose, 2])
            top, bottom = min(top, y + poses.boxes[pose, 1]), max(bottom, y + poses.boxes[pose, 3])
        if max(right - left, bottom - top) > room:
            room = max(right - left, bottom - top)
            board = new_board(room + 2 * REACH, room + 2 * REACH)
        dx, dy = BORDER + REACH - left, BORDER + REACH - top
        times[index] = _restoration(board, design, poses, placed, circuit, dx, dy, right + dx, bottom + dy)
    return times


@lean_kernel
def _restoration(
    board: Board,
    design: Film,
    poses: Poses,
    placed: Points,
    circuit: Circuit,
    dx: int,
    dy: int,
    right: int,
    bottom: int,
) -> int:
    """On the board, all is moved by (dx, dy), and the pieces lie between BORDER + REACH and the right and bottom."""
    last, start, deadline = len(placed) - 1, placed[-1, TOUCH] - 1, placed[0, TOUCH] + LONGEST_ABSENCE
    clear(board)
    for site in range(design.starts[start], design.starts[start + 1]):
        x, y = design.sites[site, X] + dx, design.sites[site, Y] + dy
        if design.sites[site, STATE] & CENTRE and BORDER <= x < right + REACH and BORDER <= y < bottom + REACH:
            put(board, start, x, y)
    for site in range(poses.starts[placed[last, POSE], start], poses.starts[placed[last, POSE], start + 1]):
        if poses.sites[site, STATE] & CENTRE:
            put(board, start, poses.sites[site, X] + placed[last, X] + dx, poses.sites[site, Y] + placed[last, Y] + dy)
    time, since = start, start + 1
    while since <= deadline:
        reach = deadline + LASTING - 1 - time
        near = BORDER + REACH - reach
        step(board, circuit, time, near, near, right + reach, bottom + reach)
        time += 1
        if not _are_whole(board.words, poses, placed, time, dx, dy):
            since = time + 1
        elif time + 1 - since == LASTING:
            return since
    return NEVER


@inlined
def _are_whole(words: NDArray[np.uint32], poses: Poses, placed: Points, time: int, dx: int, dy: int) -> bool:
    for piece in range(len(placed) - 1, -1, -1):
        x, y, pose = placed[piece, X] + dx, placed[piece, Y] + dy, placed[piece, POSE]
        for site in range(poses.starts[pose, time], poses.starts[pose, time + 1]):
            is_alive = poses.sites[site, STATE] & CENTRE != 0
            if cell(words, time, poses.sites[site, X] + x, poses.sites[site, Y] + y) != is_alive:
                return False
    return True
