from dataclasses import replace

import pytest

from lifestudio import advance
from lifestudio.analysis import FateKind, fate_of
from lifestudio.model.geometry import FLIP_X, HALF_TURN
from tests.analysis.specimens import classic, placed, together
from tests.pictures import BLOCK, universe

GUN = placed(classic("gosper-glider-gun"), (0, 0))


def gliders_at(generation):
    return advance(GUN, generation).live - GUN.live


def block_beside_stream(distance, lane):
    ahead = gliders_at(120 * distance).bounds
    return universe(BLOCK, at=(ahead.right + lane, ahead.bottom))


@pytest.mark.parametrize(
    ("stem", "period", "speed"),
    [
        ("gosper-glider-gun", 30, (0, 0)),
        ("new-gun", 46, (0, 0)),
        ("simkin-glider-gun", 120, (0, 0)),
        ("blinker-puffer", 8, (0, 4)),
        ("space-rake", 20, (0, 10)),
        ("puffer-1", 128, (0, 64)),
        ("block-laying-switch-engine", 288, (24, 24)),
    ],
)
def test_guns_and_puffers_grow_with_their_period(stem, period, speed):
    fate = fate_of(classic(stem))
    assert (fate.kind, fate.period, fate.settles_at) == (FateKind.GROWING, period, None)
    assert tuple(sorted(map(abs, fate.displacement))) == speed


def test_a_gun_keeps_its_period_beside_other_things():
    company = placed(classic("figure-eight"), (0, -30)), placed(classic("loafer"), (-40, 0)), block_beside_stream(2, 7)
    assert str(fate_of(together(GUN, *company)).sentence) == "Grows for ever: a gun of period 30."


def test_a_stream_that_will_hit_something_is_not_yet_known_to_grow():
    assert fate_of(together(GUN, block_beside_stream(10**5, 0))).kind is FateKind.UNSETTLED
    assert fate_of(together(GUN, block_beside_stream(10**5, 20))).kind is FateKind.GROWING


def test_a_puffer_that_will_hit_something_is_not_yet_known_to_grow():
    puffer = classic("blinker-puffer")
    dx, dy = fate_of(puffer).displacement
    ahead = replace(puffer, pattern=universe(BLOCK, at=puffer.bounds.middle).live.translated(dx * 10**6, dy * 10**6))
    assert fate_of(together(puffer, ahead)).kind is FateKind.UNSETTLED


def test_two_guns_grow_only_if_their_streams_part():
    assert fate_of(together(GUN, placed(classic("new-gun"), (-200, -300), HALF_TURN))).period == 690
    assert fate_of(together(GUN, placed(GUN, (10**6, 0), FLIP_X))).kind is FateKind.UNSETTLED


def test_a_gun_whose_gliders_are_eaten_is_an_oscillator():
    ahead = gliders_at(360).bounds
    eater = universe("**.. / *.*. / ..*. / ..**", at=(ahead.right + 3, ahead.bottom + 2))
    fate = fate_of(together(GUN, eater))
    assert (fate.kind, [row.apgcode[:5] for row in fate.census]) == (FateKind.SETTLES, ["xp30_"])


def test_a_replicator_is_not_mistaken_for_a_puffer():
    assert fate_of(classic("highlife-replicator")).kind is FateKind.UNSETTLED
