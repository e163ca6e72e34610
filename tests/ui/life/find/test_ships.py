import pytest

from lifestudio import LifeError, identify
from lifestudio.ui.life.find.periodic_form import _ShipsOfTab, typed_motion
from tests.pictures import points
from tests.ui.driver import wait_until
from tests.ui.life.find.finding import ask, captions


@pytest.mark.parametrize(
    ("typed", "motion"),
    [
        ("p3", (3, (0, 0))),
        ("c", (1, (0, -1))),
        (" 2C/5 ", (5, (0, -2))),
        ("2c/4 orthogonal", (4, (0, -2))),
        ("c/4d", (4, (-1, -1))),
        ("c/4 en diagonale", (4, (-1, -1))),
        ("c/3 le long d’un axe", (3, (0, -1))),
        ("(2, -1)c/6 oblique", (6, (2, -1))),
    ],
)
def test_speeds_are_read_as_people_write_them(typed, motion):
    assert typed_motion(typed) == motion


@pytest.mark.parametrize("typed", ["fast", "c/", "1/4", "c/4 oblique", "(2,1)c/6 diagonal", "c/4.5"])
def test_what_is_no_speed_is_refused(typed):
    with pytest.raises(LifeError, match="no period or speed"):
        typed_motion(typed)


def test_a_speed_is_typed_and_its_ship_picked_up(user, panel):
    user.draw(points("** / **", (5, 5)))
    options = ask(user, "Oscillator")
    assert (options.place.isVisible(), options.symmetry.isVisible()) == (False, True)
    user.type("c/4\n")
    assert (options.place.isVisible(), options.symmetry.isVisible()) == (True, False)
    assert panel.state.text() == "Found: 1."
    user.press("A")
    outcome = identify(user.life.hand.piece.alone(user.universe))
    assert (outcome.period, outcome.displacement) == (4, (0, -1))


def test_a_drawn_front_end_is_extended(user, panel):
    front = points("..*. / .*** / **.*")
    user.draw(front)
    options = ask(user, "Oscillator")
    user.click(options.period)
    user.type("2c/4")
    user.choose(options.place, "Behind the drawn front end")
    user.click(panel.button)
    user.press("A")
    assert {(x, y) for x, y in user.cells if y < 3} == front
    assert identify(user.universe).displacement == (0, -2)


def test_a_stopped_search_shows_its_partial_ship_and_goes_on(user, panel):
    user.click(ask(user, "Oscillator").period)
    user.type("c/19")
    user.click(panel.button, settle=False)
    wait_until(lambda: "Widths proved empty" in panel.state.text() and captions(user) == ["Partial"])
    user.click(panel.button)
    stopped, rows = panel.state.text(), panel.gallery.tiles[0].result.length
    assert stopped.startswith("Stopped after")
    assert "Found" not in stopped
    user.click(panel.button, settle=False)
    wait_until(lambda: captions(user))
    assert panel.gallery.tiles[0].result.length >= rows
    assert "Widths proved empty" in panel.state.text()
    user.click(panel.button)


def test_a_search_that_can_be_taken_up_is_not_closed_unasked_after_another(user, panel):
    options = ask(user, "Oscillator")
    user.type("c/4\n")
    (search,) = user.controller.kept(_ShipsOfTab).values()
    search.seconds = 60
    user.click(options.period)
    user.press("Ctrl+A")
    user.type("2\n")
    user.press("Ctrl+W", settle=False)
    assert "would be lost" in user.answer("Cancel")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("2c/3", "no spaceship is faster than c/2"), ("3c/2", "Nothing moves further"), ("c/0", "A period is 1 or more")],
)
def test_an_impossible_speed_is_explained(user, panel, typed, reason):
    user.fill_in(ask(user, "Oscillator").period, typed)
    assert reason in panel.problem.text()
