import pytest

import lifestudio
from lifestudio import Universe, advance, pattern
from lifestudio.ui.life.find.findings import Findings
from tests.pictures import BLOCK, GLIDER, cell_set, points
from tests.ui.life.find.finding import add_piece, ask, captions, ticks, tiles, use_pieces
from tests.ui.life.test_ports import open_herschel, zoom_out

QUEEN_BEE = "4bo$2bobo$bobo$o2bo$bobo$2bobo$4bo!"


def hold(user, name):
    user.press("Ctrl+F")
    user.type(name + "\n")


def has_period(universe, period):
    return advance(universe, period).live == universe.live != advance(universe, 1).live


def test_one_key_shows_where_an_eater_eats_a_guns_stream(user, panel):
    user.stamp("gosper", (0, 0))
    hold(user, "eater 1")
    user.press("Shift+T")
    assert captions(user)[0] == "Periodic"
    assert len({(tile.caption, tile.detail) for tile in tiles(user)}) == len(tiles(user)) > 1
    assert user.banner.startswith("Click a lit place")
    assert user.colour_at(panel.gallery.tiles[0].place) != user.life.theme.colours.background
    user.press("PgDown")
    assert "period 30" in user.panels.outcome.sentence.text()
    user.press("A")
    assert user.universe.population == 36 + 7
    assert has_period(advance(user.universe, 120), 30)


def test_a_lit_place_is_tried_by_pointing_and_taken_by_a_click(user, panel):
    user.stamp("gosper", (0, 0))
    user.press("Shift+T")
    user.click(ticks(user)["The whole is periodic"])
    place = next(tile.place for tile in tiles(user) if user.canvas.camera.visible.holds(tile.place))
    user.hover(place)
    assert (user.universe.population, "period 30" in user.panels.outcome.sentence.text()) == (36, True)
    user.drag(place)
    assert user.universe.population == 36 + 7
    assert has_period(advance(user.universe, 150), 30)


def survives(design, tile):
    ash = advance(Universe(design.live | tile.cells), 3000)
    near = Universe(ash.live.cropped(tile.cells.bounds.grown(1)))
    pieces = cell_set(Universe(tile.cells))
    return pieces <= cell_set(near) and not beside(pieces) & cell_set(near)


def beside(cells):
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - cells


def test_only_catalysts_that_survive_are_shown_until_the_tick_is_cleared(user, panel):
    user.stamp("herschel", (0, 0))
    form = ask(user, "Add pieces")
    add_piece(user, "Block")
    user.fill_in(form.pieces, "2")
    user.fill_in(form.generations, "30")
    user.click(panel.button)
    user.click(ticks(user)["One of each effect"])
    shown = tiles(user)
    assert shown
    assert all(survives(user.universe, tile) for tile in shown)
    assert "by light cones" in panel.state.text()
    user.click(ticks(user)["The pieces survive"])
    others = [tile for tile in tiles(user) if tile.cells not in [one.cells for one in shown]]
    assert others
    assert not any(survives(user.universe, tile) for tile in others)


def test_the_window_and_python_rank_and_word_alike(user, panel):
    user.stamp("herschel", (0, 0))
    user.fill_in(ask(user, "Add pieces").generations, "12")
    user.click(panel.button)
    user.click(ticks(user)["The pieces survive"])
    found = lifestudio.place(user.universe, pattern("eater 1"), generations=12, jobs=0)
    assert [tile.result for tile in tiles(user)] == list(found)
    assert [tile.tooltip for tile in tiles(user)] == [one.report for one in found]
    assert panel.state.text().partition(": ")[2] == found.report.partition(": ")[2]


def test_finding_nothing_names_the_bound_to_raise(user, panel):
    user.stamp("herschel", (0, 0))
    form = ask(user, "Add pieces")
    user.fill_in(form.generations, "3")
    user.click(panel.button)
    assert (tiles(user), panel.remedy.text()) == ([], "Raise “Generations” to 6")
    assert "within 3 generations" in panel.state.text()
    user.click(panel.remedy)
    assert (form.generations.value(), panel.remedy.isVisible()) == (6, False)


def test_gliders_that_would_have_come_through_the_design_are_left_out(user, panel):
    design = points(BLOCK) | points(BLOCK, (-9, -9)) | {(20, 0)}
    user.draw(design)
    form = ask(user, "Add pieces")
    use_pieces(user, "Glider")
    user.fill_in(form.generations, "1")
    user.click(panel.button)
    shown = tiles(user)
    user.click(ticks(user)["The gliders can come from afar"])
    blocks = design - {(20, 0)}

    def arrives(tile):
        glider = Universe(tile.cells)
        dx, dy = lifestudio.identify(glider).displacement
        return cell_set(
            advance(Universe.from_cells(blocks) | glider.moved(-50 * dx, -50 * dy), 200)
        ) == blocks | cell_set(glider)

    left_out = [tile for tile in tiles(user) if tile not in shown]
    assert all(map(arrives, shown))
    assert not all(map(arrives, left_out))


def test_the_form_belongs_to_its_tab(user, panel):
    form = ask(user, "Add pieces")
    use_pieces(user, "Boat")
    user.fill_in(form.generations, "7")
    user.drag((0, 0))
    user.press("Ctrl+N")
    assert (form.generations.value(), [piece.name for piece in form.choices.pieces]) == (60, ["Eater 1"])
    user.press("Ctrl+Shift+Tab")
    assert (form.generations.value(), [piece.name for piece in form.choices.pieces]) == (7, ["Boat"])


def test_two_blocks_turn_a_queen_bee_into_a_shuttle(user, panel):
    user.paste(QUEEN_BEE, at=(0, 0))
    form = ask(user, "Add pieces")
    use_pieces(user, "Block")
    user.fill_in(form.pieces, "2")
    user.fill_in(form.generations, "30")
    user.click(panel.button)
    assert ticks(user)["One of each effect"].isChecked()
    user.click_row(panel.gallery, 0)
    assert user.universe.population == 12 + 2 * 4
    assert has_period(user.universe, 30)


@pytest.mark.parametrize("selects", [False, True])
def test_a_glider_collides_with_this_tabs_selection_where_it_lies(user, panel, selects):
    user.draw(points(GLIDER))
    user.press("Ctrl+A", "Ctrl+G", "Ctrl+N")
    user.draw(points(BLOCK, (7, -5)))
    user.press(*["Ctrl+A"] * selects, "Ctrl+G")
    assert len(tiles(user)) == 6
    user.click_row(panel.gallery, captions(user).index("Nothing left"))
    assert user.cells > points(BLOCK, (7, -5))
    assert (user.universe.population, advance(user.universe, 100).population) == (9, 0)


def test_a_collision_that_the_rest_of_the_design_would_change_is_blocked_and_comes_last(user, panel):
    rest = points(BLOCK, (5, 4))
    user.draw(points(BLOCK) | rest)
    user.press("F4")
    user.drag((-1, -1), (2, 2))
    user.press("Ctrl+G")
    blocked = [tile.detail.startswith("Blocked") for tile in tiles(user)]
    assert blocked == sorted(blocked) and set(blocked) == {False, True}
    for tile, is_blocked in zip(tiles(user), blocked, strict=True):
        alone = cell_set(tile.cells) | points(BLOCK)
        both, apart = (cell_set(advance(Universe.from_cells(cells), 100)) for cells in (alone | rest, alone))
        assert (both != apart | rest) == is_blocked


def test_collisions_take_a_glider_if_the_users_own_piece_is_no_spaceship(user, panel):
    user.draw(points(BLOCK))
    hold(user, "pond")
    user.press("Shift+T", "Ctrl+G")
    assert (len(tiles(user)), {tile.cells.population for tile in tiles(user)}) == (6, {5})


@pytest.mark.usefixtures("ports_at_once")
def test_catalysts_that_make_a_herschel_from_a_herschel_are_fitted_to_a_syringe(user, panel):
    zoom_out(user)
    user.stamp("herschel", (0, 0))
    left, top, _, _ = user.universe.bounds
    user.press("F4")
    user.drag((left - 1, top - 10), (left + 18, top + 12))
    form = ask(user, "Add pieces")
    add_piece(user, "Block")
    user.choose(form.makes, "Herschel")
    user.fill_in(form.pieces, "3")
    user.click(panel.button)
    assert (captions(user)[0], tiles(user)[0].detail) == ("A part", "77 gen.")
    user.click_row(panel.gallery, 0)
    user.press("Ctrl+A", "Ctrl+X", "Esc")
    user.stamp("syringe", (0, 0))
    syringe, port = user.cells, open_herschel(user)
    user.press("Ctrl+V")
    user.hover(port)
    assert user.banner.startswith("It fits")
    user.drag(port)
    assert len(user.cells - syringe) == 4 + 7 + 7
    assert len(user.cells - cell_set(advance(user.universe, 127 + 77))) == len(points(GLIDER))


def test_a_picked_input_is_tried_alone_and_taken_in_hand_with_its_pieces(user, panel):
    user.draw(points(BLOCK, (6, 0)))
    user.stamp("herschel", (0, 0))
    design, herschel = user.cells, user.life.active.sheet.selected_piece().cells
    form = ask(user, "Add pieces")
    user.choose(form.makes, "Spaceship")
    user.click(panel.button)
    best = lifestudio.place(Universe(herschel), pattern("eater 1"), generations=60, makes="spaceship", jobs=0)[0]
    user.click_row(panel.gallery, 0)
    assert (tiles(user)[0].result, user.cells, user.life.hand.piece.cells.population) == (best, design, 7 + 7)


def test_the_selection_can_be_what_comes_out(user, panel):
    user.stamp("herschel", (0, 0))
    herschel = user.universe
    user.paste("bo$2bo$3o!", at=(12, 8))
    form = ask(user, "Add pieces")
    user.choose(form.makes, "The selection")
    user.click(panel.button)
    found = lifestudio.place(herschel, pattern("eater 1"), generations=60, makes=pattern("glider"), jobs=0)
    assert tiles(user)[0].result == found[0]
    user.press("Ctrl+N")
    user.choose(form.makes, "The selection")
    user.click(panel.button)
    assert "Nothing is selected" in panel.problem.text()


def test_welds_are_tried_once_nothing_else_has_given_a_part(user, panel, monkeypatch):
    left = points(GLIDER, (-6, -6))
    user.draw(left | {(7 - x, y) for x, y in left} | points(GLIDER, (20, 10)))
    user.press("F4")
    user.drag((-1, 0), (8, 5))
    form = ask(user, "Add pieces")
    user.choose(form.makes, "Spaceship")
    user.fill_in(form.pieces, "2")
    user.fill_in(form.generations, "11")
    said, receive = [], Findings.receive
    monkeypatch.setattr(Findings, "receive", lambda one, arrivals: (said.extend(arrivals), receive(one, arrivals)))
    user.click(panel.button)
    assert sum("without welds" in str(words) for one in said for words in getattr(one, "sentences", ())) == 1
    user.click(ticks(user)["One of each effect"])
    user.click_row(panel.gallery, next(row for row, tile in enumerate(tiles(user)) if "welded" in tile.tooltip))
    assert advance(user.universe, 100).population == user.universe.population - 2 * len(left)
