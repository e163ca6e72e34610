from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from lifestudio import advance
from tests.pictures import ACORN, BLINKER, GLIDER, R_PENTOMINO, cell_set, picture, points, universe
from tests.ui.driver import wait_until


def test_the_acorn_runs_to_633_cells(user):
    user.draw(points(ACORN))
    user.go_to("5,206")
    assert user.status.startswith("Population 633")
    assert user.life.run_bar.field.text() == "5,206"
    assert "Save writes the design: generation 0" in user.status
    assert user.canvas.hasFocus()


def test_a_glider_is_not_lost_at_a_hidden_edge(user):
    user.draw(points(GLIDER))
    user.press("T")
    user.go_to(4000)
    assert user.cells == points(GLIDER, at=(1000, 1000))
    assert user.canvas.camera.visible.holds((1001, 1001))


def test_every_step_counts_however_fast_the_keys_come(user):
    user.draw(points(R_PENTOMINO))
    user.press(*["Space"] * 20, "\\", *["Backspace"] * 3)
    assert user.universe == advance(universe(R_PENTOMINO), 117)
    user.press("R", "Backspace")
    assert user.universe == universe(R_PENTOMINO)
    assert "begins with the design" in user.banner


def test_a_blinker_turns_at_once_after_clear_and_undo(user):
    user.draw(points(BLINKER))
    user.press("Ctrl+Del", "Ctrl+Z", "Space")
    assert picture(user.universe) == "* / * / *"


def test_an_edit_makes_that_generation_the_design(user):
    user.draw(points(GLIDER))
    user.go_to(8)
    user.draw({(-5, -5)})
    assert "Generation 8 is now the design" in user.status
    user.press("Space", "R")
    assert (user.universe.generation, user.universe.population) == (8, 6)
    user.press("R")
    assert user.universe == universe(GLIDER)
    assert "without what was edited at generation 8. Undo (Ctrl+Z) brings that back" in user.banner
    user.press("Ctrl+Z")
    assert (user.universe.generation, user.universe.population) == (8, 6)
    user.press("Ctrl+Z")
    assert user.universe == advance(universe(GLIDER), 8)
    assert user.document.state.design.universe == universe(GLIDER)


def test_closing_while_running_never_brings_the_old_pattern_back(user):
    user.draw(points(ACORN))
    user.press(*["+"] * 12, "Return")
    wait_until(lambda: user.universe.generation > 100)
    user.press("Ctrl+W")
    user.answer("Don’t Save")
    assert (user.cells, user.universe.generation, user.player.is_running) == (set(), 0, False)


def test_stop_holds_an_exploding_pattern_where_it_showed(user):
    user.fill_in(user.panels.rule.field, "B2/S")
    user.draw({(0, 0), (1, 0)})
    user.press(*["+"] * 12, "Return")
    wait_until(lambda: user.universe.generation > 300)
    user.press("Return", settle=False)
    stopped_at = user.universe.generation
    user.settle()
    assert user.universe.generation == stopped_at


def test_a_long_jump_shows_progress_and_can_be_cancelled(user):
    user.press("F6")
    user.fill_in(user.panels.rule.field, "B2/S")
    user.draw({(0, 0), (1, 0), (1, 2)})
    user.press("Shift+N", "9", "^", "9", "Return", settle=False)
    wait_until(user.life.activity.isVisible)
    user.click(user.life.activity.cancel_button)
    assert (user.universe.generation, user.life.activity.isVisible()) == (0, False)


def test_a_pattern_that_leaves_the_coordinates_stops_with_a_message(user):
    user.draw(points(GLIDER))
    user.go_to("2^70")
    assert "2^60" in user.banner
    assert user.document.state.design.universe == universe(GLIDER)


def test_a_generation_that_is_no_number_is_explained(user):
    user.go_to("12,5")
    assert "“12,5” is not a whole number" in user.banner


def test_the_slider_and_the_plot_go_back_over_the_run(user):
    user.draw(points(ACORN))
    user.go_to(1000)
    slider = user.life.run_bar.timeline
    for action, x in ("press", slider.width() - 5), ("move", slider.width() // 2), ("release", slider.width() // 2):
        user.mouse(action, slider, QPoint(x, slider.height() // 2))
    user.settle()
    assert 450 < user.universe.generation < 550
    assert user.universe == advance(universe(ACORN), user.universe.generation)
    user.press("Shift+P")
    plot = user.panels.population.plot
    plot.repaint()
    user.click(plot, QPoint(round(plot.position_of(800)), 10))
    assert abs(user.universe.generation - 800) <= 2
    user.right_click(plot, QPoint(round(plot.position_of(100)), 10))
    user.settle()
    assert abs(user.universe.generation - 800) <= 2


def test_trails_mark_where_a_glider_has_been(user):
    user.draw(points(GLIDER))
    user.press("H")
    user.go_to(20)
    assert cell_set(user.life.trails.query.answer.cells) == set().union(
        *(cell_set(advance(universe(GLIDER), n)) for n in range(21))
    )
    user.press("R")
    assert cell_set(user.life.trails.query.answer.cells) == points(GLIDER)


def test_keys_work_after_a_click_on_a_panel_but_not_while_typing(user):
    user.draw(points(BLINKER))
    user.click(user.panels.rule.toggles[False, 8])
    user.press("Space")
    assert (user.universe.generation, str(user.universe.rule)) == (1, "B38/S23")
    user.click(user.panels.notes.field)
    user.type("r f\n-")
    assert (user.universe.generation, user.panels.notes.field.toPlainText()) == (1, "r f\n-")
    user.press("Esc")
    user.press("Space")
    assert user.universe.generation == 2


def test_a_control_reached_by_tab_keeps_its_keys(user):
    user.click(user.panels.rule.field)
    while not user.panels.rule.toggles[False, 6].hasFocus():
        user.press("Tab")
    user.press("Space")
    assert (user.universe.generation, str(user.universe.rule)) == (0, "B36/S23")


def test_timed_runs_are_kept_in_a_table_that_can_be_copied(user):
    user.draw(points(R_PENTOMINO))
    timing = user.panels.timing
    user.fill_in(timing.count, "1103")
    user.choose(user.panels.topology.kind, "Torus")
    user.press("Ctrl+T")
    user.click(timing.copy_button)
    heading, plane, torus = (line.split("\t") for line in QGuiApplication.clipboard().text().splitlines())
    plane, torus = (dict(zip(heading, line, strict=True)) for line in (plane, torus))
    assert (plane["Topology"], plane["Population"], plane["Generations"]) == ("Plane", "116", "1103")
    assert int(torus["Population"]) == advance(user.universe, 1103).population
    assert 0 < float(torus["Fastest"]) <= float(torus["Seconds"]) <= float(torus["Slowest"])
    assert user.universe.generation == 0


def test_a_pattern_too_large_to_list_is_drawn_edited_undone_and_saved(user, tmp_path):
    user.fill_in(user.panels.rule.field, "B12345678/S012345678")
    user.draw({(0, 0)})
    user.go_to("2^20")
    square = user.universe
    assert square.population == (2**21 + 1) ** 2
    user.draw({(3, 3)})
    user.save_as(tmp_path / "square.mc")
    user.press("F")
    assert user.colour_at((0, 0)) == user.life.services.theme.colours.cell
    user.press("Ctrl+Z")
    assert user.universe == square
    user.open(tmp_path / "square.mc")
    assert user.universe == square
    user.press("Ctrl+W")
    user.answer("Don’t Save")
    user.press("Ctrl+Shift+T")
    assert cell_set(square.live - user.universe.live) == {(3, 3)}


def test_a_click_on_the_timeline_goes_there(user):
    user.draw(points(GLIDER))
    user.go_to(1000)
    slider = user.life.run_bar.timeline
    user.click(slider, QPoint(slider.width() // 4, slider.height() // 2))
    assert 230 < user.universe.generation < 270


def test_the_plot_has_every_generation_and_the_true_peak_after_a_jump_and_an_undo(user):
    user.draw(points(R_PENTOMINO))
    user.press("Shift+P", "End")
    user.draw({(-9, -9)})
    user.press("Ctrl+Z")
    wait_until(lambda: not user.player.series.samples)
    assert (len(user.player.series.unbroken), user.panels.population.plot.peak_text) == (1104, "319")


def test_a_peak_among_samples_is_only_a_lower_bound(user):
    user.draw(points(GLIDER))
    user.go_to("10^18")
    assert user.panels.population.plot.peak_text == "≥ 5"


def test_trails_give_up_on_a_run_that_is_out_of_reach_and_come_back_with_it(user):
    user.draw(points(GLIDER))
    user.press("H")
    user.go_to("10^18")
    assert "The trails stop at generation" in user.banner
    user.go_to(4)
    assert user.life.trails.query.answer.generation == 4
