import csv

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog, QLabel

import lifestudio
from lifestudio import formats
from lifestudio.course.exercise import ExerciseGoal, exercise_in, lessons
from lifestudio.model import Rect
from lifestudio.ui.editor.teaching import Marks
from tests import naive
from tests.course.test_exercises import ANSWERS, EATER, answering, lesson
from tests.pictures import cell_set, points


def strip_of(user):
    return user.window.editor.exercises


def heading(user):
    return strip_of(user).title.text()


def open_lesson(user, number, tmp_path):
    path = tmp_path / "answer.lif"
    path.write_bytes(lessons("exercises/en")[number - 1].read_bytes())
    user.open(path)
    return path


def test_every_lesson_is_solved_by_mouse_and_leads_to_the_next(user):
    user.menu("first_exercise")
    for number, (answer, _, _) in enumerate(ANSWERS, 1):
        strip = strip_of(user)
        assert heading(user).startswith(f"{number}. ") and not strip.next.isVisible()
        if isinstance(answer, int):
            user.fill_in(strip.number, str(answer - 1))
            assert heading(user).startswith("✗")
            user.click(strip.number, QPoint(strip.number.width() - 6, 5))
            assert heading(user).startswith(f"{number}. ")
            user.click(strip.check)
        elif strip.exercise.goal is ExerciseGoal.DRAW and not strip.exercise.sheet:
            user.draw(set(points(*answer)) ^ user.cells)
        else:
            user.draw(points(*answer))
        assert heading(user) == "✓ Solved."
        assert strip.next.isVisible() == (number < len(ANSWERS))
        if number < len(ANSWERS):
            user.click(strip.next)
    assert "That was the last exercise" in strip.text.text()


def test_a_prediction_hides_all_that_would_answer_it_in_that_tab_alone(user, tmp_path):
    user.draw([(0, 0), (1, 0), (2, 0)])
    user.press("E")
    open_lesson(user, 1, tmp_path)
    before = user.cells
    user.press("Space", "Return", "E", "End", "Ctrl+A", ".", "Esc")
    user.fill_in(user.life.run_bar.field, "1")
    assert "give the answer away" in user.banner
    assert (user.player.reached, user.cells) == (0, before) and not user.life.explain.option.isChecked()
    assert user.life.fate_preview.fate is None and not user.panels.find.isEnabled()
    assert user.panels.outcome.summary == "Hidden until the exercise is solved."

    user.press("Ctrl+PgUp", "Space")
    assert user.player.generation == 1 and user.life.fate_preview.fate and not strip_of(user).isVisible()
    user.press("Ctrl+PgDown", "Space")
    assert user.player.generation == 0
    user.click(strip_of(user).reveal)
    user.press("Space")
    assert user.player.generation == 1 and user.life.fate_preview.fate and user.panels.find.isEnabled()
    assert not heading(user).startswith("✓")


def test_a_drag_draws_or_erases_along_a_row_of_the_answer(user, tmp_path):
    open_lesson(user, 9, tmp_path)
    user.drag((-1, 1), (1, 1))
    assert cell_set(strip_of(user).exercise.rows) == {(-1, 1), (0, 1), (1, 1)}
    user.drag((1, 1), (0, 1))
    assert cell_set(strip_of(user).exercise.rows) == {(-1, 1)}


def test_a_wrong_try_is_told_why_and_can_be_started_again(user, tmp_path):
    open_lesson(user, 1, tmp_path)
    before = user.cells
    user.draw([(0, -1), (0, 1)])
    assert heading(user) == "1. A first blinker"
    user.click(strip_of(user).check)
    assert heading(user) == "✗ Wrong cells: 2. Look at the framed one — alive with 1 live neighbour: dies."
    user.click(strip_of(user).again)
    assert user.cells == before and heading(user) == "1. A first blinker"

    user.open(lessons("exercises/en")[8])
    user.draw([(-1, 1), (0, 1)])
    user.click(strip_of(user).check)
    assert heading(user).endswith("the parents 100 give 1.")
    user.press("Space")
    assert user.window.editor.active.player.generation == 0 and not user.window.editor.panels["gallery"].isEnabled()


def test_show_me_outlines_the_answer_and_no_ghost_of_the_try(user, tmp_path):
    open_lesson(user, 6, tmp_path)
    right = naive.after(user.universe, 1)
    user.draw([(1, -2)])
    blank = user.colour_at((2, 2))
    user.click(strip_of(user).reveal)
    assert "outlined in orange" in user.banner and cell_set(strip_of(user).answer) == right
    assert user.colour_at((0, -1)) != blank and (0, -1) in right - user.cells
    assert (-1, -1) in cell_set(user.life.fate_preview.ghost) - right and not has_ghost(user, (-1, -1))


def has_ghost(user, cell):
    picture, place = user.canvas.viewport().grab().toImage(), user.canvas.camera.pixels(Rect(*cell, 1, 1))
    across = range(place.left + 3, place.right - 3)
    return any(picture.pixelColor(x, place.middle[1]) == user.life.theme.colours.ghost for x in across)


def test_show_me_gives_a_number_and_lets_a_student_who_is_stuck_move_on(user, tmp_path):
    open_lesson(user, 2, tmp_path)
    user.click(strip_of(user).reveal)
    assert user.banner == f"The answer is {len(naive.after(user.universe, 2))}."
    user.click(strip_of(user).next)
    assert heading(user).startswith("3. ")
    [cover] = [one for one in user.panels.outcome.findChildren(QLabel) if one.autoFillBackground()]
    assert cover.isVisible() and cover.heightForWidth(cover.width()) <= cover.height()
    user.draw(points("** / *"))
    user.click(strip_of(user).reveal)
    assert "not the answer" in user.banner and has_ghost(user, (1, 1))


def test_check_goes_back_to_the_try_that_it_judges(user, tmp_path):
    open_lesson(user, 3, tmp_path)
    user.draw(tried := points("*** / ***", (-1, -1)))
    user.press("Space", "Space")
    user.click(strip_of(user).check)
    assert heading(user).startswith("✗ It is not the kind") and user.cells == tried


def test_the_exercise_and_the_try_survive_undo_saving_and_recovery(launch, tmp_path):
    user = launch()
    path, exercise = open_lesson(user, 11, tmp_path), exercise_in(lesson(11))
    user.draw([(1, -3), (0, -3)])
    user.press("Space", "R", "Ctrl+Z")
    user.studio.secure_work()
    slot = user.controller.recovery.slot.path
    slot.with_stem("left").write_bytes(slot.read_bytes())
    user.press("Ctrl+S")
    assert "Exercise:" not in user.panels.notes.field.toPlainText()
    saved = formats.load(path)
    assert exercise_in(saved) == exercise and cell_set(saved.universe) == cell_set(exercise.start) | {(0, -3)}
    user = launch()
    user.answer("Recover")
    assert user.document.content == saved and heading(user) == "✓ Solved."


def test_a_damaged_exercise_says_so_and_is_kept(user, tmp_path):
    (path := tmp_path / "odd.lif").write_text("#Life 1.05\n#D Exercise: goal=win\n#P 0 0\n*\n")
    user.open(path)
    assert "damaged" in strip_of(user).text.text() and user.document.content.comments == ("Exercise: goal=win",)


def test_a_teacher_sets_an_exercise_hands_it_out_and_marks_a_class(user, tmp_path):
    own = answering(lesson(13), (EATER, (0, 0))).universe
    lifestudio.save(own, tmp_path / "own.lif")
    user.open(tmp_path / "own.lif")
    user.menu("make_exercise")
    panel = user.panels.exercise
    user.type("Lunch\t<b>Eat</b> it.")
    user.choose(panel.goal, "Eat it")
    user.click(panel.within)
    assert "First select" in panel.problem.text() and not panel.within.isChecked()
    user.canvas.setFocus()
    user.press("F4")
    user.drag((-1, -1), (4, 4))
    user.click(panel.within)
    user.click(panel.takes_out)
    user.fill_in(panel.most, "7")
    user.click(panel.hand_out)
    user.choose_file(given := tmp_path / "lunch.lif")
    assert heading(user) == "Lunch" and strip_of(user).text.text().startswith("<b>Eat</b> it.\nAdd something stable")
    assert len(user.cells) == 5 and formats.load(tmp_path / "own.lif").universe == own

    (folder := tmp_path / "class").mkdir()
    places = [(x, y) for x in range(-1, 2) for y in range(-1, 2)]
    for x, y in places:
        lifestudio.save(answering(formats.load(given), (EATER, (x, y))), folder / f"={x},{y}.lif")
    (folder / "essay.txt").write_text("I did not find it")
    user.menu("mark_answers")
    user.dialog(QFileDialog)
    user.choose_file(folder)
    marks = user.dialog(Marks)
    assert marks.total.text() == "Solved: 3 of 10"
    user.click(marks.save)
    user.choose_file(tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        assert len(list(csv.DictReader(file))) == 10
    assert [one.passed for one in lifestudio.check_exercise(given, folder)].count(True) == 3
