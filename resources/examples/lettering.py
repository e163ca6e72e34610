"""Writes text in cells, at the selection's corner or under the design. Letters made of blocks stay as they are."""

import numpy as np

from lifestudio import LifeError, Universe

FONT = {
    "ABCDEFGHIJKLM": """
        .**. ***. .*** ***. **** **** .*** *..* *** ...* *..* *... *...*
        *..* *..* *... *..* *... *... *... *..* .*. ...* *.*. *... **.**
        **** ***. *... *..* ***. ***. *.** **** .*. ...* **.. *... *.*.*
        *..* *..* *... *..* *... *... *..* *..* .*. *..* *.*. *... *...*
        *..* ***. .*** ***. **** *... .*** *..* *** .**. *..* **** *...*""",
    "NOPQRSTUVWXYZ": """
        *...* .**. ***. .**. ***. .*** ***** *..* *...* *...* *...* *...* ****
        **..* *..* *..* *..* *..* *... ..*.. *..* *...* *...* .*.*. .*.*. ...*
        *.*.* *..* ***. *..* ***. .**. ..*.. *..* *...* *.*.* ..*.. ..*.. .**.
        *..** *..* *... *.*. *.*. ...* ..*.. *..* .*.*. **.** .*.*. ..*.. *...
        *...* .**. *... .*.* *..* ***. ..*.. .**. ..*.. *...* *...* ..*.. ****""",
    "0123456789 .,:!?'-+=/()": """
        *** .*. *** *** *.* *** *** *** *** *** .. . .. . * **. * ... ... ... ..* .* *.
        *.* **. ..* ..* *.* *.. *.. ..* *.* *.* .. . .. * * ..* * ... .*. *** ..* *. .*
        *.* .*. *** .** *** *** *** .*. *** *** .. . .. . * .*. . *** *** ... .*. *. .*
        *.* .*. *.. ..* ..* ..* *.* .*. *.* ..* .. . .* * . ... . ... .*. *** *.. *. .*
        *** *** *** *** ..* *** *** .*. *** *** .. * *. . * .*. . ... ... ... *.. .* *.""",
}
LETTERS = {
    letter: np.array([[dot == "*" for dot in row.split()[place] + "."] for row in rows.strip().splitlines()])
    for letters, rows in FONT.items()
    for place, letter in enumerate(letters)
}
BLOCK = np.pad(np.ones((2, 2), bool), (0, 2))


def edit(design, box, text="Life", of_blocks=False):
    if set(text.upper()) - set(LETTERS):
        raise LifeError("The font has only A to Z without accents, digits, and .,:!?'-+=/()")
    dots = np.hstack([LETTERS[letter] for letter in text.upper() or " "])
    dots = np.kron(dots, BLOCK) if of_blocks else dots
    if box:
        corner = box[:2]
    elif design.universe.bounds:
        left, top, _, height = design.universe.bounds
        corner = left, top + height + 4
    else:
        corner = -(dots.shape[1] // 2), -(dots.shape[0] // 2)
    return design | Universe.from_array(dots, at=corner)
