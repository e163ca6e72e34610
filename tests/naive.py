"""Every rule by its definition, on a dictionary of cells: what the engines are held to. It shares no code with them.

Rules with a range are read again from their notation, and rule tables from their text.
"""

import re
from collections import Counter
from functools import cache, partial
from itertools import product

from tests.naive_worlds import home, places

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
COMPASS = dict(zip(["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"], AROUND, strict=True))


class States(dict):
    """Of any point, looked up once."""

    def __init__(self, cells, wrap):
        self.cells, self.wrap = cells, wrap

    def __missing__(self, point):
        state = self[point] = self.cells.get(self.wrap(*point), 0)
        return state


def itself(x, y):
    return x, y


def step_states(cells, rule, wrap=None, walls=(), world=None):
    """{(x, y): state} one generation later.

    `wrap(x, y)` is the cell that a point stands for, or None. `world` lists the cells to visit; without it they are
    those within range of a cell that is not empty.
    """
    wrap, walls = wrap or itself, set(walls)
    offsets, outcome = definition(rule)
    outcome, state_at = cache(outcome), States(cells, wrap)
    if world is None:
        square = list(product(range(-rule.range, rule.range + 1), repeat=2))
        world = {wrap(*point) for point in {(x + dx, y + dy) for x, y in cells for dx, dy in square}} - {None}
    beside = [(dx, dy) for dx, dy in AROUND if walls and rule.neighbourhood[dy + 1, dx + 1]]
    later = {}
    for x, y in world:
        if (x, y) in walls or ((x, y) in cells and any(wrap(x + dx, y + dy) in walls for dx, dy in beside)):
            continue
        around = tuple([state_at[x + dx, y + dy] for dx, dy in offsets])
        if state := outcome(cells.get((x, y), 0), around):
            later[x, y] = state
    return later


def definition(rule):
    """The offsets that a cell looks at, and its next state as a function of its own and theirs."""
    if hasattr(rule, "text"):
        return from_rule_file(rule.text)
    return from_range_notation(str(rule)) if rule.range > 1 else from_squares(getattr(rule, "base", rule), rule.states)


def decay(state, favoured, states):
    return 1 if favoured and state < 2 else state and (state + 1) % states


def from_squares(base, states):
    def outcome(state, square):
        return decay(state, base.table[sum((cell == 1) << 8 - i for i, cell in enumerate(square))], states)

    return AROUND, outcome


@cache
def from_range_notation(text):
    fields = {key: value.strip(",") for key, value in re.findall(r"([RCMSB])([0-9,.-]*)", text.partition("N")[0])}
    reach, states, shape = int(fields["R"]), max(int(fields["C"]), 2), text.partition("N")[2] or "M"
    inside = {
        "M": lambda dx, dy: True,
        "N": lambda dx, dy: abs(dx) + abs(dy) <= reach,
        "C": lambda dx, dy: dx * dx + dy * dy < (reach + 0.5) ** 2,
    }[shape]
    square = product(range(-reach, reach + 1), repeat=2)
    offsets = [offset for offset in square if inside(*offset) and (offset != (0, 0) or fields.get("M") == "1")]

    def outcome(state, around):
        spans = (re.findall(r"\d+", span) for span in fields["S" if state else "B"].split(",") if span)
        return decay(state, any(int(ends[0]) <= around.count(1) <= int(ends[-1]) for ends in spans), states)

    return offsets, outcome


@cache
def from_rule_file(text):
    kind, body = re.search(r"^@(TABLE|TREE)(.*?)(?=^@|\Z)", text, re.MULTILINE | re.DOTALL).groups()
    lines = [line for line in (line.partition("#")[0].strip() for line in body.splitlines()) if line]
    return from_table(lines) if kind == "TABLE" else from_tree(lines)


def from_tree(lines):
    nodes = [[int(word) for word in line.split()[1:]] for line in lines[3:]]
    order = "n w e s c" if "num_neighbors=4" in lines else "nw ne sw se n w e s c"

    def outcome(state, around):
        at = -1
        for cell in around:
            at = nodes[at][cell]
        return at

    return [COMPASS[point] for point in order.split()], outcome


def from_table(lines):
    settings = dict(line.replace(" ", "").split(":") for line in lines if ":" in line)
    order = {
        "Moore": "n ne e se s sw w nw",
        "vonNeumann": "n e s w",
        "hexagonal": "n e se s w nw",
        "oneDimensional": "w e",
    }[settings["neighborhood"]].split()
    variables, cases = {}, []

    def values(word):
        return variables[word] if word in variables else [int(word)]

    for line in lines:
        words = re.findall(r"[^\s,={}]+", line)
        if words[0] == "var":
            variables[words[1]] = [state for word in words[2:] for state in values(word)]
        elif ":" not in line:
            words = list(line) if len(words) == 1 else words
            repeated = sorted((word for word, n in Counter(words).items() if n > 1 and word in variables), reverse=True)
            for choice in product(*map(values, repeated)):
                fixed = dict(zip(repeated, choice, strict=True))
                cases.append([[fixed[word]] if word in fixed else values(word) for word in words])

    @cache
    def outcome(state, around):
        for own, *wanted, (result,) in cases:
            if state in own and fits(around, wanted, settings["symmetries"]):
                return result
        return state

    return [COMPASS[point] for point in order], outcome


def fits(around, wanted, symmetry):
    if symmetry == "permute":
        return not around or any(
            around[0] in states
            and states not in wanted[:i]
            and fits(around[1:], wanted[:i] + wanted[i + 1 :], symmetry)
            for i, states in enumerate(wanted)
        )
    turns = int(symmetry[6]) if symmetry.startswith("rotate") else 1
    views = [around[start:] + around[:start] for start in range(0, len(around), len(around) // turns)]
    if "reflect" in symmetry:
        views += [view[::-1] if len(view) == 2 else view[:1] + view[:0:-1] for view in views]
    return any(all(cell in states for cell, states in zip(view, wanted, strict=True)) for view in views)


def step_in(topology, cells, rule, walls=()):
    if topology.kind == "plane":
        return step_states(cells, rule, walls=walls)
    wrap = partial(home, topology=topology)
    return step_states(cells, rule, wrap, walls, places(cells, topology, rule.range))


def step(live, rule, topology):
    """The set of live cells one generation later, under a two-state rule."""
    return set(step_in(topology, dict.fromkeys(live, 1), rule))


def states_of(universe):
    return dict(zip(map(tuple, universe.cells().tolist()), universe.states().tolist(), strict=True))


def states_after(universe, generations):
    """The cells of a Universe, that many generations later, as {(x, y): state}."""
    cells, walls = states_of(universe), set(map(tuple, universe.walls.points().tolist()))
    for _ in range(generations):
        cells = step_in(universe.topology, cells, universe.rule, walls)
    return cells


def life_after(cells, generations):
    """Of a set of pairs, under Life on the plane. Only cells beside one that has just changed are looked at."""
    cells, counts = set(cells), Counter()
    changed = set(cells)
    for _ in range(generations):
        born = [(x + dx, y + dy) for x, y in changed & cells for dx, dy in AROUND]
        dead = [(x + dx, y + dy) for x, y in changed - cells for dx, dy in AROUND]
        counts.update(born)
        counts.subtract(dead)
        changed = {one for one in {*born, *dead} if (counts[one] not in (3, 4) if one in cells else counts[one] == 3)}
        cells ^= changed
    return cells


def after(universe, generations):
    """The live cells of a Universe, that many generations later, as a set of pairs."""
    return set(states_after(universe, generations))
