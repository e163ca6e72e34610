"""Circuits put together from the library's parts."""

from dataclasses import replace

from lifestudio import Universe, advance
from lifestudio.analysis import objects_of
from lifestudio.model.geometry import CLOCKWISE
from tests.analysis.specimens import classic


def taken_apart(stem):
    """The cells of a reflector, and those of its glider."""
    whole = classic(stem)
    (glider,) = (one.cells for one in objects_of(whole) if one.course)
    return whole.live - glider, glider


def course_of(cells):
    (ship,) = (one for one in objects_of(cells if isinstance(cells, Universe) else Universe(cells)) if one.course)
    return ship.course


def off_by(stem, dx, dy):
    reflector, glider = taken_apart(stem)
    return Universe(reflector | glider.translated(dx, dy))


def snark_loop(spread, last_moved_by=(0, 0), snarks=4):
    """Each Snark is the one before it, turned about a centre that puts its way in on the other's way out."""
    snark, glider = taken_apart("snark")
    way_in, way_out = course_of(glider), course_of(advance(classic("snark"), 100))
    shift = next(
        shift
        for shift in ((spread + x, spread) for x in range(-40, 40))
        if course_of(glider.oriented(CLOCKWISE).translated(*shift)).lane == way_out.lane
    )
    assert way_in.direction == (1, -1)
    cells = glider
    for number in range(snarks):
        cells |= snark.translated(*last_moved_by) if number == 3 else snark
        snark = snark.oriented(CLOCKWISE).translated(*shift)
    return Universe(cells)


def gun_and_buckaroo(dx=0, distance=6):
    """With the buckaroo that many periods downstream, and `dx` cells out of place."""
    gun, (buckaroo, glider) = classic("gosper-glider-gun"), taken_apart("buckaroo")
    for wait in range(30 * distance, 30 * distance + 4):
        stream = [one.cells for one in objects_of(advance(gun, wait)) if one.course]
        first = max(stream, key=lambda cells: cells.bounds.top)
        shift = first.bounds.left - glider.bounds.left, first.bounds.top - glider.bounds.top
        if glider.translated(*shift) == first:
            ready = advance(Universe(buckaroo), -wait % 30).live
            return replace(gun, pattern=gun.live | ready.translated(shift[0] + dx, shift[1]))
    raise AssertionError("The gun's gliders never look like the buckaroo's.")
