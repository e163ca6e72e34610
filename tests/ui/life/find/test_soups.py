import threading

import pytest
from PySide6.QtCore import QPoint

from lifestudio import Universe, advance
from lifestudio.analysis import fate_of
from lifestudio.search.soups import Recipe
from lifestudio.work.supervisor import supervisor
from tests.ui.driver import PATIENCE_SECONDS, wait_until
from tests.ui.life.find.finding import ask, captions, ticks, tiles


@pytest.fixture
def soups(user, panel):
    """A search that has found a beacon, and been stopped."""
    options = ask(user, "Soups")
    options.seed.setText("studio")
    user.click(panel.button, settle=False)
    wait_until(lambda: "Beacon" in names(user))
    user.click(panel.button)
    return options


def names(user):
    return [tile.caption for tile in tiles(user)]


def test_a_click_opens_the_soup_that_made_an_object_and_the_census_comes_along(user, panel, soups):
    counts = [int(tile.detail.removeprefix("× ").replace(",", "")) for tile in tiles(user) if "×" in tile.detail]
    assert counts == sorted(counts)
    user.fill_in(panel.wanted_objects, "oscillator")
    user.click_row(panel.gallery, names(user).index("Beacon"))
    assert user.universe == Recipe("studio").universe(31)
    assert "studio31" in user.title
    assert names(user).index("Beacon") < names(user).index("Blinker")
    assert panel.button.text() == "Find"


def test_an_object_is_picked_up_and_the_longest_life_is_as_long_as_it_says(user, panel, soups):
    user.choose(soups.click, "Picks it up")
    user.click(ticks(user)["Whole soups"])
    assert captions(user)[0] == f"{fate_of(Universe(panel.gallery.tiles[0].cells), 24).settles_at:,} gen."
    user.click(ticks(user)["Whole soups"])
    user.fill_in(panel.wanted_objects, "spaceship")
    user.click_row(panel.gallery, names(user).index("Glider"))
    user.drag((0, 0))
    assert user.universe.population == advance(user.universe, 100).population == 5


def test_a_long_tally_is_not_closed_without_a_question(user, panel, soups, monkeypatch):
    monkeypatch.setattr("lifestudio.ui.life.find.searcher._SECONDS_WORTH_KEEPING", 1e-6)
    user.press("Ctrl+W", settle=False)
    assert "“Soups” would be lost" in user.answer("Cancel")
    assert "Beacon" in names(user)


@pytest.mark.parametrize("is_stopped", [True, False])
def test_the_search_comes_along_as_the_button_said_however_slowly_its_thread_ends(user, panel, monkeypatch, is_stopped):
    may_end, remove = threading.Event(), supervisor.remove
    monkeypatch.setattr(supervisor, "remove", lambda client: (may_end.wait(PATIENCE_SECONDS), remove(client)))
    ask(user, "Soups")
    user.click(panel.button, settle=False)
    wait_until(lambda: tiles(user))
    if is_stopped:
        user.click(panel.button)
    user.click(panel.gallery.viewport(), QPoint(20, 20), settle=False)
    wait_until(lambda: "Soup" in user.title)
    may_end.set()
    if is_stopped:
        user.settle()
    wait_until(lambda: tiles(user))
    assert panel.button.text() == ("Find" if is_stopped else "Stop")


def test_a_tally_outlasts_a_search_with_another_seed(user, panel, soups):
    def soups_so_far():
        return tiles(user) and max(tile.result.soups for tile in tiles(user))

    before = soups_so_far()
    for seed in "other", "studio":
        user.fill_in(soups.seed, seed)
        user.click(panel.button, settle=False)
        first = wait_until(soups_so_far)
        user.click(panel.button)
    assert first >= before and "Beacon" in names(user)
