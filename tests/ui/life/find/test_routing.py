"""Routes and guns in the window. What is built is run without it."""

import pytest

from lifestudio import Universe, advance, dumps, pattern
from lifestudio.analysis.circuit.parts import HERSCHEL
from lifestudio.model import Cells
from lifestudio.model.geometry import CLOCKWISE
from tests.ui.life.find.finding import ask, captions, tiles

pytestmark = pytest.mark.usefixtures("ports_at_once", "no_outcome")


@pytest.fixture(autouse=True)
def zoomed_out(user):
    while user.canvas.camera.scale > 2:
        user.press("[")


def drawn_glider(user, at):
    before = user.universe.live
    user.paste(dumps(Universe(pattern("glider").live.oriented(CLOCKWISE))), at=at)
    return user.universe.live - before


def join(user, start, goal, on_time=False):
    form = ask(user, "Join two signals")
    if on_time:
        user.click(form.any_time)
    user.click(form.form.pointer)
    user.drag(start)
    user.drag(goal)
    best = tiles(user)[0].result
    user.press("A")
    return best


def test_a_gun_of_a_typed_period_goes_in_hand_with_its_groups(user):
    user.menu("gun")
    user.type("173\n")
    assert captions(user) == ["Period 173"]
    user.press("A")
    user.drag((0, 0))
    assert advance(user.universe, 173).population == user.universe.population + 5
    assert len(user.life.active.sheet.annotation.groups) == len(tiles(user)[0].result.parts) + 1


def test_a_gun_is_put_behind_the_selected_glider(user, panel):
    drawn_glider(user, (5, 3))
    glider = user.universe
    user.fill_in(ask(user, "Make a gun").period, "173")
    assert captions(user) == ["Period 173"]
    user.press("A")
    stream = Cells()
    for number in range(1, 7):
        stream |= advance(glider, 173 * number).live
    assert advance(user.universe, 6 * 173).live == user.universe.live | stream
    user.press("Ctrl+Z")
    assert user.universe == glider


def test_a_guns_stream_is_led_onto_a_drawn_gliders_lane_and_timing(user):
    user.stamp("simkin", at=(-40, 0))
    user.press("Esc")
    user.go_to("300")
    glider = drawn_glider(user, (70, -45))
    [output] = (port for port in user.life.ports.design.outputs if port.interval)
    best = join(user, output.signal.point, glider.bounds.middle, on_time=True)
    assert best.repeat_time <= 120 and glider - user.universe.live
    later = advance(user.universe, 30 * 120)
    assert not glider - later.live
    assert advance(later, 120).population == later.population + 5


@pytest.mark.parametrize(("source", "target"), [("syringe", "snark"), ("snark", "nw31"), ("f117", "nw31")])
def test_an_output_is_joined_to_an_input(user, source, target):
    idle = advance(pattern(target), 1_200).live & pattern(target).live
    user.stamp(source, at=(-70, -30))
    user.press("Esc")
    user.paste(dumps(Universe(idle)), at=(70, 40))
    user.press("Esc")
    wiring = user.life.ports.design
    start = max(
        (port for port in wiring.outputs if port.signal.point[0] < 0), key=lambda port: port.signal.kind == HERSCHEL
    )
    [goal] = wiring.inputs
    join(user, start.signal.point, goal.signal.point)
    end = advance(user.universe, 4_000).live
    sent = 3 if target == "nw31" else 1
    spare = sum(port.signal.point[0] < 0 for port in wiring.outputs if port != start)
    assert (user.universe.live - end).population in (5, 7)
    assert 5 * (sent - 1) <= (end - user.universe.live).population <= 5 * (sent + spare)


def test_searching_before_pointing_asks_for_the_ends(user, panel):
    user.stamp("snark", at=(0, 0))
    ask(user, "Join two signals")
    user.click(panel.button)
    assert "First click the two ends" in panel.problem.text()
    assert "Click an open output" in user.banner
