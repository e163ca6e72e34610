"""When a point that moves in a straight line first enters a box, of which there is a copy at every point of a lattice.

The numbers are Python's, since they outgrow 64 bits.
"""

from math import gcd

from lifestudio.model.geometry import Point, Rect

Lattice = tuple[Point, Point]
"""Two vectors that span it."""


def steps_to_enter(step: Point, box: Rect, lattice: Lattice) -> int | None:
    """How many steps from (0, 0) it takes to land in a copy of the box, or to pass through one. None if it never does.

    The plane is cut into lanes that run the way of the step. Every so many of them is a copy of the point's own,
    and each of those that crosses the box says how far along its own lane the point would meet it.
    """
    length = gcd(*step)
    dx, dy = (step[0] // length, step[1] // length) if length else (1, 0)
    u, v = _bezout(dx, dy)
    # The point (x, y) is u·x + v·y along lane dx·y − dy·x. Euclid's steps leave one vector that keeps to its lane.
    (slip, spacing), (lap, lane) = ((u * x + v * y, dx * y - dy * x) for x, y in lattice)
    while lane:
        times = spacing // lane
        slip, spacing, lap, lane = lap, lane, slip - times * lap, spacing - times * lane
    lap, slip, spacing = abs(lap), slip if spacing > 0 else -slip, abs(spacing)

    lanes = [dx * y - dy * x for x in (box.left, box.right - 1) for y in (box.top, box.bottom - 1)]
    distances = []
    for copy in range(-(-min(lanes) // spacing), max(lanes) // spacing + 1):
        if inside := stretch_inside((-v * copy * spacing, u * copy * spacing), (dx, dy), box):
            distance = (inside.start - copy * slip) % lap
            distances.append(0 if distance + inside.stop - inside.start > lap else distance)
    if not distances or (not length and min(distances)):
        return None
    return -(-min(distances) // (length or 1))


def stretch_inside(start: Point, step: Point, box: Rect) -> range:
    """The numbers of steps, forward or back, that end in the box. The step is not (0, 0)."""
    firsts, lasts = [], []
    for place, speed, low, high in zip(start, step, box[:2], (box.right - 1, box.bottom - 1), strict=True):
        if speed:
            near, far = (low, high) if speed > 0 else (high, low)
            firsts.append(-((place - near) // speed))
            lasts.append((far - place) // speed)
        elif not low <= place <= high:
            return range(0)
    return range(max(firsts), min(lasts) + 1)


def _bezout(a: int, b: int) -> Point:
    """u and v such that u·a + v·b = 1, for coprime a and b."""
    if not b:
        return a, 0
    u = pow(a, -1, abs(b))
    return u, (1 - u * a) // b
