"""Building circuits in the window. What is built is held to plain running."""

import pytest

from lifestudio import Universe, advance, dumps
from lifestudio.analysis.circuit.parts import HERSCHEL
from lifestudio.model import LifeError, Message
from lifestudio.search import solver
from tests.pictures import GLIDER, R_PENTOMINO, cell_set, points
from tests.ui.driver import wait_until

pytestmark = pytest.mark.usefixtures("ports_at_once")


def after(cells, generations):
    return cell_set(advance(Universe.from_cells(cells), generations))


def take(user, name):
    user.press("Ctrl+F")
    user.type(name + "\n")


def zoom_out(user):
    while user.canvas.camera.scale > 2:
        user.press("[")


def open_herschel(user):
    (port,) = (port for port in user.life.ports.design.outputs if port.signal.kind == HERSCHEL)
    return port.signal.point


def lines(user):
    return [user.panels.outcome.census.item(row).text() for row in range(user.panels.outcome.census.count())]


def snark_loop(user):
    """Each is pointed roughly down the last one's lane."""
    zoom_out(user)
    user.stamp("snark", at=(0, 0))
    for placed in range(3):
        (port,) = user.life.ports.design.outputs
        take(user, "snark")
        for laps in [36] if placed < 2 else range(16, 60, 10):
            x, y = port.signal.onward(laps).point
            user.hover((x + 2, y))
            if "closes a loop" in user.banner:
                break
        user.drag((x + 2, y))
    return user.life.ports.design.loop


def test_a_syringe_two_conduits_and_a_converter_are_chained_by_pointing(user):
    zoom_out(user)
    user.stamp("syringe", at=(0, 0))
    for name in "f117", "fx77", "nw31":
        assert "open end" in user.panels.outcome.sentence.text()
        assert not user.life.fate_preview.ghost and not any("Destroyed" in line or "×" in line for line in lines(user))
        x, y = open_herschel(user)
        user.stamp(name, at=(x + 3, y - 2))
    end = after(user.cells, 2000)
    assert len(user.cells - end) == 5 and len(end - user.cells) % 5 == 0
    assert [line.split(",")[0] for line in lines(user)[:5]] == [
        "Nothing is destroyed.",
        "1. Syringe",
        "2. F117",
        "3. Fx77",
        "4. NW31",
    ]
    assert {"Repeat time: 78 generations", "It is set by: Syringe"} <= set(lines(user))


@pytest.mark.usefixtures("no_outcome")
def test_a_snark_takes_a_running_guns_stream_either_way_and_brings_no_glider(user):
    zoom_out(user)
    user.stamp("simkin", at=(0, 0))
    user.go_to("80")
    user.canvas.banner.dismiss()
    gun, (port,) = user.cells, user.life.ports.design.outputs
    take(user, "snark")
    user.hover(port.signal.point)
    one_way = user.life.ports.design.outputs
    user.press("X")
    assert "X gives the other fit" in user.banner
    other_way = user.life.ports.design.outputs
    assert [port.interval for port in one_way + other_way] == [120, 120]
    assert one_way[0].signal.step == tuple(-step for step in other_way[0].signal.step)
    user.drag(port.signal.point)
    snark = user.cells - gun
    assert after(snark, 1) == snark
    assert snark <= after(user.cells, 1200) | after(user.cells, 1260)


def test_a_stream_that_is_too_fast_for_a_part_is_given_no_fit(user):
    zoom_out(user)
    user.stamp("gosper", at=(0, 0))
    (port,) = user.life.ports.design.outputs
    take(user, "snark")
    user.hover(port.signal.onward(30).point)
    assert "it needs 43 generations between signals, and they come every 30" in user.banner


@pytest.mark.usefixtures("no_outcome")
def test_a_loop_is_closed_lengthened_and_filled_with_no_arithmetic(user):
    loop = snark_loop(user)
    assert after(user.cells, loop.generations) == user.cells != after(user.cells, loop.generations // 2)
    second = loop.parts[1]
    (x, y), (dx, dy) = user.life.ports.design.parts[second].points()[0].tolist(), second.inputs[0].step
    user.press("F3", "Esc")
    user.drag((x, y), (x + 6 * dx + 1, y + 6 * dy - 1), release=False)
    longer = loop.generations + 6 * 8
    assert user.banner == f"The loop takes {longer} generations."
    user.at_cell("release", (x + 6 * dx + 1, y + 6 * dy - 1))
    user.settle()
    assert after(user.cells, longer) == user.cells
    user.press("Ctrl+Shift+L")
    user.pick(f"Signals: 4, period {longer // 4}")
    assert after(user.cells, longer // 4) == user.cells != after(user.cells, longer // 8)


def test_a_gun_is_put_behind_a_glider_in_step_with_it(user):
    zoom_out(user)
    glider = points(GLIDER, at=(30, 30))
    user.draw(glider)
    user.stamp("gosper", at=(-10, -8))
    assert glider <= user.cells <= after(user.cells, 30)
    assert len(after(user.cells, 30)) == len(user.cells) + 5


@pytest.mark.usefixtures("no_outcome")
def test_a_gun_steps_backwards_with_its_stream(user):
    user.stamp("gosper", at=(0, 0))
    gun = user.cells
    user.go_to("200")
    user.press("Ctrl+A", "7", "7", ",")
    assert user.cells == after(gun, 123)
    user.press("1", "3", "0", ",")
    assert gun <= after(user.cells, 7) and len(user.cells) < 70


def test_the_gliders_that_debris_throws_out_have_no_lanes(user):
    user.draw(points(R_PENTOMINO))
    user.press("Ctrl+A")
    assert user.life.ports.own_lanes() == ([], [])


@pytest.mark.usefixtures("no_outcome")
def test_a_part_that_clashes_is_placed_and_the_weld_is_told_of_its_input(user, monkeypatch):
    asked = []

    def refuse(universe, *_):
        asked.append(cell_set(universe))
        raise LifeError(Message("Cancel"))

    monkeypatch.setattr(solver, "reaction_in", refuse)
    zoom_out(user)
    user.stamp("syringe", at=(0, 0))
    syringe, (port,) = user.cells, user.life.ports.design.outputs
    user.stamp("fx119", at=port.signal.point)
    herschel = set(map(tuple, port.signal.cells.tolist()))
    assert asked[0] == user.cells - syringe | herschel and herschel.isdisjoint(user.cells)


@pytest.mark.usefixtures("no_outcome")
def test_a_conduit_that_clashes_is_welded_and_the_chain_then_works(user, monkeypatch):
    monkeypatch.setattr("tests.ui.driver.PATIENCE_SECONDS", 300)
    zoom_out(user)
    user.stamp("syringe", at=(0, 0))
    syringe, (port,) = user.cells, user.life.ports.design.outputs
    user.stamp("fx77", at=port.signal.point)
    chain, glider = user.cells, syringe - after(syringe, 20) - after(syringe, 127)
    user.press("Ctrl+Z")
    herschel, block = set(map(tuple, port.signal.cells.tolist())), points("** / **", (4, 15))
    user.paste(dumps(Universe.from_cells(chain - syringe | herschel | block)))
    user.hover(port.signal.point)
    assert "clash" in user.banner
    user.drag(port.signal.point, settle=False)
    wait_until(lambda: user.panels.find.gallery.tiles)
    user.press("Esc", "A")
    weld, parts = user.cells - glider, chain - glider
    assert (len(glider), after(weld, 1)) == (5, weld)
    assert after(user.cells, 204) ^ weld == after(chain, 204) ^ parts != set()


def test_a_port_is_pointed_at_for_another_feature(user):
    zoom_out(user)
    user.stamp("syringe", at=(0, 0))
    taken, cells, (x, y) = [], user.cells, open_herschel(user)
    user.life.ports.point_at(True, taken.append)
    user.drag((x + 1, y + 1))
    assert ([(port.signal.kind, port.signal.time) for port in taken], user.cells) == ([(HERSCHEL, 127)], cells)
