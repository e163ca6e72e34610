from threading import Event

from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from lifestudio import Design, analysis, save
from tests.analysis.circuits import gun_and_buckaroo, off_by, snark_loop
from tests.analysis.specimens import classic
from tests.pictures import BLOCK, GLIDER, R_PENTOMINO, cell_set, points
from tests.ui.driver import wait_until
from tests.ui.life.test_shapes import is_outlined


def census(user):
    rows = user.panels.outcome.census
    return [rows.item(index).text() for index in range(rows.count())]


def test_the_r_pentomino_is_told_its_fate_as_it_is_drawn(user):
    user.draw(points(R_PENTOMINO))
    assert "1,103" in user.panels.outcome.sentence.text()
    assert census(user)[:2] == ["8 × Block", "6 × Glider"]
    user.click_row(user.panels.outcome.census, 0)
    assert user.life.fate_preview.highlighted.cells.population == 32
    user.click(user.panels.outcome.go_button)
    assert (user.universe.generation, user.universe.population) == (1103, 116)


def test_an_outdated_answer_never_looks_current(user):
    user.draw(points(R_PENTOMINO))
    on_the_edit = []
    user.document.revised.connect(
        lambda: on_the_edit.append((user.life.fate_preview.fate, user.panels.outcome.sentence.isEnabled()))
    )
    user.press("Ctrl+Z")
    assert on_the_edit == [(None, False)]
    assert user.panels.outcome.sentence.isEnabled()
    assert "1,103" not in user.panels.outcome.sentence.text()


def test_the_outcome_follows_a_piece_in_hand(user):
    user.draw(points(BLOCK))
    user.paste("bo$2bo$3o!")
    user.hover((10, 10))
    assert sorted(census(user)) == ["1 × Block", "1 × Glider"]
    user.hover((-6, -6))
    assert "1 × Glider" not in census(user)
    user.press("Esc")
    assert census(user) == ["1 × Block"]


def test_the_ghost_shows_the_end_or_a_chosen_generation(user):
    colours = user.life.services.theme.colours
    user.draw(points("** / *."))
    assert is_outlined(user, (1, 1), colours.ghost)
    user.draw(points(GLIDER, at=(5, 5)))
    user.fill_in(user.panels.outcome.ghost, "12")
    assert cell_set(user.life.fate_preview.ghost) == points(BLOCK) | points(GLIDER, at=(8, 8))
    user.press("F6")
    assert not is_outlined(user, (1, 1), colours.ghost)
    assert "off" in user.panels.outcome.sentence.text()


def test_the_ghost_of_a_gun_shows_its_stream(user):
    user.stamp("gosper", at=(0, 0))
    assert "period 30" in user.panels.outcome.sentence.text()
    assert user.life.fate_preview.ghost.population == 36 + 20 * 5


def test_the_ghost_of_a_gun_keeps_in_phase_with_it(user):
    user.stamp("gosper", at=(0, 0))
    user.player.go_to(47)
    user.settle()
    ghost = user.life.fate_preview.ghost
    assert user.universe.generation == 47 and ghost.population > 100
    assert not user.universe.live - ghost


def test_what_was_learnt_outlasts_the_switches(user, monkeypatch):
    monkeypatch.setattr("lifestudio.analysis.fate.WORK_PER_EFFORT", 20_000)
    outcome = user.panels.outcome
    user.window.documents.add(Design(classic("highlife-replicator")))
    user.settle()
    first = outcome.sentence.text()
    user.click(outcome.go_button)
    further = outcome.sentence.text()
    assert further != first and further.startswith("Not settled")
    monkeypatch.setattr(analysis, "fate_of", None)
    user.click(outcome.selection_only)
    user.click(outcome.selection_only)
    user.press("F6", "F6")
    assert outcome.sentence.text() == further


def test_a_second_fit_takes_in_the_ghost(user):
    user.draw(points(R_PENTOMINO))
    ash = user.life.fate_preview.fate.ash.bounds
    user.press("F")
    assert not user.canvas.camera.visible.encloses(ash)
    user.press("F")
    assert user.canvas.camera.visible.encloses(ash)


def test_the_selection_alone(user):
    user.draw(points(GLIDER) | points(BLOCK, at=(8, 8)))
    user.click(user.panels.outcome.selection_only)
    user.press("F3")
    user.drag((1, 0))
    assert "c/4 diagonal" in user.panels.outcome.sentence.text()


def test_an_object_without_a_name_is_described_and_can_be_copied(user):
    user.paste("2o$o$bo$2bo$3bo$4bo$5bo$4b2o!", at=(0, 0))
    user.press("Ctrl+Shift+F6")
    assert QGuiApplication.clipboard().text() == "A still life.\t1 × Still life of 10 cells\n"


def opened(user, folder, design):
    save(Design(design), folder / "circuit.rle")
    user.open(folder / "circuit.rle")
    return census(user)


def test_a_wrecked_reflector_is_the_first_line_and_is_marked(user, tmp_path):
    assert opened(user, tmp_path, gun_and_buckaroo())[:2] == [
        "Nothing is destroyed.",
        "A glider every 30 generations, north-east",
    ]
    assert opened(user, tmp_path, off_by("buckaroo", 0, 1))[0] == "Destroyed: Buckaroo, at generation 7."
    assert user.panels.outcome.summary.startswith("Destroyed")
    user.click_row(user.panels.outcome.census, 0)
    cell = tuple(user.life.fate_preview.highlighted.cells.points().tolist()[0])
    assert user.colour_at(cell) == user.life.theme.colours.warning


def test_pointing_at_a_line_shows_where_an_open_loop_loses_its_glider(user, tmp_path):
    lines, rows = opened(user, tmp_path, snark_loop(30, snarks=3)), user.panels.outcome.census
    line = rows.item(next(number for number, text in enumerate(lines) if text.startswith("Out:")))
    rows.scrollToItem(line)
    QTest.mouseMove(rows.viewport(), rows.visualItemRect(line).center())
    assert user.life.fate_preview.pointed_at.leaving[0].course.direction == (-1, -1)


def test_the_objects_of_a_row_are_selected_where_they_will_be(user):
    user.draw(points(R_PENTOMINO))
    rows = user.panels.outcome.census
    assert [finding.row.apgcode for finding in rows.findings][:2] == ["xs4_33", "xq4_153"]
    user.right_click(rows.viewport(), rows.visualItemRect(rows.item(1)).center())
    user.pick("Select These Objects")
    assert user.universe.generation == 1103
    assert user.life.active.sheet.selection_alone().population == 6 * 5


def test_the_area_touched_comes_when_it_is_asked_for(user):
    user.draw(points(R_PENTOMINO))
    user.click(user.panels.outcome.touched)
    assert user.life.fate_preview.fate.touched == analysis.fate_of(user.universe, touched=True).touched


def test_lidka_settles_unasked(user):
    user.window.documents.add(Design(classic("lidka")))
    wait_until(lambda: "29,055" in user.panels.outcome.sentence.text())


def test_rabbits_settle_unasked_even_if_the_tiles_come_late(user, monkeypatch):
    is_awaited, has_come, sentence = Event(), Event(), user.panels.outcome.sentence
    monkeypatch.setattr("lifestudio.analysis.fate.WORK_PER_EFFORT", 100_000)
    monkeypatch.setattr(analysis.ASH, "is_ready", has_come.is_set)
    monkeypatch.setattr(analysis.ASH, "wait", lambda progress: (is_awaited.set(), has_come.wait(20)))
    user.window.documents.add(Design(classic("rabbits")))
    wait_until(lambda: is_awaited.is_set() and "Working it out" in sentence.text())
    has_come.set()
    wait_until(lambda: "17,331" in sentence.text())
