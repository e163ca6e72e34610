import json
import random
from dataclasses import replace

import pytest

from lifestudio import formats
from lifestudio.cli import main
from lifestudio.course.exercise import Exercise, ExerciseGoal, exercise_in, lessons, task_of
from lifestudio.course.marking import goal_in_words, handout, mark
from lifestudio.model import Cells, Design, LifeError, Rect, Universe, unwatched
from lifestudio.model.wolfram.experiment import Edges, Experiment
from lifestudio.model.wolfram.rule import WolframRule
from tests import naive
from tests.pictures import cell_set, points, universe

GLIDER, EATER = ".*. / ..* / ***", "**.. / *... / .*** / ...*"
RULE_30 = "..***.. / .**..*. / **.****"
# For each: a solution, a near miss, and what that is told. A picture is what the student draws, with its top left.
ANSWERS = [
    (("* / * / *", (0, -1)), (".*. / *** / .*.", (-1, -1)), "Wrong cells: 2."),
    (6, 7, "fewer live cells than 7"),
    ((".**. / *..* / .**.", (-2, -1)), ("**. / *.* / .*.", (-2, -1)), "population is 5, not 6"),
    (("***", (0, 1)), ("***", (-1, 1)), "not the kind"),
    (("*", (0, -1)), ("*", (1, -1)), "not the kind"),
    (("*** / *.*", (-2, -2)), ("*** / *..", (-2, -2)), "Wrong cells: 1."),
    (("**..... / *.....*", (-3, 0)), ("**....* / *.....*", (-3, 0)), "Wrong cells: 1."),
    (96, 24, "24 it has not yet come back"),
    ((RULE_30, (-3, 1)), (RULE_30[:-1] + ".", (-3, 1)), "Wrong cells: 1."),
    (("****", (-2, 0)), ("****", (-2, 1)), "is not the target"),
    (("*", (0, -3)), ("*", (1, -3)), "At generation 30 the population is still"),
    (("** / **", (0, 0)), ("** / **", (0, -3)), "Cells to keep that are dead"),
    ((EATER, (0, 0)), (EATER, (1, 0)), "never left whole and alone"),
]


def read(path):
    return formats.read_file(path).content


def through_a_file(content, format=formats.LIFE_105):
    return formats.read_text(formats.write_text(content, format)).content


def answering(given, answer):
    """The file that a student would save."""
    exercise = exercise_in(given)
    if isinstance(answer, int):
        return through_a_file(replace(exercise, number=answer).written_in(given))
    drawn = Cells.from_points(points(*answer))
    if isinstance(given, Experiment):
        return through_a_file(replace(exercise, rows=drawn).written_in(given))
    cells = drawn if exercise.goal is ExerciseGoal.DRAW else drawn | exercise.start.live
    return through_a_file(exercise.written_in(replace(given, universe=replace(given.universe, pattern=cells))))


def lesson(number):
    return read(lessons("exercises/en")[number - 1])


@pytest.mark.parametrize("number", range(1, len(ANSWERS) + 1))
def test_a_lesson_is_solved_by_its_solution_and_not_by_a_near_miss(number):
    given, (right, near, why) = lesson(number), ANSWERS[number - 1]
    exercise = exercise_in(given)
    assert exercise.lesson == number and goal_in_words(exercise)
    assert not mark(exercise, given).passed
    assert mark(exercise, answering(given, right)).passed
    miss = mark(exercise, answering(given, near))
    assert not miss.passed and why in miss.report
    assert exercise_in(answering(given, near)).unanswered == exercise


def test_the_lessons_are_the_same_in_french_and_are_strict_life_105():
    english, french = lessons("exercises/en"), lessons("exercises/fr")
    assert len(english) == len(french) == len(ANSWERS)
    for one, other in zip(english, french, strict=True):
        assert exercise_in(read(one)) == exercise_in(read(other))
        assert not set(task_of(read(one))) & set(task_of(read(other)))
        for lines in (one.read_bytes().splitlines(), other.read_bytes().splitlines()):
            assert max(map(len, lines)) <= 80 and sum(line.startswith(b"#D") for line in lines) <= 22


def soup(chance, side, density):
    return {
        (x, y) for x in range(-side // 2, side // 2) for y in range(-side // 2, side // 2) if chance.random() < density
    }


def history(start, generations):
    run = [cell_set(start)]
    for _ in range(generations):
        run.append(naive.step(run[-1], start.rule, start.topology))
    return run


def shape(cells):
    x0, y0 = min(cells, default=(0, 0))
    return {(x - x0, y - y0) for x, y in cells}


@pytest.mark.parametrize("topology", ["plane", "torus:6x6", "cylinder:6x6", "frame:8x8"])
def test_every_verdict_agrees_with_plain_running(topology):
    chance, passed = random.Random(topology), set()
    known = [
        points(drawing, (-2, -2)) for drawing in ("** / **", ".**. / *..* / .**.", "... / ***", ".... / .*** / ***.")
    ]
    for drawn_cells in known + [soup(chance, 4, 0.3) for _ in range(36)]:
        cells, last = sorted(drawn_cells), chance.randint(1, 6)
        tried = Universe.from_cells(cells, topology=topology)
        run = history(tried, 12)
        start = Universe.from_cells(cells[: len(cells) // 2], topology=topology)
        target, kept = chance.choice(run[1:]), set(cells[:1])
        returns = [time for time in range(1, 13) if run[time] == run[0]] if cells else []
        cases = {
            "die": (Exercise(start, ExerciseGoal.DIE, last), not run[last]),
            "live": (Exercise(start, ExerciseGoal.KEEP, last), bool(run[last])),
            "keep": (
                Exercise(start, ExerciseGoal.KEEP, last, kept=Cells.from_points(kept)),
                bool(cells) and kept <= run[last],
            ),
            "reach": (
                Exercise(start, ExerciseGoal.REACH, last, target=Cells.from_points(target)),
                target in run[1 : last + 1],
            ),
            "most": (
                Exercise(start, ExerciseGoal.DIE, last, most=2),
                not run[last] and len(cells) - start.population <= 2,
            ),
            "still": (Exercise(start, ExerciseGoal.STILL_LIFE), returns[:1] == [1]),
            "blinks": (Exercise(start, ExerciseGoal.OSCILLATOR, period=2), returns[:1] == [2]),
        }
        for name, (exercise, is_right) in cases.items():
            assert mark(exercise, Design(tried)).passed == is_right, (name, cells, last)
            passed |= {name} if is_right else set()

        drawn = Design(Universe.from_cells(run[last + 1], topology=topology))
        assert mark(Exercise(tried, ExerciseGoal.DRAW, last + 1), drawn).passed
        verdict = mark(Exercise(tried, ExerciseGoal.DRAW, last), drawn)
        wrong = sorted((y, x) for x, y in run[last] ^ run[last + 1])
        assert verdict.passed == (not wrong) and (not wrong or (verdict.y, verdict.x) == wrong[0])
        assert right_numbers(Exercise(tried, ExerciseGoal.POPULATION, last), len(run[last])) == [len(run[last])]
        if returns:
            assert right_numbers(Exercise(tried, ExerciseGoal.RETURN), returns[0]) == returns[:1]
        if (repeat := next((time for time in range(11) if run[time] == run[time + 2]), None)) is not None:
            assert right_numbers(Exercise(tried, ExerciseGoal.SETTLING), repeat) == [repeat]
    assert passed == cases.keys()


def right_numbers(exercise, near):
    given = exercise.start if isinstance(exercise.start, Experiment) else Design(exercise.start)
    tries = range(max(near - 1, 0), near + 2)
    return [number for number in tries if mark(exercise, replace(exercise, number=number).written_in(given)).passed]


def test_a_spaceship_and_an_eater_are_those_that_plain_running_finds():
    ships, eaters = exercise_in(lesson(5)), exercise_in(lesson(13))
    for x, y in sorted(cell_set(ships.area) - cell_set(ships.start)):
        run = history((answer := answering(lesson(5), ("*", (x, y)))).universe, 4)
        assert mark(ships, answer).passed == (run[4] != run[0] and shape(run[4]) == shape(run[0]))
    for place in [(x, y) for x in range(-2, 3) for y in (-1, 0)]:
        answer = answering(lesson(13), (EATER, place))
        assert mark(eaters, answer).passed == (set(points(EATER, place)) in history(answer.universe, 60))


def test_wolframs_rows_agree_with_the_rules_bits():
    chance = random.Random(30)
    for number in (30, 90, 110, 1, 255):
        start = Experiment(WolframRule(number), Edges.RING, width=9, length=0).starting_at_random(
            0.5, chance.randrange(99)
        )
        row, cells = start.first_row().tolist(), set()
        for y in (1, 2, 3):
            row = [number >> 4 * row[x - 1] + 2 * row[x] + row[(x + 1) % 9] & 1 for x in range(9)]
            cells |= {(x - 4, y) for x in range(9) if row[x]}
        exercise = Exercise(start, ExerciseGoal.DRAW, 3)
        for rows, is_right in (cells, True), (cells ^ {(-4, 2)}, False):
            answer = through_a_file(replace(exercise, rows=Cells.from_points(rows)).written_in(start))
            assert mark(exercise, answer).passed == is_right
        assert right_numbers(Exercise(start, ExerciseGoal.POPULATION, 3), sum(row)) == [sum(row)]


def test_several_objects_are_not_one_of_that_size():
    verdict = mark(Exercise(Universe(), ExerciseGoal.STILL_LIFE, size=8), Design(universe("**...** / **...**")))
    assert verdict.report.startswith("It is 2 objects, not one.")


def test_nothing_is_gained_by_changing_what_was_given():
    given = lesson(11)
    exercise, start = exercise_in(given), given.universe
    far, near = Cells.from_points([(9, 9)]), Cells.from_points([(0, -3)])
    cheats = {
        "rule must stay": [start.under("B/S")],
        "later generation": [Universe(generation=3)],
        "must stay those": [start.on("box:4x4"), replace(start, walls=near)],
        "given cells must stay": [Universe()],
        "outside the area": [replace(start, pattern=start.live | far)],
        "The limit is 1": [replace(start, pattern=start.live | near | near.translated(3, 6))],
    }
    for why, universes in cheats.items():
        for cheat in universes:
            assert why in mark(exercise, Design(cheat, given.comments)).report
            assert exercise_in(through_a_file(exercise.written_in(Design(cheat)))) == exercise
    easier = replace(exercise, goal=ExerciseGoal.KEEP).written_in(given)
    assert mark(exercise_in(easier), easier).passed and not mark(exercise, easier).passed
    solved = answering(lesson(9), ANSWERS[8][0])
    assert not mark(exercise_in(lesson(9)), replace(solved, rule=WolframRule(0))).passed
    assert not mark(exercise_in(lesson(9)), given).passed and not mark(exercise, solved).passed


@pytest.mark.parametrize("format", [formats.LIFE_105, formats.RLE, formats.MACROCELL])
def test_a_large_design_makes_a_strict_file_whose_start_survives_a_try(format):
    start = Universe.from_cells(soup(random.Random(1), 100, 0.4), "B36/S23", "torus:100x100")
    exercise = Exercise(start, ExerciseGoal.DIE, 5, most=3, area=Cells.filled(Rect(0, 0, 9, 9)))
    given = handout(exercise, Design(start, ("Name: Soup", "Tidy up.")), False, unwatched)
    assert formats.write_text(given, formats.LIFE_105).count("#D") == 4
    tried = replace(given, universe=replace(start, pattern=start.live ^ Cells.filled(Rect(2, 2, 3, 2))))
    back = through_a_file(exercise.written_in(tried), format)
    assert exercise_in(back) == exercise and task_of(back) == ("Name: Soup", "Tidy up.")


def test_a_handout_is_refused_if_it_could_not_serve():
    glider, area = universe(GLIDER), Cells.filled(Rect(0, 0, 3, 1))
    refusals = {
        "meets this goal already": (Exercise(glider, ExerciseGoal.SPACESHIP), (), False),
        "Your own answer does not": (Exercise(glider, ExerciseGoal.DIE, area=area), (), True),
        "does not come back": (Exercise(universe("*"), ExerciseGoal.RETURN), (), False),
        "Life 1.05 allows 22": (Exercise(glider, ExerciseGoal.DRAW), ("line",) * 22, False),
        "two states": (Exercise(glider.under("B2/S/C3"), ExerciseGoal.DRAW), (), False),
    }
    with pytest.raises(LifeError, match="cannot be counted"):
        handout(Exercise(row := Experiment(WolframRule(1), length=0), ExerciseGoal.POPULATION), row, False, unwatched)
    for why, (exercise, task, takes_out) in refusals.items():
        with pytest.raises(LifeError, match=why):
            handout(exercise, Design(exercise.start, task), takes_out, unwatched)


@pytest.mark.parametrize("note", ["goal=win", "goal=die most=x", "goal=die colour=red", "goal=die generations=99999"])
def test_a_damaged_goal_is_refused(note):
    with pytest.raises(LifeError, match="exercise"):
        exercise_in(Design(comments=f"Exercise: {note}"))


def test_the_command_marks_a_folder_against_the_teachers_copy(tmp_path, capsys):
    own, given = str(lessons("exercises/en")[7]), lesson(8)
    easier = replace(exercise_in(given), goal=ExerciseGoal.POPULATION, number=5).written_in(given)
    answers = {"a": answering(given, 96), "b": answering(given, 24), "c": easier, "d": given}
    for name, answer in answers.items():
        formats.write_file(answer, tmp_path / f"{name}.lif", formats.LIFE_105)
    (tmp_path / "e.lif").write_text("no idea")
    assert main(["check", "exercise", own, str(tmp_path), "--json"]) == 3
    results = json.loads(capsys.readouterr().out)["results"]
    assert [(one["passed"], one.get("number")) for one in results] == [
        (True, 96), (False, 24), (False, 5), (False, None), (False, None)
    ]  # fmt: skip
    assert main(["check", "exercise", own, str(tmp_path / "a.lif")]) == 0
    formats.write_file(Design(given.universe), tmp_path / "plain.lif", formats.LIFE_105)
    assert main(["check", "exercise", str(tmp_path / "plain.lif"), own]) not in (0, 3)
    assert "no exercise" in capsys.readouterr().err
