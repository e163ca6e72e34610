"""Edits, runs, changes of world, undo, redo and saves, in random order, against a model of plain sets."""

import random
from dataclasses import dataclass, replace

import pytest

from lifestudio import Universe, load
from lifestudio.model.topology import Topology
from tests import naive
from tests.pictures import cell_set

RULES = {"Life": "B3/S23", "HighLife": "B36/S23", "Maze": "B3/S12345"}
WORLDS = {"Plane": "plane", "Box": "box:24x22", "Torus": "torus:24x22", "Frame": "frame:24x22"}


@dataclass(frozen=True)
class Moment:
    cells: frozenset = frozenset()
    rule: str = "B3/S23"
    world: str = "plane"
    generation: int = 0

    def at(self, generation):
        cells = naive.after(Universe.from_cells(self.cells, self.rule, self.world), generation - self.generation)
        return replace(self, cells=frozenset(cells), generation=generation)


@dataclass(frozen=True)
class State:
    design: Moment = Moment()
    showing: Moment = Moment()
    origin: "State | None" = None
    revision: object = None


class Model:
    def __init__(self):
        self.state, self.done, self.undone, self.saved = State(), [], [], None

    def commit(self, state):
        state = replace(state, revision=object())
        self.done.append((self.state, state))
        self.state, self.undone = state, []

    def edit(self, **changes):
        state = self.state
        if (after := replace(state.showing, **changes)) != state.showing:
            is_away = state.showing.generation != state.design.generation
            self.commit(State(after, after, replace(state, showing=state.design) if is_away else state.origin))

    def go_to(self, generation):
        self.state = replace(self.state, showing=self.state.design.at(max(generation, self.state.design.generation)))

    def reset(self):
        if self.state.showing.generation != self.state.design.generation:
            self.go_to(0)
        elif self.state.origin:
            self.commit(self.state.origin)

    def travel(self, source, target, side):
        if source:
            target.append(source.pop())
            self.state = target[-1][side]


def moment(universe):
    return Moment(frozenset(cell_set(universe)), str(universe.rule), str(universe.topology), universe.generation)


def act(action, user, model, chance, path):
    now = model.state.showing
    if action == "stroke":
        x, y, length = chance.randint(-4, 2), chance.randint(-3, 3), chance.randint(0, 3)
        user.drag((x, y), (x + length, y))
        stroke = {(x + step, y) for step in range(length + 1)}
        model.edit(cells=now.cells - stroke if (x, y) in now.cells else now.cells | stroke)
    elif action == "nudge" and now.cells:
        user.press("Ctrl+A", "Alt+Down", "Ctrl+K")
        model.edit(cells=frozenset((x, y + 1) for x, y in now.cells))
    elif action in ("Space", "Backspace"):
        user.press(*[action] * (count := chance.randint(1, 3)))
        model.go_to(now.generation + (count if action == "Space" else -count))
    elif action == "rule":
        user.choose(user.panels.rule.presets, name := chance.choice(list(RULES)))
        model.edit(rule=RULES[name])
    elif action == "world" and all(map(Topology.parse("frame:24x22").habitat.holds, now.cells)):
        user.choose(user.panels.topology.kind, name := chance.choice(list(WORLDS)))
        model.edit(world=WORLDS[name])
    elif action == "save":
        user.press("Ctrl+S")
        model.saved = model.state.revision
        assert moment(load(path).universe) == model.state.design
    elif action == "reset":
        user.press("R")
        model.reset()
    elif action == "undo":
        user.press("Ctrl+Z")
        model.travel(model.done, model.undone, 0)
    elif action == "redo":
        user.press("Ctrl+Shift+Z")
        model.travel(model.undone, model.done, 1)


@pytest.mark.parametrize("seed", range(3))
def test_the_window_agrees_with_the_model(user, tmp_path, seed):
    chance, model, path = random.Random(seed), Model(), tmp_path / "design.lif"
    user.press("F6")
    user.save_as(path)
    user.panels.topology.columns.setValue(24)
    user.panels.topology.rows.setValue(22)
    actions = "stroke stroke stroke nudge Space Space Backspace rule world save reset undo undo redo"
    for action in chance.choices(actions.split(), k=120):
        user.canvas.set_camera(replace(user.canvas.camera, x=0, y=0, level=6))
        act(action, user, model, chance, path)
        assert moment(user.universe) == model.state.showing, action
        assert moment(user.document.state.design.universe) == model.state.design, action
        assert ("*" in user.title) == (model.state.revision is not model.saved), action
