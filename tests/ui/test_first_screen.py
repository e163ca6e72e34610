import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu, QToolButton

from lifestudio import Design, Universe
from lifestudio.ui.settings.text import as_tooltip
from tests import naive
from tests.pictures import BLINKER, R_PENTOMINO, cell_set, points
from tests.ui.driver import wait_until

TALL = "#N Pole\n#C <b>Count</b> the blinkers.\n#C Then run it.\nx = 1, y = 30\n" + "o$" * 29 + "o!\n"


def test_a_files_notes_show_above_the_whole_pattern_until_they_are_put_away(user, tmp_path):
    strip = user.life.notes_strip
    (tmp_path / "pole.rle").write_text(TALL)
    user.open(tmp_path / "pole.rle")
    assert (strip.title.text(), strip.text.text()) == ("Pole", "<b>Count</b> the blinkers.\nThen run it.")
    assert strip.text.visibleRegion().boundingRect() == strip.text.rect()
    assert all(map(user.canvas.camera.visible.holds, user.cells))
    user.press("Ctrl+N")
    assert not strip.isVisible()
    user.press("Ctrl+Shift+Tab")
    assert strip.isVisible()
    user.click(strip.close_button)
    user.press("Ctrl+Tab", "Ctrl+Shift+Tab")
    assert not strip.isVisible()
    assert not user.document.is_modified


def test_writing_notes_does_not_move_the_canvas(user):
    user.draw(points(BLINKER))
    user.click(user.panels.notes.field)
    user.type("A blinker")
    user.press("Esc")
    assert user.document.state.design.comments == ("A blinker",)
    assert not user.life.notes_strip.isVisible()


def test_the_library_opens_on_the_block_the_blinker_and_the_glider(user):
    assert [row.name for row in user.panels.library.model.rows[:3]] == ["Block", "Blinker", "Glider"]


def test_what_does_not_apply_takes_no_room(user):
    census, topology = user.panels.outcome.census, user.panels.topology
    assert not any(part.isVisible() for part in (census, topology.columns, user.panels.timing.bars))
    assert (topology.kind.count(), topology.kind.itemText(5)) == (6, "More…")
    user.draw(points(BLINKER))
    user.choose(topology.kind, "Sphere")
    assert str(user.universe.topology) == "sphere:64"
    assert census.isVisible()
    assert topology.columns.isVisible()
    user.press("Ctrl+Del")
    assert not census.isVisible()


def test_one_click_times_the_design_in_each_finite_topology(user):
    user.draw(points(R_PENTOMINO))
    user.choose(user.panels.topology.kind, "Torus")
    timing, design = user.panels.timing, user.universe
    user.fill_in(user.panels.topology.columns, "9")
    user.fill_in(user.panels.topology.rows, "8")
    user.fill_in(timing.count, "20")
    user.click(timing.clear_button)
    user.click(timing.each_button)
    names = [timing.bars.item(row).text() for row in range(timing.bars.count())]
    assert (names[:4], len(names)) == (["Box 9 × 8", "Frame 9 × 8", "Cylinder 9 × 8", "Torus 9 × 8"], 8)
    for one, kind in zip(timing.timings, ["box", "frame", "cylinder", "torus", "klein"], strict=False):
        start = Universe.from_cells(sorted(cell_set(design)), "B3/S23", f"{kind}:9x8")
        assert one.population == len(naive.states_after(start, 20))
    assert str(user.universe.topology) == "torus:9x8"


def test_a_pattern_far_out_on_the_plane_is_timed_whole(user):
    user.window.documents.add(Design(Universe.from_cells(points(BLINKER, at=(500, 0)) | points(BLINKER, at=(600, 0)))))
    user.menu("time_worlds")
    assert [one.population for one in user.panels.timing.timings] == [6] * 8


@pytest.fixture(params=["en", "fr"])
def newcomer(request, launch, preferences):
    preferences.set("language", request.param)
    return launch()


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def menus_under(widget):
    for action in widget.actions():
        if menu := QMenu.menuInAction(action):
            yield from (menu, *menus_under(menu))


def test_both_tabs_open_with_few_icons_short_menus_and_a_large_canvas(newcomer):
    window = newcomer.window
    for tabs in (window.tab_row.experiments, window.tab_row.designs):
        newcomer.click(tabs)
        editor = window.editor
        buttons = [button for button in window.findChildren(QToolButton) if button.isVisible()]
        icons = [one for one in buttons if not one.icon().isNull() and one.toolButtonStyle() == Qt.ToolButtonIconOnly]
        assert 5 < len(icons) <= 14
        rows = [sum(not action.isSeparator() for action in menu.actions()) for menu in menus_under(window.menu_bar)]
        assert len(rows) > 6
        assert max(rows) <= 20
        assert (window.width(), window.height()) == (1280, 720)
        assert editor.canvas.width() * editor.canvas.height() >= 0.55 * 1280 * 720
        assert all(map(is_whole, (editor.run_bar.run_button, editor.run_bar.step_button, editor.run_bar.time_button)))


def test_six_timings_are_in_sight_with_the_rest_of_the_column(newcomer):
    timing, width = newcomer.panels.timing, newcomer.canvas.width()
    newcomer.draw(points(R_PENTOMINO))
    newcomer.choose(newcomer.panels.topology.kind, newcomer.panels.topology.kind.itemText(4))
    for _ in range(6):
        newcomer.click(newcomer.life.run_bar.time_button)
    assert timing.bars.count() == 6
    assert timing.bars.viewport().rect().contains(timing.bars.visualItemRect(timing.bars.item(0)))
    assert all(map(is_whole, (timing.bars.viewport(), timing.copy_button, newcomer.panels.topology.kind)))
    assert newcomer.canvas.width() == width
    assert all(panel.height() >= panel.minimumSizeHint().height() for panel in (timing, newcomer.panels.outcome))


@pytest.mark.parametrize("size", [(1152, 648), (1024, 600)])
def test_in_a_low_window_other_panels_fold_so_that_the_column_need_not_scroll(newcomer, size):
    newcomer.window.resize(*size)
    newcomer.draw(points(R_PENTOMINO))
    newcomer.choose(newcomer.panels.topology.kind, newcomer.panels.topology.kind.itemText(4))
    sections = newcomer.life.panel_area.sections
    for button in newcomer.life.run_bar.time_button, newcomer.panels.timing.each_button:
        newcomer.click(button)
        assert all(map(is_whole, sections.values()))
    assert newcomer.panels.timing.isVisible()
    assert newcomer.panels.outcome.isVisible() == (size == (1152, 648))
    for name in "rule", "notes":
        newcomer.click(sections[name].heading)
        assert sections[name].heading.isChecked()
        assert all(map(is_whole, sections.values()))


def test_a_short_tooltip_stays_on_one_line_and_a_long_one_folds(qapp):
    tips = "x", "66 cellules, 11 × 21 <b>", "The design runs the same. " * 9
    least, short, long = (QLabel(as_tooltip(tip), wordWrap=True).sizeHint().height() for tip in tips)
    assert least == short < long


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_menus_edge_and_separators_can_be_seen(launch, preferences, theme):
    preferences.set("theme", theme)
    window = launch().window
    menu = next(menus_under(window.menu_bar))
    picture = menu.grab().toImage()
    line = menu.actionGeometry(next(action for action in menu.actions() if action.isSeparator()))
    across = [picture.pixelColor(line.center().x(), y) for y in range(line.top(), line.bottom() + 1)]
    border = window.editor.canvas.theme.colours.border
    assert (picture.pixelColor(0, picture.height() // 2), border in across) == (border, True)


def test_a_bar_is_named_by_what_tells_it_from_the_others(user):
    timing = user.panels.timing
    user.draw(points(BLINKER))
    user.press("Ctrl+T")
    user.choose(user.panels.rule.presets, "HighLife")
    user.fill_in(timing.count, "10")
    assert [timing.bars.item(row).text() for row in (0, 1)] == ["B3/S23, 1,000 gen.", "B36/S23, 10 gen."]


def tool_button(user, name):
    return next(one for one in user.life.tool_bar.findChildren(QToolButton) if one.accessibleName() == name)


def test_the_eraser_only_erases_and_a_shared_button_keeps_its_last_tool(user):
    user.drag((0, 0), (4, 0))
    user.click(tool_button(user, "Eraser"))
    user.drag((-2, 0), (1, 0))
    assert user.cells == {(2, 0), (3, 0), (4, 0)}
    user.press("F8", "F2")
    user.click(tool_button(user, "Rectangle"))
    user.drag((0, 2), (2, 4))
    assert user.universe.population == 3 + 8


def test_zoom_has_buttons_and_the_usual_keys(user):
    line = user.life.status_line
    user.click(line.zoom_in)
    assert line.scale.text() == "24 px/cell"
    user.press("Ctrl+-", "Ctrl+-")
    user.click(line.zoom_out)
    assert user.canvas.camera.zoom == 8
    user.press("Ctrl++", "Ctrl+=")
    assert user.canvas.camera.zoom == 16


def test_a_finite_world_counts_rows_and_columns_from_its_top_left(user):
    user.hover((0, 0))
    assert "row" not in user.status
    user.window.documents.add(Design(Universe.from_cells([], "B3/S23", "frame:9x6")))
    for cell, place in ((-4, -3), "row 0, column 0"), ((4, 1), "row 4, column 8"):
        user.hover(cell)
        assert place in user.status
    user.hover((5, 1))
    assert "row" not in user.status


def test_presenting_leaves_the_canvas_and_the_run_bar_and_gives_the_rest_back(user):
    user.draw(points(BLINKER))
    life, size, text = user.life, user.canvas.size(), user.life.run_bar.field.fontMetrics().height()
    user.press("F11")
    assert user.window.isFullScreen()
    assert not any(part.isVisible() for part in (life.tool_bar, user.panels.rule, user.window.tab_row))
    assert life.run_bar.field.fontMetrics().height() > 1.5 * text
    assert user.canvas.camera.zoom >= 64
    user.press("Space")
    assert user.universe.generation == 1
    user.press("Ctrl+2")
    assert not user.window.wolfram.tool_bar.isVisible()
    user.press("Ctrl+1", "Ctrl+F")
    wait_until(lambda: user.canvas.size() == size)
    assert user.panels.library.search.isVisible()
    assert not user.window.isFullScreen()
    assert life.run_bar.field.fontMetrics().height() == text


def test_quitting_while_presenting_starts_the_next_time_as_usual(launch):
    user = launch()
    sizes = user.life.panel_area.sizes()
    user.press("F11", "Ctrl+Q")
    assert launch().life.panel_area.sizes() == sizes


def test_help_states_the_rules_and_opens_the_tutorial(user):
    user.menu("rules")
    assert "exactly 3 live neighbours" in user.answer("OK")
    user.menu("tutorial")
    assert user.window.tutorial.isVisible()
    assert "Draw a glider" in user.window.tutorial.toPlainText()
    covered, canvas = user.window.tutorial.frameGeometry(), user.canvas
    assert not covered.contains(canvas.mapToGlobal(canvas.rect().center()))
    assert covered.top() >= user.life.tool_bar.mapToGlobal(user.life.tool_bar.rect().center()).y()


def test_ctrl_and_a_digit_works_as_an_azerty_keyboard_sends_it(user):
    user.press("Ctrl+É")
    assert user.window.editor is user.window.wolfram
    user.press("Ctrl+&")
    user.choose(user.panels.topology.kind, "Box")
    user.press("Ctrl+(")
    assert user.universe.population > 1000
