"""The search by rows against the SAT solver, plain running, and what is known of Life."""

import json
import random
from collections import Counter
from itertools import pairwise

import pytest
from pysat.solvers import Cadical195

from lifestudio import LifeError, Universe, solve_ship
from lifestudio.cli import main
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import FLIP_X, FLIP_Y, IDENTITY, Rect
from lifestudio.model.progress import Cancelled
from lifestudio.model.rules import TwoStateRule
from lifestudio.model.rules.neighbourhood import OFFSETS, oriented
from lifestudio.search.ships import probing, widening
from lifestudio.search.solver import Periodic
from lifestudio.search.solver.sat.statement import Statement
from tests.naive import step
from tests.pictures import cell_set, universe

SPEEDS = (1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (3, 3), (4, 1), (4, 2), (6, 2), (6, 3), (6, 6)
LENGTH = 6


def planted(chance, period, shift, mirror):
    """Transitions that take a random pattern through others and back, moved. None if they contradict each other."""
    side, table = chance.randint(2, 4), {0: False}

    def phase(time):
        left, top = (along * time // period for along in shift)
        cells = {(x, y) for x in range(side) for y in range(side) if chance.random() < 0.6}
        images = {(2 * x + 1 - side, 2 * y + 1 - side) for x, y in cells}
        cells |= {((x + side - 1) // 2, (y + side - 1) // 2) for x, y in map(mirror.apply, images)}
        return {(x + left, y + top) for x, y in cells}

    run = [phase(time) for time in range(period)]
    for now, then in pairwise([*run, {(x + shift[0], y + shift[1]) for x, y in run[0]}]):
        for x, y in then | {(x + dx, y + dy) for x, y in now for dx, dy in OFFSETS.values()}:
            square = sum(bit for bit, (dx, dy) in OFFSETS.items() if (x + dx, y + dy) in now)
            if table.setdefault(square, (x, y) in then) != ((x, y) in then):
                return None
    return table


def random_rule(chance, period, shift, mirror):
    """Few have a narrow ship by luck, so one is planted where that can soon be done."""
    table = next(filter(None, (planted(chance, period, shift, mirror) for _ in range(300))), {0: False})
    for square in range(512):
        is_alive = table.setdefault(square, chance.random() < min(0.4, 0.2 * (square.bit_count() - 1)))
        table.setdefault(oriented(square, mirror), is_alive)
    return TwoStateRule(bytes(table[square] for square in range(512)))


def flight(ship, period, shift):
    """The box of all its generations, once plain running has shown that it first repeats so."""
    run = [cell_set(ship)]
    for _ in range(period):
        run.append(step(run[-1], ship.rule, ship.topology))
    copies = [
        time
        for time in range(1, period + 1)
        if run[time] == {(x + shift[0] * time / period, y + shift[1] * time / period) for x, y in run[0]}
    ]
    assert copies == [period]
    return Cells.from_points(set().union(*run[:-1])).bounds


def is_in_box(rule, period, shift, size, symmetry=(IDENTITY,)):
    problem = Periodic(area=Cells.filled(Rect(0, 0, *size)), rule=rule, period=period, shift=shift, symmetry=symmetry)
    with Cadical195(bootstrap_with=Statement(problem, plainly=True).formula.clauses) as cadical:
        return cadical.solve()


def compared_with_sat(seed):
    chance = random.Random(seed)
    (period, stride), (x, y) = chance.choice(SPEEDS), chance.choice([(0, -1), (0, 1), (1, 0), (-1, 0)])
    shift, mirror, is_mirrored = (x * stride, y * stride), FLIP_Y if x else FLIP_X, chance.random() < 0.5
    rule = random_rule(chance, period, shift, mirror if is_mirrored or chance.random() < 0.5 else IDENTITY)
    width = chance.randint(2, (3 if period > 4 else 4) + 2 * is_mirrored)
    options = {"period": period, "shift": shift, "symmetry": "left-right" if is_mirrored else "none", "jobs": 0}
    answer = solve_ship(rule=rule, width=width, **options)
    size = (LENGTH, width) if x else (width, LENGTH)
    fits_box = is_in_box(rule, period, shift, size, (IDENTITY, mirror)[: 1 + is_mirrored])
    if answer.status == "none":
        assert not fits_box
        return "none" if "length" in answer.report else "too fast"
    ship = answer.solutions[0].universe
    box = flight(ship, period, shift)
    along, across = (box.width, box.height) if x else (box.height, box.width)
    assert across <= width
    assert fits_box or along > LENGTH
    # Its own first rows lead to a ship too, in a strip that has room for it wherever they lie.
    left, top, columns, rows = ship.bounds
    ahead = Rect(left + (columns - 2) * (x > 0), top + (rows - 2) * (y > 0), 2 if x else columns, 2 if y else rows)
    front = Universe(ship.live.cropped(ahead), rule)
    extended = solve_ship(front, width=width if is_mirrored else 2 * width, **options).solutions[0].universe
    flight(extended, period, shift)
    behind = min(x * a + y * b for a, b in cell_set(front))
    assert {(a, b) for a, b in cell_set(extended) if x * a + y * b >= behind} == cell_set(front)
    return "found"


def test_under_random_rules_the_rows_agree_with_the_sat_solver():
    verdicts = Counter(map(compared_with_sat, range(40)))
    assert min(verdicts[verdict] for verdict in ("found", "none", "too fast")) >= 4


@pytest.mark.parametrize(
    ("period", "stride", "width", "symmetry", "exists"),
    [
        (4, 1, 13, "left-right", True),
        (4, 1, 14, "left-right", False),
        (5, 2, 15, "left-right", True),
        (6, 1, 10, "left-right", False),
        (4, 2, 4, "none", False),
        (4, 2, 5, "none", True),
    ],
)
def test_the_narrowest_ships_of_life(period, stride, width, symmetry, exists):
    answer = solve_ship(period=period, shift=(0, -stride), width=width, symmetry=symmetry, jobs=0)
    assert answer.status == ("found" if exists else "none")
    assert [flight(one.universe, period, (0, -stride)).width for one in answer.solutions] == [width] * exists


def test_a_ship_of_half_the_period_does_not_count():
    """Under Seeds, a ship four cells wide has period 1."""
    options = {"rule": "B2/S", "width": 4, "jobs": 0}
    assert solve_ship(period=1, shift=(0, 1), **options).status == "found"
    assert solve_ship(period=2, shift=(0, 2), **options).status == "none"


def test_a_diagonal_ship_is_found_in_a_box():
    (glider,) = solve_ship(period=4, shift=(1, -1), width=4, jobs=1).solutions
    flight(glider.universe, 4, (1, -1))
    assert glider.population == 5


@pytest.mark.parametrize(("width", "status"), [(13, "found"), (14, "none")])
def test_a_search_that_is_stopped_again_and_again_ends_as_a_whole_one_does(tmp_path, monkeypatch, width, status):
    monkeypatch.setattr(probing, "_TASK_SECONDS", 0)
    options = {"period": 4, "shift": (0, 1), "width": width, "symmetry": "left-right", "jobs": 0}
    for stops in range(1000):
        patience = iter(range(12))

        def progress(_, patience=patience):
            if next(patience, None) is None:
                raise Cancelled

        try:
            answer = solve_ship(**options, state=tmp_path / "state", progress=progress)
            break
        except Cancelled:
            assert stops < 999
    assert (answer.status, stops > 3) == (status, True)


def test_a_strip_that_outgrows_the_memory_is_not_called_empty(monkeypatch):
    monkeypatch.setattr(probing, "_TASK_SECONDS", 0)
    monkeypatch.setattr(widening, "_MOST_BYTES_OF_HEADS", 0)
    answer = solve_ship(period=4, shift=(0, 1), width=13, symmetry="left-right", jobs=0, seconds=1)
    assert answer.status != "none"


def test_a_state_is_only_for_its_own_search(tmp_path):
    state, options = tmp_path / "state", {"shift": (0, 1), "width": 4, "jobs": 0}
    solve_ship(period=4, state=state, **options)
    kept = state.read_text()
    with pytest.raises(LifeError, match="another rule, speed or front"):
        solve_ship(period=5, state=state, **options)
    assert state.read_text() == kept
    for damaged in kept[:-9], kept.replace("[]", '[["00", 7]]', 1), "[]":
        state.write_text(damaged)
        with pytest.raises(LifeError, match="damaged"):
            solve_ship(period=4, state=state, **options)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"shift": (0, 0)}, "must move"),
        ({"shift": (5, 0)}, "further than one cell"),
        ({"rule": "B3/S23:T8,8"}, "on the plane"),
        ({"rule": "/2/3"}, "two states"),
        ({"rule": "B03/S23"}, "B0"),
        ({"rule": "B2/S34H", "symmetry": "left-right"}, "mirror"),
        ({"front": universe("**. / .**"), "symmetry": "left-right"}, "mirror"),
        ({"front": universe("*****"), "width": 4}, "does not fit"),
    ],
)
def test_what_cannot_be_asked_is_refused(options, reason):
    with pytest.raises(LifeError, match=reason):
        solve_ship(**{"period": 4, "shift": (0, -1)} | options)


@pytest.mark.parametrize(
    ("rule", "period", "shift", "reason"),
    [
        ("B3/S23", 3, (0, 2), "faster than c/2 orthogonal"),
        ("B3/S23", 3, (1, 1), "faster than c/4 diagonal"),
        ("B3/S23", 5, (2, 1), "faster than (2,1)c/6"),
        ("B4/S23", 9, (0, 1), "nothing can move"),
        ("B1/S", 2, (0, 1), "every pattern grows"),
    ],
)
def test_an_impossible_speed_is_told_at_once(rule, period, shift, reason):
    answer = solve_ship(rule=rule, period=period, shift=shift)
    assert (answer.status, reason in answer.report) == ("none", True)


def test_the_command_answers_as_the_solver_does(capsys):
    line = "solve ship --period 3 --shift -1,0 --json --jobs 2"
    assert main(line.split()) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["status"], list(answer), len(answer["solutions"])) == (
        "found",
        ["status", "smallest", "solutions"],
        1,
    )
    assert main(["solve", "ship", "--period", "19", "--shift", "0,1", "--seconds", "1", "--jobs", "0"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("The time ran out.")
    assert "The longest partial ship" in printed
