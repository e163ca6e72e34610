"""Circuits that are minimised for one rule, and the change to them."""

import time
from math import inf

import pytest

from lifestudio.engine import own_circuits
from lifestudio.engine.choice import own_circuit_for, word_for
from lifestudio.engine.hashlife.two_states import TwoStateHashLife as HashLife
from lifestudio.engine.minimising import EVERY_STATE, GIVEN, ZERO, minimised, value_of
from lifestudio.engine.tiles.two_states import TwoStateTiles as Tiles
from lifestudio.jit.warming import is_cached
from lifestudio.model.rules import parse_rule
from tests.engine.worlds import launch, random_table, soup


def table_of(network, rule):
    values = dict(enumerate(GIVEN))
    for signal, (inputs, table) in network.items():
        output = values[signal] = value_of(table, *(values[source] for source in inputs))
    output ^= EVERY_STATE * rule.births_from_nothing
    return bytes(output >> state & 1 for state in range(512))


@pytest.mark.parametrize("most_inputs", [2, 3])
@pytest.mark.parametrize(
    "rule",
    [
        *map(parse_rule, ["B/S", "B/S012345678", "B0123478/S34678", "B2/S34H", "B13/S012V", "B2-a/S12"]),
        random_table(2),
        random_table(3, births_from_nothing=True),
    ],
    ids=range(8),
)
def test_a_minimised_network_is_the_rule(rule, most_inputs):
    network = minimised(rule, most_inputs, moves=30)
    assert table_of(network, rule) == rule.table
    assert all(sum(source != ZERO for source in gate.inputs) <= most_inputs for gate in network.values())


def test_highlife_takes_about_as_few_gates_as_life():
    assert len(minimised(parse_rule("B36/S23"), 3, moves=1000)) <= 9


def test_a_long_run_changes_to_the_rules_own_circuit_and_goes_on_the_same(monkeypatch):
    monkeypatch.setattr(own_circuits, "SECONDS_BEFORE_COMPILING", 1e-9)
    start = soup("B2ek3-q/S1c23", side=150)
    tiles, witness = Tiles(start, 2**28), HashLife(start, 2**28)
    runner, stage = tiles._runner, own_circuit_for(start)
    general_cost, deadline = runner.circuit.cost, time.monotonic() + 600
    tiles.work(inf, 400)
    while not stage.is_ready() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert runner.circuit.cost < general_cost
    assert is_cached(*stage.modules, word_for(start.rule))
    for stepper in tiles, witness:
        stepper.work(inf, 503)
    assert tiles.pattern().occupied == witness.pattern().occupied


def test_the_shortest_run_starts_on_a_circuit_that_an_earlier_launch_made():
    own_circuit_for(soup("B2ek3-q/S1c23")).warm_up()
    script = """
from lifestudio import advance
from lifestudio.engine import own_circuits
from tests import naive
from tests.engine.worlds import soup
from tests.pictures import cell_set
start = soup("B2ek3-q/S1c23", side=70)
print(cell_set(advance(start, 4)) == naive.after(start, 4), len(own_circuits.loaded))
"""
    assert launch(script) == ["True", "1"]
