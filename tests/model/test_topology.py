import pickle
import shutil
import subprocess
from itertools import product

import numpy as np
import pytest

from lifestudio import LifeError, load
from lifestudio.model import joins
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
from lifestudio.model.topology import Topology, TopologyKind
from tests.naive_worlds import WORLDS, home, places

TINY = ("torus:1x1", "klein:2+1x1", "cross:1x2", "sphere:1", "sphere:2", "tube:1", "torus:3-2x1")
every_world = pytest.mark.parametrize("world", [Topology.parse(text) for text in WORLDS + TINY], ids=str)


def points_of(rect):
    return list(product(range(rect.left, rect.right), range(rect.top, rect.bottom)))


def test_the_sample_worlds_are_of_every_kind_and_spelt_as_they_print():
    worlds = [Topology.parse(text) for text in ("plane", *WORLDS)]
    assert {world.kind for world in worlds} == set(TopologyKind)
    assert tuple(map(str, worlds[1:])) == WORLDS
    assert pickle.loads(pickle.dumps(worlds)) == worlds
    assert Topology.parse("Sphere: 9 × 9") == Topology.parse("sphere:9")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sphere:9x8", "must be square"),
        ("torus:9+1x8+1", "two shifts"),
        ("torus:9+9x8", "that shift"),
        ("klein:9+1x8", "that shift"),
        ("klein:8x8+1", "that shift"),
        ("cross:8+1x8", "that shift"),
        ("tube:8+1", "that shift"),
        ("tube:0", "too small"),
        ("tube:99999999", "too large"),
        ("tube:8x8", "tube:N"),
        ("torus:8", "torus:WxH"),
    ],
)
def test_an_impossible_world_is_refused_with_its_cause(text, cause):
    with pytest.raises(LifeError, match=cause):
        Topology.parse(text)


def test_a_fitted_world_keeps_the_figures_that_it_can_use():
    fitted = [str(Topology.fitted(TopologyKind(kind), 10, 7, -13)) for kind in ("torus", "klein", "sphere", "tube")]
    assert fitted == ["torus:10-3x7", "klein:10+1x7", "sphere:10", "tube:7"]


@every_world
def test_every_way_of_crossing_joins_agrees_with_the_definition(world):
    region = Rect(-24, -21, 47, 44)
    homes = {point: home(*point, world) for point in points_of(region)}
    existing = {point: cell for point, cell in homes.items() if cell}
    assert {point: world.wrap(point) for point in homes} == homes
    cells, exist = world.homes(np.array(list(homes)))
    assert list(map(tuple, cells[exist].tolist())) == list(existing.values())
    pairs = [(copy.placement.point(cell), cell) for copy in world.copies(region, 30) for cell in points_of(copy.source)]
    assert sorted(pairs) == sorted(existing.items())
    if world.is_finite:
        halo = set(points_of(world.habitat.grown(11))) - set(points_of(world.habitat))
        pairs = zip(*(map(tuple, column.tolist()) for column in joins.ghosts(world, 11)), strict=True)
        assert sorted(pairs) == sorted((point, homes[point]) for point in halo if homes[point])


@every_world
def test_joined_edges_meet_as_their_arrows_say(world):
    def beside(edge, distance, side):
        """The cell just inside (1) or outside (-1) an edge, that far along it."""
        start, span = np.array(edge.start), np.subtract(edge.end, edge.start)
        place = start + np.sign(span) * (distance % np.abs(span).sum() + 0.5)
        inward = np.sign(np.add(world.outline[:2], np.divide(world.outline[2:], 2)) - start) * (span == 0)
        return tuple(np.floor(place + side * inward / 2).astype(int).tolist())

    joined = [edge for edge in world.edges if edge.join.can_be_crossed]
    assert len(joined) == 2 * (world.side_join.can_be_crossed + world.end_join.can_be_crossed)
    for edge, other in product(joined if world.is_finite else [], repeat=2):
        if edge is not other and edge.pair == other.pair:
            assert home(*beside(edge, edge.shift + 1, -1), world) == beside(other, 1, 1)


@pytest.mark.parametrize(("text", "corner"), [("sphere:20", (-7, -11)), ("torus:20+7x20", (9, 9)), ("tube:8", (90, 3))])
def test_an_object_across_a_join_is_gathered_whole(text, corner):
    world, block = Topology.parse(text), Cells.filled(Rect(*corner, 2, 2))
    assert joins.gathered(joins.folded(block, world), world, corner) == block != joins.folded(block, world)


@pytest.mark.skipif(not shutil.which("bgolly"), reason="needs Golly")
@pytest.mark.parametrize("text", [text for text in WORLDS if not text.startswith("cylinder")])
def test_the_definition_is_gollys(text, tmp_path):
    """Under B1357/S1357 every neighbour counts, at the corners too."""
    world, random = Topology.parse(text), np.random.default_rng(1)
    box = world.habitat.intersection(Rect(-6, -6, 12, 12))
    for _ in range(4):
        alive = random.random((box.height, box.width)) < 0.5
        rows = "$".join("".join("bo"[cell] for cell in row) for row in alive.tolist())
        rule = f"B1357/S1357:{world.spelled(world.kind.spec.golly)}"
        (tmp_path / "in.rle").write_text(f"#CXRLE Pos={box.left},{box.top}\nx = 0, y = 0, rule = {rule}\n{rows}!\n")
        subprocess.run(["bgolly", "-m", "1", "-o", "out.rle", "in.rle"], cwd=tmp_path, check=True, capture_output=True)
        (tmp_path / "out.rle").write_text((tmp_path / "out.rle").read_text().replace(rule, "B3/S23"))
        live = set(map(tuple, Cells.from_array(alive, box[:2]).points().tolist()))
        later = Cells.from_points(
            (x, y)
            for x, y in places(live, world)
            if sum(home(x + dx, y + dy, world) in live for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy) % 2
        )
        found = load(tmp_path / "out.rle").universe.live
        assert found.translated(later.bounds.left - found.bounds.left, later.bounds.top - found.bounds.top) == later
