"""The search by light cones: a walk, depth first, over sets of pieces in the order in which they are touched.

A node has some pieces, and runs on from the touch of its last. Each generation marks the placements that are first
touched then, and those that survive the contact are its children. It stops where one of its pieces is lost. A last
piece that comes too late to be restored before that must lie in the failure's past light cone, or it cures nothing.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifestudio.engine.bitboard import Bitboard, Box, cell, clear, list_sites, put
from lifestudio.engine.rule_circuits import RuleCircuit
from lifestudio.jit.decorators import inlined, int64, lean_kernel
from lifestudio.jit.simd import INTEGER, LANES, Integer, Memory, trailing_zeros, unrolled
from lifestudio.model.points import STATE, Points, X, Y
from lifestudio.model.rules.neighbourhood import CENTRE, STATES
from lifestudio.search.placing.contacts import may_survive
from lifestudio.search.placing.restoring import (
    LASTING,
    LONGEST_ABSENCE,
    NEVER,
    NO_LIMIT,
    Setup,
    copy_live,
    missing_from,
    put_piece,
    restoration,
    run_on,
    watch,
)
from lifestudio.search.placing.touching import POSE, TOUCH, Poses, Sites

FINISHED, PAUSED, TOO_LARGE = range(3)
POSES_IN_A_MARK = 32
_STRICT, _LENIENT = range(2)
_APART, _SHARE_A_SITE, _TOO_CLOSE = range(3)
_PLACE, _POSES = range(2)
# A piece that is not restored is worth helping if it was whole for so long, within so many generations.
_BRIEFLY, _SLOWEST = 3, 20
_RUNS_BEFORE_A_PAUSE = 2_000
_EVERYWHERE = 0, 0, NO_LIMIT, NO_LIMIT

# A node tries the touches of generation `time`, and goes on to that of `horizon`. They are the rows of the log from
# `first` to `end`, of which `next` and the poses `untried` in the one before are left. Its piece `culprit` is lost at
# `fails_at`. It counts its `cells` and those `held`, and `baits` while it may take a piece that is destroyed.
# It `leans` if its one piece is lost without help, which the very next must give.
_NODE_FIELDS = "time horizon first next end untried fails_at culprit cells held baits leans restored_at"
NODE = np.dtype([(name, np.int64) for name in _NODE_FIELDS.split()])
# The walk is at that `depth`. Of the second pieces that are `counted`, it takes its `share` among so many `shares`.
WALK = np.dtype([(name, np.int64) for name in ("depth", "first_touch", "counted", "share", "shares", "found", "runs")])


class Rules(NamedTuple):
    """What stays the same all through a search. Its coordinates are those of the boards."""

    design: Sites
    poses: Poses
    stencils: np.ndarray
    limits: NDArray[np.int64]  # strict and lenient, by pose
    corners: NDArray[np.int64]  # by pose: the least and the greatest offset that is allowed
    slots: NDArray[np.int64]  # for each site of the poses: a lane in one of the `reaches` of its generation
    reaches: NDArray[np.int64]  # by generation: from a site to vectors of marks, of the poses that have a site there
    clashes: NDArray[np.uint8]
    table: NDArray[np.uint8]  # the rule's
    circuit: RuleCircuit
    generations: int
    words: int  # of marks, for each offset
    are_still: bool
    welds: bool


class Branches(NamedTuple):
    """Where a walk stands."""

    walk: np.ndarray  # one record
    nodes: np.ndarray  # by depth
    placed: Points
    limits: NDArray[np.int64]  # strict and lenient, by depth
    intact_at: NDArray[np.int64]
    cells: Sites  # by depth: all that is alive, just before the node's time
    held: Sites
    board: Bitboard  # has the deepest node's cells
    spare: Bitboard
    sites: Sites
    resting: NDArray[np.uint16]  # by y and x: the square that the pieces alone give
    marks: NDArray[np.uint32]  # by y, x and word: a bit for each pose that has been touched at that offset
    touching: NDArray[np.uint32]  # by square and slot: the poses that it touches
    log: Points  # the _PLACE in `marks` and the _POSES of each new mark, so that it can be undone
    found: Points  # by result: the rows of its pieces, and then one that starts with when they are restored


@lean_kernel
def plant(rules: Rules, tree: Branches) -> None:
    """Marks what starts on or beside the design, and the touches of generation 1."""
    root = tree.nodes[0]
    _load(tree.board, rules.design)
    for time in range(2):
        root.time, root.end = time, 0
        _tabulate(rules, tree, time)
        _mark(rules, tree, int64(0))


@lean_kernel
def walk_on(rules: Rules, tree: Branches) -> int:
    """Through the sets whose first touch is the walk's. The root must not be past that."""
    walk = tree.walk[0]
    walk.found = walk.runs = 0
    while walk.runs < _RUNS_BEFORE_A_PAUSE and walk.found < len(tree.found):
        depth = walk.depth
        node = tree.nodes[depth]
        if node.end == len(tree.log) or node.cells == NEVER:
            return TOO_LARGE
        if node.untried:
            bit = trailing_zeros(node.untried)
            node.untried &= node.untried - 1
            _try(rules, tree, tree.log[node.next - 1, _PLACE], bit)
        elif node.next < node.end and (depth or node.time == walk.first_touch):
            node.untried = tree.log[node.next, _POSES]
            node.next += 1
        elif node.time < (node.horizon if depth else walk.first_touch):
            run_on(tree.board, rules.circuit, int64(1), _EVERYWHERE, tree.held[: node.held], int64(0), int64(0))
            node.time, node.end, walk.runs = node.time + 1, node.end if depth else 0, walk.runs + 1
            _mark(rules, tree, depth)
        elif depth:
            parent, walk.depth = tree.nodes[depth - 1], depth - 1
            _flip(tree.marks, tree.log[parent.first : node.end])
            _rest(rules, tree, depth, depth - 1)
            _load(tree.board, tree.cells[depth - 1, : parent.cells])
        else:
            node.next = node.first
            return FINISHED
    return PAUSED


@inlined
def _try(rules: Rules, tree: Branches, place: int, bit: int) -> None:
    """Most placements are dismissed here, in a few generations."""
    walk, width, words = tree.walk[0], tree.resting.shape[1], rules.words
    depth, offset = walk.depth, place // words
    node, row = tree.nodes[depth], tree.placed[depth]
    x, y, pose = offset % width, offset // width, place % words * POSES_IN_A_MARK + bit
    row[X], row[Y], row[POSE], row[TOUCH] = x, y, pose, node.time
    walk.counted += depth == 1
    if depth == 1 and walk.counted % walk.shares != walk.share:
        return
    left, top, right, bottom = rules.corners[pose]
    if not (left <= x <= right and top <= y <= bottom):
        return
    is_last = depth + 1 == len(tree.placed)
    is_too_late = (is_last or node.leans != 0) and node.fails_at < node.time + LASTING
    if is_too_late and _gap(rules.poses, row, tree.placed[node.culprit]) > node.fails_at - node.time:
        return
    limit, enough = rules.limits[_STRICT, pose], 0 if is_last else _BRIEFLY
    may_recover = may_survive(tree.board, rules.stencils[pose], x, y, limit, enough, rules.circuit)
    may_vanish = rules.limits[_LENIENT, pose] == NO_LIMIT and (node.restored_at != NEVER or node.baits != 0)
    may_wait = node.baits != 0 and (may_vanish or depth == 0)
    may_weld = rules.welds and not node.held and _nearness(rules, tree, row) == _TOO_CLOSE
    if may_recover or may_vanish or may_wait or may_weld:
        _judge(rules, tree, may_recover, may_vanish, may_wait)


@lean_kernel
def _judge(rules: Rules, tree: Branches, may_recover: bool, may_vanish: bool, may_wait: bool) -> None:
    """Runs the node with the piece that is being tried, and notes the result or steps down to it.

    A piece that may wait for help is kept though it does not come back by itself.
    """
    walk, poses, spare, circuit = tree.walk[0], rules.poses, tree.spare, rules.circuit
    depth, walk.runs = walk.depth, walk.runs + 1
    node, placed, limits, intact_at = tree.nodes[depth], tree.placed[: depth + 1], tree.limits, tree.intact_at
    cells, held, row = tree.cells[depth, : node.cells], tree.held[: node.held], placed[depth]
    nearness, is_last = _nearness(rules, tree, row), len(placed) == len(tree.placed)
    if nearness == _TOO_CLOSE:
        held = tree.held[: _hold_clash(rules, tree, row) if rules.welds and not node.held else 0]
        if not len(held):
            return
        may_recover, may_vanish, may_wait = True, False, False
    limits[_STRICT, depth], limits[_LENIENT, depth] = rules.limits[:, row[POSE]]
    recovers = False
    if may_recover and (nearness == _TOO_CLOSE or not is_last):
        alone = Setup(placed[depth:], limits[_STRICT, depth:], intact_at, cells, held)
        recovers = watch(spare, poses, alone, circuit, int64(1), int64(_BRIEFLY), node.time + _SLOWEST)[0] != NEVER
        # After pieces that are restored, even one that is very slow to recover is run to the end.
        if not (recovers or may_vanish or may_wait) and (nearness == _TOO_CLOSE or node.restored_at == NEVER):
            return
    if may_vanish and not recovers:
        limits[_STRICT, depth] = NO_LIMIT
    # While a piece is still away, the others are held to their limits.
    setup = Setup(placed, limits[_STRICT if node.restored_at == NEVER else _LENIENT], intact_at, cells, held)
    restored_at = restoration(spare, poses, setup, circuit)
    if restored_at == NEVER and (is_last or not (recovers or may_wait)):
        return
    is_in_doubt = nearness == _SHARE_A_SITE or (depth > 0 and not rules.are_still)
    if is_in_doubt and not _was_untouched(rules, tree):
        return
    if is_last:
        for piece in range(len(placed)):
            for field in range(4):
                tree.found[walk.found, piece, field] = placed[piece, field]
        tree.found[walk.found, -1, 0] = restored_at
        walk.found += 1
        return
    child, last = tree.nodes[depth + 1], min(rules.generations, placed[0, TOUCH] + LONGEST_ABSENCE)
    setup = Setup(placed, limits[_STRICT if restored_at == NEVER else _LENIENT], intact_at, cells, held)
    _, time, child.culprit = watch(spare, poses, setup, circuit, int64(1), int64(NO_LIMIT), last + LASTING - 1)
    if node.leans and child.culprit == 0:
        return
    if child.culprit == NEVER:
        time = NO_LIMIT
    elif restored_at == NEVER:  # Help must come before the damage does.
        time = intact_at[child.culprit] + 1
    child.time, child.fails_at, child.horizon, child.restored_at = node.time, time, min(time, last), restored_at
    child.end, child.held, child.untried = node.end, len(held), 0
    child.leans = restored_at == NEVER and not (recovers or may_vanish)
    child.baits, walk.depth = node.baits != 0 and limits[_STRICT, depth] != NO_LIMIT, depth + 1
    # The child marks this generation afresh, since its piece may take part in a touch.
    _flip(tree.marks, tree.log[node.first : node.end])
    _rest(rules, tree, depth, depth + 1)
    put_piece(tree.board, poses, row, node.time - 1, 0, 0)
    _mark(rules, tree, depth + 1)


@lean_kernel
def _tabulate(rules: Rules, tree: Branches, touch: int) -> None:
    time, poses, clashes = max(touch - 1, 0), rules.poses, rules.clashes[min(touch, 1)]
    tree.touching[:] = 0
    for pose in range(len(poses.starts)):
        for site in range(poses.starts[pose, time], poses.starts[pose, time + 1]):
            slot, theirs = rules.slots[site], clashes[poses.sites[site, STATE]]
            for square in range(STATES):
                tree.touching[square, slot] |= theirs[square] << pose % POSES_IN_A_MARK


@lean_kernel
def _mark(rules: Rules, tree: Branches, depth: int) -> None:
    """Lists the board as the node's cells, and logs the placements that those are the first to touch."""
    node, sites, log, marks = tree.nodes[depth], tree.sites, tree.log, tree.marks
    count, width, words = list_sites(tree.board, sites, int64(0)), tree.resting.shape[1], rules.words
    node.cells = copy_live(sites[:count], tree.cells[depth]) if count < len(sites) else NEVER
    node.first = node.next = end = node.end
    if not rules.are_still:
        _tabulate(rules, tree, node.time)
    reaches = rules.reaches[0 if rules.are_still else max(node.time - 1, 0)]
    for site in range(count):
        x, y, square = sites[site, X], sites[site, Y], sites[site, STATE]
        if rules.are_still and square == tree.resting[y, x]:
            continue
        here, touching = (y * width + x) * words, tree.touching[square]
        for run in range(len(reaches)):
            lanes = _unmarked(touching, run * LANES, marks, here + reaches[run])
            while lanes and end < len(log):
                place, slot = here + reaches[run] + trailing_zeros(lanes), run * LANES + trailing_zeros(lanes)
                log[end, _PLACE], log[end, _POSES] = place, touching[slot] & ~marks[place]
                marks[place] |= touching[slot]
                lanes, end = lanes & lanes - 1, end + 1
    node.end = end


@unrolled(INTEGER)
def _unmarked(touching: Memory, slot: Integer, marks: Memory, place: Integer) -> Integer:
    return (touching[slot] & ~marks[place]).live_lanes()


@inlined
def _flip(marks: NDArray[np.uint32], log: Points) -> None:
    for entry in range(len(log)):
        marks[log[entry, _PLACE]] ^= log[entry, _POSES]


@inlined
def _load(board: Bitboard, cells: Sites) -> None:
    clear(board)
    for index in range(len(cells)):
        put(board, cells[index, X], cells[index, Y])


@inlined
def _sites_of(poses: Poses, row: Points) -> range:
    return range(poses.starts[row[POSE], 0], poses.starts[row[POSE], 1])


@inlined
def _rest(rules: Rules, tree: Branches, before: int, now: int) -> None:
    """`resting` had that many pieces, and is to have this many."""
    for piece in range(before + now):
        row, sites = tree.placed[piece if piece < before else piece - before], rules.poses.sites
        for site in _sites_of(rules.poses, row):
            x, y = row[X] + sites[site, X], row[Y] + sites[site, Y]
            tree.resting[y, x] = 0 if piece < before else tree.resting[y, x] | sites[site, STATE]


@inlined
def _box_of(poses: Poses, row: Points) -> Box:
    box = poses.boxes[row[POSE]]
    return row[X] + box[0], row[Y] + box[1], row[X] + box[2] - 1, row[Y] + box[3] - 1


@inlined
def _gap(poses: Poses, row: Points, other: Points) -> int:
    """Light takes at least so long from a site of one piece to a site of the other."""
    ours, theirs = _box_of(poses, row), _box_of(poses, other)
    return max(ours[0] - theirs[2], theirs[0] - ours[2], ours[1] - theirs[3], theirs[1] - ours[3])


@inlined
def _nearness(rules: Rules, tree: Branches, row: Points) -> int:
    """Of a piece to the earlier ones."""
    sites, nearness = rules.poses.sites, _APART
    for site in _sites_of(rules.poses, row):
        ours, theirs = sites[site, STATE], tree.resting[row[Y] + sites[site, Y], row[X] + sites[site, X]]
        if theirs:
            if ours & CENTRE or rules.table[ours | theirs] != rules.table[ours] | rules.table[theirs]:
                return _TOO_CLOSE
            nearness = _SHARE_A_SITE
    return nearness


@inlined
def _hold_clash(rules: Rules, tree: Branches, row: Points) -> int:
    """How many cells must be held for a piece to lie with the earlier ones. 0 if the reaction is at one."""
    sites, count = rules.poses.sites, 0
    for site in _sites_of(rules.poses, row):
        x, y = row[X] + sites[site, X], row[Y] + sites[site, Y]
        square = tree.resting[y, x] | sites[site, STATE]
        is_alive = square & CENTRE != 0
        if rules.table[square] != is_alive:
            for bit in range(9):
                if cell(tree.board, x + 1 - bit % 3, y + 1 - bit // 3) != tree.resting[y, x] >> bit & 1:
                    return 0
            tree.held[count, X], tree.held[count, Y], tree.held[count, STATE] = x, y, is_alive
            count += 1
    return count


@inlined
def _was_untouched(rules: Rules, tree: Branches) -> bool:
    """The marks tell of a piece with the design. Beside another piece, it may have been touched sooner."""
    depth, board, poses = tree.walk[0].depth, tree.spare, rules.poses
    node, row = tree.nodes[depth], tree.placed[depth]
    _load(board, rules.design)
    for piece in range(depth + 1):
        put_piece(board, poses, tree.placed[piece], 0, 0, 0)
    for time in range(1, node.time, LASTING):
        leap = min(LASTING, node.time - time)
        run_on(board, rules.circuit, leap, _EVERYWHERE, tree.held[: node.held], int64(0), int64(0))
    if missing_from(board, poses, row, node.time - 1, 0, 0):
        return False
    cells, count = tree.cells[depth], list_sites(board, tree.sites, int64(0))
    for index in range(node.cells):
        if not cell(board, cells[index, X], cells[index, Y]):
            return False
    ours = poses.sites[poses.starts[row[POSE], node.time - 1] : poses.starts[row[POSE], node.time]]
    return copy_live(tree.sites[:count], tree.sites) == node.cells + copy_live(ours, tree.sites)
