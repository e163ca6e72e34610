"""The joins by their definition, one edge at a time. It shares no code with the product."""

JOINED_SIDES = ("cylinder", "torus", "klein", "klein-sides", "cross", "sphere", "tube-vertical")
JOINED_ENDS = ("torus", "klein", "klein-sides", "cross", "sphere", "tube")

# One small world for each way of joining edges.
WORLDS = (
    *("box:9x8", "frame:10x9", "cylinder:9x8", "torus:9x8", "torus:9+2x8", "torus:9x8-3", "klein:9x8", "klein:10+1x7"),
    *("klein-sides:9x8", "klein-sides:9x8+1", "cross:9x8", "sphere:9", "strip:8", "strip-vertical:9", "tube:8"),
    "tube-vertical:9",
)


def home(x, y, topology):
    """The cell that a point stands for, however far out it is, or None where nothing can live."""
    kind, width, height = topology.kind, topology.width, topology.height
    ring = int(kind == "frame")
    x, y = x + width // 2, y + height // 2
    while True:
        if width and not ring <= x < width - ring:
            if kind not in JOINED_SIDES:
                return None
            x, y = _past_an_edge(x, y, width, height, topology.shift_y, kind, ("klein-sides", "cross"))
        elif height and not ring <= y < height - ring:
            if kind not in JOINED_ENDS:
                return None
            y, x = _past_an_edge(y, x, height, width, topology.shift_x, kind, ("klein", "cross"))
        else:
            return x - width // 2, y - height // 2


def _past_an_edge(out, along, depth, length, shift, kind, mirrored_kinds):
    """`out` is the coordinate that has left the range from 0 to `depth`, and `along` is the other."""
    if kind == "sphere":
        return (along, -1 - out) if out < 0 else (along, 2 * depth - 1 - out)
    way = -1 if out < 0 else 1
    return out - way * depth, length - 1 - along - shift if kind in mirrored_kinds else along + way * shift


def places(cells, topology, reach=1):
    """Every cell whose next state may not be 0: all of a finite world, or else those within reach of these."""
    width, height = topology.width, topology.height
    if width and height:
        points = {(x - width // 2, y - height // 2) for x in range(width) for y in range(height)}
    else:
        around = range(-reach, reach + 1)
        points = {(x + dx, y + dy) for x, y in cells for dx in around for dy in around}
    return {home(x, y, topology) for x, y in points} - {None}
