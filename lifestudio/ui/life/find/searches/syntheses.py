"""Two or three gliders that make the selection."""

from collections.abc import Iterator

from lifestudio import search
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.jit.stages import Stage
from lifestudio.model.messages import Message
from lifestudio.model.progress import Progress
from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.find.options import lay_out_options
from lifestudio.ui.life.find.pool import Pool
from lifestudio.ui.life.find.search import Plan, Remark, Report, Result, Search
from lifestudio.ui.settings.text import shown, tr


class Syntheses(Search):
    title = Message("Make this with gliders")
    purpose = Message(
        "Select an object, or a few, and get the two or three gliders that make it. The comma key rewinds them."
    )
    orders = Message("Fewest gliders first"), Message("Quickest first")

    def __init__(self, commands: Commands, pool: Pool) -> None:
        super().__init__()
        self._pool = pool
        lay_out_options(self)
        commands.bind("synthesise", self.wanted.emit)

    def plan(self, state: EditorState) -> Plan:
        def work(progress: Progress) -> Iterator[Report]:
            wanted = state.showing.selection_alone()
            yield Remark(tr("The first search under a rule builds an index, which can take a minute or two."))
            with self._pool.lent() as executor:
                found, coverage = search.syntheses(wanted, progress, executor)
            for cells, gliders, settles_at in found:
                caption = tr("{count} gliders", count=gliders)
                details = tr("{count} gliders make it in {time} generations.", count=gliders, time=settles_at)
                ranks = (gliders, settles_at), settles_at
                yield Result(cells, (cells, wanted.live), caption, details, ranks, frozenset([caption]))
            yield Remark(shown(coverage) if found else tr("Nothing was found.") + " " + shown(coverage))

        return Plan(work, Stage.PLACING)
