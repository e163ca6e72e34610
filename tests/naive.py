"""Life by the definition, on a set of cells: what every engine is held to. It shares no code with them."""

from itertools import product

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


def step(live, rule, topology):
    """The set of live cells one generation later."""
    kind, width, height = topology.kind, topology.width, topology.height
    left, top, ring = -(width // 2), -(height // 2), int(kind == "frame")

    def alive(x, y):
        across, down = x - left not in range(width), y - top not in range(height)
        if across and kind in ("cylinder", "torus", "klein", "klein-sides", "cross"):
            x, y = left + (x - left) % width, 2 * top + height - 1 - y if kind in ("klein-sides", "cross") else y
        if down and kind in ("torus", "klein", "klein-sides", "cross"):
            x, y = 2 * left + width - 1 - x if kind in ("klein", "cross") else x, top + (y - top) % height
        return (x, y) in live

    world = product(range(left + ring, left + width - ring), range(top + ring, top + height - ring))
    places = {(x + dx, y + dy) for x, y in live for dx, dy in AROUND} if kind == "plane" else world
    return {
        (x, y)
        for x, y in places
        if rule.table[sum(alive(x + dx, y + dy) << 8 - i for i, (dx, dy) in enumerate(AROUND))]
    }


def after(universe, generations):
    """The live cells of a Universe, that many generations later, as a set of pairs."""
    live = set(map(tuple, universe.cells().tolist()))
    for _ in range(generations):
        live = step(live, universe.rule, universe.topology)
    return live
