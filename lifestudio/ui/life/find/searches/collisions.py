"""Everything that a spaceship and a target can do to each other."""

from collections.abc import Iterator

from lifestudio import search
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.jit.stages import Stage
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.model.universe import Universe
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.controller import ActiveDesign
from lifestudio.ui.life.find import fates
from lifestudio.ui.life.find.choosers import Chooser
from lifestudio.ui.life.find.options import lay_out_options
from lifestudio.ui.life.find.search import Plan, Result, Search
from lifestudio.ui.life.library import Library
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme

_TARGETS = ("spaceships", "still-lifes", "eaters", "oscillators")
_TARGET_SURVIVES = Message("Target survives")


class Collisions(Search):
    title = Message("Collisions")
    purpose = Message("Finds every way in which the two can meet.")
    orders = fates.ORDERS
    filters = fates.NOTHING_LEFT, _TARGET_SURVIVES

    def __init__(self, active: ActiveDesign, commands: Commands, theme: Theme, library: Library) -> None:
        super().__init__()
        self._library = library
        self.ship = Chooser(active, theme, tr("Spaceship"), _TARGETS[:1])
        self.target = Chooser(active, theme, tr("Target"), _TARGETS)
        lay_out_options(self, (tr("Spaceship"), self.ship), (tr("Target"), self.target))
        commands.bind("collisions", self.wanted.emit)

    def plan(self, state: EditorState) -> Plan:
        ship, target, rule = self.ship.source, self.target.source, state.showing.ground.rule

        def work(progress: Progress) -> Iterator[Result]:
            for collision in search.collisions(Universe(ship(), rule), Universe(target(), rule), progress):
                cells, fate = collision.universe.live, self._library.named(collision.fate, rule)
                tags = fates.tags(fate) | ({shown(_TARGET_SURVIVES)} if collision.target_survives else set())
                pictures = cells, fates.picture(fate)
                yield Result(cells, pictures, fates.caption(fate), fates.details(fate), fates.ranks(fate), tags)

        return Plan(work, Stage.ANALYSIS)
