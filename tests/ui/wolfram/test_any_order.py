import random

from lifestudio.model.geometry import Rect
from lifestudio.model.wolfram.experiment import Edges, Experiment
from tests.ui.wolfram.seeing import computed, drawn

RUNNING = "Return Space Backspace \\ R + - [ ] F T L Left Right Up Down Ctrl+A Ctrl+K Ctrl+C Esc"
EDITING = "F2 F2 F4 F5 V O PgUp PgDown Ctrl+5 Ctrl+Del Ctrl+Z Ctrl+Shift+Z Shift+Left Shift+Up D Shift+D"
KEYS = RUNNING.split() + EDITING.split()


def test_after_any_actions_the_canvas_shows_the_document_and_undo_leads_back(user, tab):
    chance, start, viewport = random.Random(1), tab.panels["start"], user.canvas.viewport()

    def mouse():
        top_row = user.canvas.camera.visible.holds((user.canvas.camera.middle[0], 0)) and chance.random() < 0.5
        position = user.canvas.position_of(
            (user.canvas.camera.middle[0], 0 if top_row else user.canvas.camera.middle[1])
        )
        position.setX(chance.randrange(viewport.width()))
        user.mouse(chance.choice(["move", "move", "press", "release"]), viewport, position)

    def edges():
        start.edges.setCurrentIndex(chance.randrange(len(Edges)))
        start.edges.activated.emit(0)

    actions = [
        *[lambda: user.press(chance.choice(KEYS), settle=False)] * 6,
        *[mouse] * 4,
        edges,
        lambda: start.columns.setValue(chance.choice([1, 2, 9, 201, 5000])),
        lambda: start.length.setValue(chance.choice([0, 1, 50, 3000])),
        start.background_110_button.click,
        viewport.repaint,
    ]
    for _ in range(150):
        chance.choice(actions)()
    user.mouse("release", viewport, viewport.rect().center())
    tab.active.player.stop()
    user.press("Esc", "Esc")
    tab.tools.difference.setChecked(False)
    start.length.setValue(4)
    user.canvas.set_camera(user.canvas.camera.fitted(Rect(-9, 0, 19, 5)))
    user.settle()
    assert drawn(user, Rect(-9, 0, 19, 5)) == computed(tab.active.document.state, Rect(-9, 0, 19, 5))
    while tab.active.document.history.undo_label:
        tab.active.document.undo()
    assert tab.active.diagram.experiment == Experiment()
