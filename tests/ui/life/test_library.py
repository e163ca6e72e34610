import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from lifestudio import Design, advance, formats
from tests.analysis.specimens import classic
from tests.library.shelves import GLIDER, KRAKE, folder_of, zip_of
from tests.pictures import R_PENTOMINO, points
from tests.ui.driver import LEFT, PLAIN, wait_until

pytestmark = pytest.mark.usefixtures("warm_children")


def listed(user):
    return [row.name for row in user.panels.library.model.rows]


def add(user, command, path):
    user.menu(command)
    user.choose_file(path)


def test_a_pattern_is_dragged_from_the_library(user):
    library = user.panels.library
    user.choose(library.category, "Spaceships")
    start = library.list.visualRect(library.model.index(0)).center()
    user.mouse("move", library.list.viewport(), start)
    user.mouse("press", library.list.viewport(), start)
    user.at_cell("move", (4, 4))
    user.at_cell("release", (4, 4))
    user.settle()
    assert (user.universe.population, user.universe.bounds) == (5, (3, 3, 3, 3))


def test_a_library_pattern_opens_as_a_copy(user):
    user.press("Ctrl+F")
    user.type("acorn")
    user.click_row(user.panels.library.list, 0)
    user.click(user.panels.library.open_button)
    assert (user.title, user.universe.population) == ("Acorn — Life Studio", 7)
    assert user.document.file is None


def test_a_selection_becomes_a_stamp_that_the_next_start_still_has(launch):
    user = launch()
    user.draw(points(R_PENTOMINO))
    user.press("Ctrl+A")
    user.menu("save_stamp")
    user.dialog(QInputDialog)
    user.type("mine/<b>\n")
    later = launch()
    later.choose(later.panels.library.category, "My stamps")
    wait_until(lambda: later.panels.library.model.rows)
    later.click_row(later.panels.library.list, 0)
    later.drag((1, 1))
    assert later.cells == points(R_PENTOMINO)


def test_the_library_is_browsed_by_keyboard(user):
    user.press("Ctrl+F")
    user.type("weight")
    user.press("Down", "Down", "Return")
    user.press("D")
    assert "Middleweight" in user.panels.outcome.sentence.text()


def test_a_users_folder_may_hold_unreadable_files(user, tmp_path):
    add(user, "add_folder", folder_of(tmp_path / "collection", {"a.lif": b"\0\xff?", "b.RLE": KRAKE}))
    model = user.panels.library.model
    wait_until(lambda: model.index(0).data(Qt.ForegroundRole))
    assert listed(user) == ["a", "Krake <b>"]
    assert "a.lif" in model.index(0).data(Qt.ToolTipRole)
    assert "Krake &lt;b&gt;<br>b.RLE<br>A still life.<br>Population: 13" in model.index(1).data(Qt.ToolTipRole)
    user.press("Ctrl+F")
    user.type("acorn")
    assert listed(user)[0] == "Acorn"
    user.choose(user.panels.library.category, "collection")
    user.click(user.panels.library.remove_button)
    user.fill_in(user.panels.library.search, "krake")
    assert listed(user) == []


def test_a_zip_is_browsed_and_its_members_are_stamped_and_open_as_copies(user, tmp_path):
    add(user, "add_zip", zip_of(tmp_path / "all.zip", {"still/k.rle": KRAKE, "g.rle": GLIDER}))
    library = user.panels.library
    assert listed(user) == ["still", "Glider"]
    QTest.mouseDClick(
        user.window.windowHandle(),
        LEFT,
        PLAIN,
        library.list.mapTo(user.window, library.list.visualRect(library.model.index(0)).center()),
    )
    assert listed(user) == ["still", "Krake <b>"]
    user.click_row(library.list, 1)
    user.drag((0, 0))
    assert user.universe.population == 13
    user.click(library.open_button)
    assert (user.title, user.document.file) == ("Krake <b> — Life Studio", None)
    user.click_row(library.list, 0)
    user.fill_in(library.search, "c/4")
    assert listed(user) == ["Glider"]


def test_a_zip_that_has_gone_says_so(launch, preferences, tmp_path):
    preferences.set_paths("library_folders", [tmp_path / "gone.zip"])
    user = launch()
    user.choose(user.panels.library.category, "gone.zip")
    assert "not there" in user.panels.library.list.when_empty


def test_the_census_takes_names_from_the_users_files(user, tmp_path):
    user.paste(KRAKE, at=(0, 0))
    user.press("Esc")
    census = user.panels.outcome.census
    wait_until(lambda: census.count() and census.item(0).text() == "1 × Still life of 13 cells")
    add(user, "add_folder", folder_of(tmp_path / "collection", {"k.rle": KRAKE}))
    assert census.item(0).text() == "1 × Krake <b>"


def test_the_selection_is_named_and_its_files_are_listed(user):
    library = user.panels.library
    user.press("Ctrl+Shift+F")
    assert "Nothing is selected" in user.banner
    user.paste(formats.write_text(Design(advance(classic("pentadecathlon"), 7)), formats.RLE), at=(0, 0))
    user.press("Ctrl+A", "Ctrl+Shift+F")
    assert (library.answer.name.text(), listed(user)[0]) == ("Pentadecathlon", "Pentadecathlon")
    assert "period 15" in library.answer.details.text() and "Block" not in listed(user)
    user.click(library.answer.close_button)
    assert "Block" in listed(user) and not library.answer.isVisible()


@pytest.mark.parametrize("warm_children", [False], indirect=True)
def test_indexing_is_stopped_and_taken_up_again_but_not_by_escape(user, tmp_path):
    progress = user.panels.library.progress
    user.life.library.add([folder_of(tmp_path / "collection", {f"{number}.rle": GLIDER for number in range(40)})])
    wait_until(progress.isVisible)
    user.press("Esc", settle=False)
    assert progress.button.text() == "Stop"
    user.click(progress.button)
    assert (progress.count.text(), progress.button.text()) == ("Indexed: 0 of 40", "Go On")
    user.click(progress.button)
    assert not progress.isVisible()
