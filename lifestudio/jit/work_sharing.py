"""How threads that are inside the same kernel share its work. `engine.threads.StepperThreads` starts them.

Worker 0 leads: it does whatever is serial, and posts the rest as numbered parts. Everyone then claims parts, first
from a share of their own, which is likely to be in their core's cache, and then from the others'. Nobody waits long for
a worker that holds no part, so a helper may come late, or never.

    while True:
        if worker == LEADER:
            ...  # the serial work, which returns when all is done
            post(shares, parts)
        part = claim(shares, worker)
        while part != NO_PART:
            ...  # one part
            part = claim(shares, worker)
        if worker != LEADER:
            return

What the leader writes before posting is seen by every part, and what parts write is seen by the leader afterwards.
A helper must read whatever may change after it has claimed a part, and touch nothing while it holds none.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils

from lifestudio.jit.decorators import inlined, int64
from lifestudio.jit.simd import INTEGER, NOTHING, Integer, Memory, unrolled

LEADER = 0
NO_PART = -1

# A row for each worker. Two cache lines apart, since processors fetch them in pairs.
_COLUMNS = 16
_SHARE = 0  # the end of its share in the upper half, and the next part in the lower
_FINISHED = 1  # how many parts it has ever finished
_HOLDING = 2  # _OWN or _STOLEN while it is at work on a part
_PATIENCE_OWED = 3  # how long others wait before they take from its share; 0 if it has left, or is too late
_POSTED, _DISMISSED, _STALLED = 4, 5, 6  # only in the leader's row
_OWN, _STOLEN = 1, 2
_HALF = 32
_LOWER_HALF = (1 << _HALF) - 1
_FEW_PARTS = 4  # a worker that is further behind is helped at once
# In turns of a waiting loop, of some 30 ns each.
_FOR_THE_BUSY, _FOR_THE_LATE = 2**12, 2**13
_LEADERS_PATIENCE, _HELPERS_PATIENCE = 2**15, 2**16

WorkShares = np.ndarray


def empty_shares(workers: int) -> WorkShares:
    shares = np.zeros((workers, _COLUMNS), np.int64)
    shares[:, _PATIENCE_OWED] = _FOR_THE_LATE
    return shares


def dismiss(shares: WorkShares) -> None:
    shares[LEADER, _DISMISSED] = 1


def was_helped(shares: WorkShares) -> bool:
    """Not if the leader waited long for a part, or did nearly all. That happens when the helpers lack a core."""
    leaders, *helpers = shares[:, _FINISHED].tolist()
    return not shares[LEADER, _STALLED] and 8 * sum(helpers) >= leaders


@inlined
def post(shares: WorkShares, parts: int) -> None:
    workers = len(shares)
    shares[LEADER, _POSTED] += parts
    for worker in range(workers):
        _write(shares, worker * _COLUMNS + _SHARE, parts * (worker + 1) // workers << _HALF | parts * worker // workers)


@inlined
def claim(shares: WorkShares, worker: int) -> int:
    """Finishes the worker's last part, and gives it another.

    There is none for the leader once all that it posted are finished, and none for a helper once it is not wanted.
    """
    workers, owner, turns, held = len(shares), worker, int64(0), shares[worker, _HOLDING]
    shares[worker, _PATIENCE_OWED] = _FOR_THE_BUSY
    if held:
        shares[worker, _HOLDING] = 0
        _write(shares, worker * _COLUMNS + _FINISHED, shares[worker, _FINISHED] + 1)
    while True:
        share = _read(shares, owner * _COLUMNS + _SHARE)
        left = (share >> _HALF) - (share & _LOWER_HALF)
        is_welcome = owner == worker or held == _STOLEN or (held == _OWN and left > _FEW_PARTS)
        if left > 0 and (is_welcome or _may_steal(shares, owner, turns)):
            if workers > 1:
                share = _count(shares, owner * _COLUMNS + _SHARE)
            else:
                shares[owner, _SHARE] += 1
            if share & _LOWER_HALF < share >> _HALF:
                shares[worker, _HOLDING] = _OWN if owner == worker else _STOLEN
                return share & _LOWER_HALF
        owner = owner + 1 if owner + 1 < workers else 0
        if owner == worker:
            turns, held = turns + 1, 0
            if _is_over(shares, worker, turns):
                if worker != LEADER:
                    shares[worker, _PATIENCE_OWED] = 0
                return NO_PART
            _pause(shares)


@inlined
def _may_steal(shares: WorkShares, owner: int, turns: int) -> bool:
    """A part drags its memory from one core's cache to the other and back, so its owner is given some time."""
    patience = _read(shares, owner * _COLUMNS + _PATIENCE_OWED)
    if turns >= patience == _FOR_THE_LATE:
        _write(shares, owner * _COLUMNS + _PATIENCE_OWED, 0)
    return turns >= patience


@inlined
def _is_over(shares: WorkShares, worker: int, turns: int) -> bool:
    if worker != LEADER:
        return turns > _HELPERS_PATIENCE or _read(shares, _DISMISSED) != 0
    if turns == _LEADERS_PATIENCE:
        shares[LEADER, _STALLED] = 1
    unfinished = shares[LEADER, _POSTED]
    for other in range(len(shares)):
        unfinished -= _read(shares, other * _COLUMNS + _FINISHED)
    return unfinished == 0


def _address(shares: Memory, place: Integer) -> Any:
    return shares.builder.gep(shares.value, [place.value])


@unrolled(INTEGER)
def _read(shares: Memory, place: Integer) -> Integer:
    return Integer(shares.builder, shares.builder.load_atomic(_address(shares, place), "acquire", 8))


@unrolled(NOTHING)
def _write(shares: Memory, place: Integer, number: Integer) -> None:
    shares.builder.store_atomic(number.value, _address(shares, place), "release", 8)


@unrolled(INTEGER)
def _count(shares: Memory, place: Integer) -> Integer:
    """Adds one. Returns what was there."""
    return Integer(
        shares.builder, shares.builder.atomic_rmw("add", _address(shares, place), place.value.type(1), "acq_rel")
    )


@unrolled(NOTHING)
def _pause(shares: Memory) -> None:
    """Leaves the core to its other hardware thread for a moment."""
    builder = shares.builder
    if builder.module.triple.startswith("x86"):
        signature = ir.FunctionType(ir.VoidType(), [])
        builder.call(cgutils.get_or_insert_function(builder.module, signature, "llvm.x86.sse2.pause"), [])
