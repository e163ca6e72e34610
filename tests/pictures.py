"""Patterns written as pictures: rows of . and *, parted by slashes. A, B, C and so on are states 1, 2, 3."""

from lifestudio import Universe

GLIDER = ".*. / ..* / ***"
BLOCK = "** / **"
BLINKER = "***"
R_PENTOMINO = ".** / **. / .*."
ACORN = ".*..... / ...*... / **..***"
LWSS = ".*..* / *.... / *...* / ****."


def states(drawing, at=(0, 0)):
    rows = (row.strip() for row in drawing.replace("*", "A").split("/"))
    return {
        (at[0] + x, at[1] + y): ord(mark) - ord("A") + 1
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark.isupper()
    }


def points(drawing, at=(0, 0)):
    return set(states(drawing, at))


def universe(drawing, at=(0, 0), rule="B3/S23", topology="plane"):
    cells = states(drawing, at)
    return Universe.from_cells(cells, rule, topology, cells.values())


def cell_set(cells):
    """The cells of a Universe or of a Cells, as a set of pairs."""
    return set(map(tuple, getattr(cells, "live", cells).points().tolist()))


def picture(cells):
    live, box = cell_set(cells), cells.bounds
    if box is None:
        return ""
    columns, rows = range(box.left, box.right), range(box.top, box.bottom)
    return " / ".join("".join(".*"[(x, y) in live] for x in columns) for y in rows)
