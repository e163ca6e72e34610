import ast

import pytest
from PySide6.QtGui import QGuiApplication

from tests.library.shelves import folder_of
from tests.pictures import BLOCK, GLIDER, points
from tests.ui.driver import wait_until

pytestmark = pytest.mark.usefixtures("warm_children")

MANY = "#N Ship\nx = 3, y = 3\nbo$2bo$3o!\n#N Still\nx = 2, y = 2\n2o$2o!\nx = 3, y = 1\n3o!\n"
GRID = "0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0\n0 0 0 0 0\n"


def listed(user):
    return [row.name for row in user.panels.library.model.rows]


def opened(user, tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    user.open(tmp_path / "a.txt")


def copied(user, command):
    user.menu(command)
    return QGuiApplication.clipboard().text()


def test_a_file_of_many_opens_at_the_first_and_lists_them_all(user, tmp_path):
    opened(user, tmp_path, MANY)
    panel = user.panels.library
    assert (user.cells, listed(user), "of the 3" in user.banner) == (points(GLIDER), ["1. Ship", "2. Still", "3"], True)
    user.fill_in(panel.search, "still")
    user.press("Escape")
    user.click_row(panel.list, 0)
    user.click(panel.open_button)
    assert (user.cells, user.document.file) == (points(BLOCK), None)
    user.click(panel.remove_button)
    assert panel.category.findText("a.txt") == -1


def test_a_pasted_trace_is_listed_by_its_headings(user):
    QGuiApplication.clipboard().setText("Step 0\n...\n***\n...\nStep 1\n.*.\n.*.\n.*.\n")
    user.menu("open_clipboard")
    assert listed(user) == ["1. Step 0", "2. Step 1"]


def test_a_file_of_many_is_a_subfolder_of_the_library(launch, tmp_path):
    user = launch()
    user.menu("add_folder")
    user.choose_file(folder_of(tmp_path / "mine", {"many.rle": MANY}))
    for one in user, None:
        user = one or launch()
        user.choose(user.panels.library.category, "mine")
        user.settle()
        assert listed(user) == ["many.rle"]
        user.click_row(user.panels.library.list, 0)
        assert listed(user) == ["many.rle", "Ship", "Still", "3"]
        assert user.panels.library.model.rows[3].facts.period == 2


def test_a_list_of_apgcodes_is_added_as_a_collection(user, tmp_path):
    (tmp_path / "census.csv").write_text("apgcode,count\nxs4_33,9\nxq4_153,2\n")
    user.menu("add_zip")
    user.choose_file(tmp_path / "census.csv")
    wait_until(lambda: listed(user) == ["1. xs4_33", "2. xq4_153"])


def test_a_grid_fills_a_world_of_its_size_and_is_copied_back_whole(user, tmp_path):
    opened(user, tmp_path, GRID)
    assert copied(user, "copy_digits") == GRID
    panel = user.panels.topology
    user.choose(panel.kind, "Torus")
    user.fill_in(panel.columns, "5")
    user.fill_in(panel.rows, "4")
    assert (user.cells, copied(user, "copy_digits")) == (points(GLIDER, (-2, -2)), GRID)


@pytest.mark.parametrize(("answer", "population"), [("Keep It So", 10), ("Read It the Other Way", 5)])
def test_generations_with_nothing_between_them_are_offered_as_such(user, tmp_path, answer, population):
    opened(user, tmp_path, whole := GRID + "0 0 0 0 0\n1 0 1 0 0\n0 1 1 0 0\n0 1 0 0 0\n")
    assert len(user.dialog().buttons()) == 2
    assert "2 generations of 5 × 4 cells" in user.answer(answer)
    assert "tall grid" not in user.banner
    assert (len(user.cells), copied(user, "copy_digits")) == (population, GRID if population == 5 else whole)
    user.paste(whole)
    assert "tall grid" in user.banner


def test_any_generation_or_selection_is_copied_as_a_grid(user):
    user.draw(points("***"))
    user.press("Space")
    assert ast.literal_eval(copied(user, "copy_list")) == [[True], [True], [True]]
    user.press("F4")
    user.drag((0, -1), (3, 0))
    assert copied(user, "copy_stars") == ".*..\n.*..\n"
