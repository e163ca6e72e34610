import pytest

from lifestudio import Universe, advance
from lifestudio.analysis import fate_of
from lifestudio.search.soups import Recipe
from tests.ui.driver import wait_until
from tests.ui.life.find.finding import ask, captions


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
    return [result.details.splitlines()[0] for result in user.panels.find.gallery.results]


def test_a_click_opens_the_soup_that_made_an_object_and_the_census_comes_along(user, panel, soups):
    counts = [int(caption.removeprefix("× ").replace(",", "")) for caption in captions(user) if "×" in caption]
    assert counts == sorted(counts)
    user.choose(panel.filter, "Oscillators")
    user.click_row(panel.gallery, names(user).index("Beacon"))
    assert user.universe == Recipe("studio").universe(31)
    assert "studio31" in user.title
    assert names(user).index("Beacon") < names(user).index("Blinker")
    assert panel.button.text() == "Find"


def test_an_object_is_picked_up_and_the_longest_life_is_as_long_as_it_says(user, panel, soups):
    user.choose(soups.click, "Picks it up")
    user.choose(panel.filter, "Longest-lived soups")
    assert captions(user)[0] == f"{fate_of(Universe(panel.gallery.results[0].cells), 24).settles_at:,} gen."
    user.choose(panel.filter, "Spaceships")
    user.click_row(panel.gallery, names(user).index("Glider"))
    user.drag((0, 0))
    assert user.universe.population == advance(user.universe, 100).population == 5
