"""Cellular automata on plain lists of booleans, short enough to read in class."""


def nombreVoisinsVivants(etatActuel: list[list[bool]], x: int, y: int) -> int:
    """The number of live neighbours of etatActuel[x][y]. Outside the array, every cell is dead."""
    vivants = 0
    for i in (x - 1, x, x + 1):
        for j in (y - 1, y, y + 1):
            dedans = 0 <= i < len(etatActuel) and 0 <= j < len(etatActuel[i])
            if dedans and (i, j) != (x, y) and etatActuel[i][j]:
                vivants += 1
    return vivants


def etatSuivant(etatActuel: list[list[bool]]) -> list[list[bool]]:
    """The next generation of Life, as a new array. The outermost ring is dead, before the step and after it."""
    if any(len(ligne) != len(etatActuel[0]) for ligne in etatActuel):
        raise ValueError("every row must have the same length")
    interieur = [ligne[1:-1] for ligne in etatActuel[1:-1]]
    suivant = [[False] * len(ligne) for ligne in etatActuel]
    for x, ligne in enumerate(interieur):
        for y, vivante in enumerate(ligne):
            voisins = nombreVoisinsVivants(interieur, x, y)
            suivant[x + 1][y + 1] = voisins == 3 or (voisins == 2 and bool(vivante))
    return suivant


def regles(numero: int) -> list[bool]:
    """A Wolfram rule as eight booleans, indexed by 4·left + 2·centre + right."""
    if not 0 <= numero <= 255:
        raise ValueError(f"a Wolfram rule is a number from 0 to 255, not {numero}")
    return [numero // 2**voisinage % 2 == 1 for voisinage in range(8)]


def mondeSuivant(monde: list[bool], regles: list[bool]) -> list[bool]:
    """The next row, as a new list. The two end cells keep their state."""
    suivant = list(monde)
    for i in range(1, len(monde) - 1):
        suivant[i] = regles[4 * monde[i - 1] + 2 * monde[i] + monde[i + 1]]
    return suivant
