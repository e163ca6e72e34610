"""One task in the search of a strip: breadth-first, among the beginnings that a probe cannot refute."""

import threading
import time
from array import array
from collections import deque
from typing import NamedTuple

from lifestudio.model import Progress
from lifestudio.search.ships.strips import Head, ShipStrip

_TASK_SECONDS = 0.1
_HEADS_FOR_ANY_MACHINE = 1000


class HeadBatch(NamedTuple):
    """`crowd` is how many heads the strip has in all."""

    strip: ShipStrip
    heads: list[Head]
    crowd: int


class Headway(NamedTuple):
    """What takes the place of a batch. A head that is new has its state, and is needless if that was met before."""

    heads: dict[Head, bytes]
    states: set[bytes]
    longest: bytes
    ship: bytes = b""


def search_batch(batch: HeadBatch, progress: Progress) -> Headway:
    """For a moment. The more heads there are, the longer a new one must live, which keeps them few."""
    from lifestudio.search.ships.rows import searcher_of

    searcher, period = searcher_of(batch.strip, threading.get_ident()), batch.strip.period
    queue, states = deque((head, b"") for head in batch.heads), set[bytes]()
    deadline, is_due = time.monotonic() + _TASK_SECONDS, False
    while queue and not is_due:
        head, state = queue.popleft()
        crowd = batch.crowd + len(queue)
        limit = head.floor + period * (4 + 2 * crowd.bit_length())
        path, is_ship = searcher.probe(head, limit)
        if is_ship:
            return Headway({}, set(), b"", path)
        rows, is_due = array("H", path), time.monotonic() > deadline
        if len(rows) > limit or (rows and is_due and crowd < _HEADS_FOR_ANY_MACHINE):
            cut = min(head.floor + period, len(rows) - 1)
            if (deeper := searcher.state(cut)) not in states:
                states.add(deeper)
                queue.append((Head(path, cut), deeper))
            rows[cut - 1 :] = array("H", [rows[cut - 1] + 1])
        if rows:
            queue.appendleft((Head(rows.tobytes(), head.floor), state))
    return Headway(dict(queue), states, searcher.longest)
