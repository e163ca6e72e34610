"""Repeats the selection to the right and downward, with its marks and labels. The gap is in cells."""

from lifestudio import LifeError


def edit(design, selection, box, across=3, down=3, gap=2):
    if selection is None:
        raise LifeError("Select what is to be repeated first.")
    if min(across, down) < 1:
        raise LifeError("There must be at least one copy each way.")
    _, _, width, height = box
    row = selection
    for x in range(1, across):
        row |= selection.moved(x * (width + gap), 0)
    for y in range(down):
        design |= row.moved(0, y * (height + gap))
    return design
