from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QScrollBar,
)

from tests.pictures import GLIDER, picture, points


def lit(user):
    toggles = user.panels.rule.toggles
    return tuple("".join(str(n) for n in range(9) if toggles[alive, n].isChecked()) for alive in (False, True))


def test_preset_toggles_and_text_stay_in_step(user):
    panel = user.panels.rule
    user.choose(panel.presets, "HighLife")
    assert (panel.field.text(), lit(user)) == ("B36/S23", ("36", "23"))
    user.click(panel.toggles[False, 6])
    assert (panel.field.text(), panel.presets.currentText()) == ("B3/S23", "Life")
    user.fill_in(panel.field, "23/23")
    assert (panel.presets.currentText(), lit(user)) == ("Birth on 2 or 3", ("23", "23"))
    user.choose(panel.neighbourhood, "6")
    assert (panel.field.text(), panel.toggles[True, 7].isEnabled()) == ("B23/S23H", False)
    user.fill_in(panel.field, "b2-a/s12")
    assert (panel.toggles[False, 2].text(), str(user.universe.rule)) == ("2*", "B2-a/S12")


def test_undo_brings_back_the_rule_the_panel_and_the_cells(user):
    user.draw(points(GLIDER))
    user.choose(user.panels.rule.presets, "Seeds")
    user.press("Space", "Ctrl+Z")
    assert (user.panels.rule.field.text(), lit(user), user.cells) == ("B3/S23", ("3", "23"), points(GLIDER))


def test_a_bad_rule_is_explained_beside_the_field(user):
    panel = user.panels.rule
    user.fill_in(panel.field, "B9/S<b>")
    assert "B9/S<b>" in panel.problem.text()
    user.click(panel.toggles[False, 0])
    assert "finite world" in panel.problem.text()
    assert (str(user.universe.rule), lit(user)) == ("B3/S23", ("3", "23"))


def test_the_user_is_asked_before_a_smaller_world_cuts_cells_off(user):
    panel = user.panels.topology
    user.choose(user.panels.rule.presets, "Maze")
    user.drag((0, 0), (9, 0))
    user.choose(panel.kind, "Box")
    user.fill_in(panel.columns, "12")
    assert "4 live cells" in user.answer("Cancel")
    assert (str(user.universe.topology), panel.columns.value()) == ("box:64x48", 64)
    user.fill_in(panel.columns, "12")
    user.answer("Cut Off")
    assert (user.universe.population, str(user.universe.rule)) == (6, "B3/S12345")
    user.press("Ctrl+Z")
    user.fill_in(panel.columns, "12")
    user.answer("Centre the Pattern")
    assert (picture(user.universe), str(user.universe.topology)) == ("*" * 10, "box:12x48")


def test_too_large_a_world_names_the_limit(user):
    panel = user.panels.topology
    user.choose(panel.kind, "Torus")
    user.fill_in(panel.columns, "100000")
    user.fill_in(panel.rows, "100000")
    assert "limit is 1,073,741,824" in panel.problem.text()
    assert str(user.universe.topology) == "torus:100000x48"


def test_notes_are_undone_like_any_edit(user):
    user.click(user.panels.notes.field)
    user.type("A <b>glider</b>\nà voir")
    user.draw({(0, 0)})
    assert user.document.state.design.comments == ("A <b>glider</b>", "à voir")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (user.panels.notes.field.toPlainText(), user.cells) == ("", set())


def test_every_control_has_a_tooltip_and_an_accessible_name(user):
    kinds = QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit
    holders = [
        *user.life.panels.values(),
        *user.life.options.values(),
        user.life.run_bar,
        *user.window.wolfram.panels.values(),
    ]
    controls = [control for holder in holders for kind in kinds for control in holder.findChildren(kind)]
    ours = [
        control
        for control in controls
        if not (isinstance(control, QScrollBar) or isinstance(control.parent(), QLineEdit | QAbstractSpinBox))
        and not control.objectName().startswith(("qt_", "Scroll"))
        and not control.inherits("QTableCornerButton")
    ]
    assert len(ours) > 50
    assert [control for control in ours if not (control.toolTip() and control.accessibleName())] == []


def test_tab_leads_from_the_canvas_through_what_is_in_sight(user):
    visited = []
    while len(visited) < 200 and (not visited or not user.canvas.hasFocus()):
        user.press("Tab", settle=False)
        visited.append(QApplication.focusWidget())
    assert visited[:3] == [
        user.life.panel_area.sections["rule"].heading,
        user.panels.rule.presets,
        user.panels.rule.field,
    ]
    assert {user.panels.topology.kind, user.panels.library.list, user.life.run_bar.speed} <= set(visited)
    assert not {user.panels.notes.field, user.panels.find.cards[0], user.panels.timing.count} & set(visited)
    assert user.canvas.hasFocus()


def test_a_width_and_a_height_typed_in_turn_are_one_change(user):
    user.choose(user.panels.topology.kind, "Torus")
    user.click(user.panels.topology.columns)
    user.press("Ctrl+A", "8", "Tab", "9", "Return")
    assert str(user.universe.topology) == "torus:8x9"
    user.press("Ctrl+Z")
    assert str(user.universe.topology) == "torus:64x48"


def test_a_panel_below_keeps_its_height_when_another_opens(user):
    user.press("Shift+P")
    height = user.panels.population.height()
    user.menu("make_exercise")
    assert user.panels.population.height() == height
