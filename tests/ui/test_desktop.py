import sys
from collections import Counter
from typing import get_args

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from lifestudio.api.questions import QUESTIONS
from lifestudio.ui.editor.command_table import COMMANDS, CommandName
from lifestudio.ui.shell.help import CommandList
from lifestudio.ui.shell.preferences_dialog import PreferencesDialog
from tests.pictures import BLINKER, points


def test_no_key_has_two_meanings_and_every_command_is_bound(user):
    for editor in (user.life, user.window.wolfram):
        names = user.window.commands.actions | editor.commands.actions
        keys = Counter(key for name in names for key in COMMANDS[name].keys.split())
        assert [key for key, uses in keys.items() if uses > 1] == []
    bound = {*user.window.commands.actions, *user.life.commands.actions, *user.window.wolfram.commands.actions}
    assert (
        bound | {"install"} == set(COMMANDS) == {*get_args(CommandName), *(one.name for one in QUESTIONS if one.title)}
    )


def test_the_list_of_commands_is_searched_and_runs_one(user):
    user.draw(points(BLINKER))
    user.press("F1")
    dialog = user.dialog(CommandList)
    user.type("big st")
    assert [dialog.list.topLevelItem(0).text(column) for column in (0, 1)] == ["Big Step", "\\"]
    user.type("\n")
    assert user.universe.generation == 100


def test_preferences_apply_at_once_and_are_remembered(launch):
    user = launch()
    user.draw({(0, 0)})
    user.press("Ctrl+,")
    dialog = user.dialog(PreferencesDialog)
    user.choose(dialog.theme, "Dark")
    assert user.colour_at((5, 5)).lightness() < 50 < 200 < user.colour_at((0, 0)).lightness()
    user.click(dialog.swatches["cell"])
    picker = user.dialog(QColorDialog)
    picker.setCurrentColor(QColor("#00ff00"))
    user.press("Return")
    user.dialog(PreferencesDialog)
    user.fill_in(dialog.memory, "512")
    later = launch()
    later.draw({(0, 0)})
    assert later.colour_at((0, 0)).name() == "#00ff00"
    assert later.life.services.preferences.memory_budget == 512 * 2**20


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_starts_this_installation(user, tmp_path):
    user.menu("install")
    entry = (tmp_path / "data/applications/lifestudio.desktop").read_text(encoding="utf-8")
    assert f'Exec="{sys.executable}" -P -m lifestudio %F' in entry
    assert '<glob pattern="*.rle"/>' in (tmp_path / "data/mime/packages/lifestudio.xml").read_text()


def test_on_a_mac_delete_clears_a_selection_and_control_tab_changes_tabs(launch, monkeypatch):
    for module in ("editor.commands", "editor.editor", "life.annotation.labels"):
        monkeypatch.setattr(f"lifestudio.ui.{module}.is_mac", lambda: True)
    user = launch()
    keys = Counter(key.toString() for action in user.window.actions_by_name.values() for key in action.shortcuts())
    assert (max(keys.values()), {"Ctrl+Tab", "Ctrl+Shift+Tab", "Backspace"} & set(keys)) == (1, set())
    user.draw(points(BLINKER))
    user.press("Space", "Space", "Space")
    user.press("Backspace")
    user.press("Ctrl+A", "Alt+Backspace")
    assert (user.universe.generation, user.universe.population) == (1, 3)
    user.press("Ctrl+A", "Backspace")
    assert (user.universe.generation, user.universe.population) == (1, 0)
    user.press("Ctrl+N", "Meta+Shift+Tab")
    assert user.title.startswith("Untitled*")
    user.press("Meta+Tab")
    assert user.title.startswith("Untitled 2")
