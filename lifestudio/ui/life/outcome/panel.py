"""The fate in words, the report on a circuit, and the census."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QPushButton

from lifestudio.analysis import CensusRow, CircuitReport, Fate, FateKind, waits_for_compiler
from lifestudio.analysis.circuit.report import Finding
from lifestudio.analysis.circuit.wording import census_lines, findings
from lifestudio.model import Cells, Design, Message, Universe, excerpt
from lifestudio.ui.life.controller import LifeController
from lifestudio.ui.life.drawing.clipboard import Clipboard
from lifestudio.ui.life.outcome.fate_preview import FatePreview
from lifestudio.ui.life.outcome.report_list import FindingList
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import brief, parse_count, shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import check_box, column, described, holder, label, lay_out, offer_menu, row
from lifestudio.ui.widgets.fields import TextField
from lifestudio.ui.widgets.panel import Panel

# An outdated answer is greyed at once, but replaced only if the next is slow, so that dragging does not flicker.
_STALE_MILLISECONDS = 200


class OutcomePanel(Panel):
    def __init__(self, parts: Parts, preview: FatePreview, clipboard: Clipboard) -> None:
        super().__init__()
        active, commands, canvas = parts.active, parts.commands, parts.canvas
        self._active, self._canvas, self._preview = active, canvas, preview
        self._hand, self._clipboard, self._library = parts.hand, clipboard, parts.library
        self._listed: tuple[Fate | None, CircuitReport | None] = None, None
        self._to_select: tuple[LifeController, int, Cells] | None = None
        self.sentence = label(wraps=True)
        self.sentence.setAccessibleName(tr("Outcome"))
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.census = described(
            FindingList(canvas.theme), tr("Census"), tr("Point at a line to see its place, or click to go there")
        )
        self.census.pointed_at.connect(preview.point_at)
        self.census.itemSelectionChanged.connect(self._highlight)
        offer_menu(self.census, self._show_menu)
        self._jump = commands.bind("go_to_settled", self._go)
        self.go_button = described(QPushButton(), self._jump.text(), self._jump.toolTip())
        self.go_button.clicked.connect(self._jump.trigger)
        self.selection_only = check_box(tr("Selection alone"), tr("Leave out everything that is not selected"))
        self.touched = check_box(tr("Area touched"), tr("Shade every cell that the reaction makes alive"))
        tip = tr("The generation that the ghost shows. Leave it empty for the final objects.")
        self.ghost = TextField(tr("Ghost at"), tip, self._choose_ghost, active.notify)
        for box in (self.selection_only, self.touched):
            box.toggled.connect(self._choose_options)
        ghost = row(label("○", tone="ghost"), label(tr("Ghost at")), self.ghost, self.go_button)
        self._options = holder(column(row(self.selection_only, self.touched), ghost))
        lay_out(self, column(self.sentence, self.census, self._options, None, stretch=self.census))
        self.census.hide()
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MILLISECONDS)
        self._stale.timeout.connect(self._say_what_is_known)
        commands.bind("copy_outcome", self._copy)
        preview.option.triggered.connect(lambda is_on: self.reveal() if is_on else None)
        preview.changed.connect(self._show)
        canvas.pressed.connect(self.census.clearSelection)
        canvas.theme.changed.connect(self._relist)
        parts.library.renamed.connect(self._relist)
        active.changed.connect(self._select_on_arrival)
        self._show()

    def _show(self) -> None:
        preview, fate = self._preview, self._preview.fate
        self.sentence.setEnabled(fate is not None or not preview.has_subject)
        self._options.setVisible(preview.option.isChecked() and (preview.has_subject or preview.selection_only))
        # A circuit's lines are replaced together, or they would jump about during a drag.
        is_whole = fate is not None and not (self._listed[1] and preview.awaits_circuit)
        self.census.setEnabled(is_whole or preview.circuit is not None)
        if preview.highlighted is None:
            self.census.clearSelection()
        goes_on = fate is not None and fate.kind is FateKind.UNSETTLED
        self._jump.setEnabled(goes_on or bool(fate and fate.settles_at is not None and preview.is_of_the_design))
        generation = preview.shown_generation
        self.ghost.setPlaceholderText(tr("the end") if generation is None else brief(generation))
        self.go_button.setEnabled(self._jump.isEnabled())
        self.go_button.setText(tr("Go On") if goes_on else tr("Go to the End"))
        if preview.is_withheld:
            self._say(tr("Hidden until the exercise is solved."))
        elif not preview.option.isChecked():
            self._say(tr("The live outcome is off. F6 turns it on."))
        elif not preview.has_subject:
            empty = tr("Draw something to see what it becomes.")
            self._say(tr("Select something to see what it becomes.") if preview.selection_only else empty)
        elif preview.fates.problem:
            self._say(shown(preview.fates.problem))
        elif is_whole or preview.circuit:
            self._say_what_is_known()
        elif not self._stale.isActive():
            self._stale.start()

    def _say_what_is_known(self) -> None:
        fate, circuit = self._preview.fate, self._preview.circuit
        if fate:
            cycle = self._preview.cycles.answer
            text = "\n".join(shown(line) for line in (fate.sentence, cycle and cycle.sentence, fate.caveat) if line)
        else:
            is_waiting = waits_for_compiler(self._active.sheet.universe)
            text = tr("Preparing the engines…") if is_waiting else tr("Working it out…")
        self._say(text, fate, circuit)

    def _say(self, text: str, fate: Fate | None = None, circuit: CircuitReport | None = None) -> None:
        self._stale.stop()
        self.sentence.setText(text)
        self.sentence.setToolTip(excerpt(fate.apgcode or "", 100) if fate else "")
        self.census.setEnabled(bool(fate or circuit))
        if fate is not self._listed[0] or circuit is not self._listed[1]:
            self._listed = fate, circuit
            self._relist()
        lines = self.census.findings
        # The list keeps its place while an answer is on its way, or the panels would jump during a drag.
        if lines or fate or not (self._preview.has_subject and self._preview.option.isChecked()):
            self.census.setVisible(bool(lines))
            self.set_growth(3 if len(lines) > 2 or circuit else 0)
        self.summarise(shown(lines[0].text) if lines and lines[0].is_damage else text.partition("\n")[0])

    def _relist(self) -> None:
        fate, circuit = self._listed
        self.census.fill(findings(fate, circuit, self._name_of) + (census_lines(fate, self._name_of) if fate else []))
        self._preview.highlighted = self._preview.pointed_at = None

    def _name_of(self, row: CensusRow) -> Message | str:
        return row.name or self._library.name_of(row.apgcode, self._active.sheet.ground.rule) or row.title

    def _highlight(self) -> None:
        finding, camera = self.census.chosen, self._canvas.camera
        if finding is not self._preview.highlighted:
            self._preview.highlight(finding)
        if finding and (box := finding.bounds) and not camera.visible.encloses(box):
            self._canvas.steer(camera.following(box.union(self._active.sheet.universe.bounds or box).grown(2)))

    def _show_menu(self, place: QPoint) -> None:
        if (finding := self._preview.highlighted) is None:
            return
        menu = QMenu(self)
        select = menu.addAction(tr("Select These Objects"), partial(self._select, finding))
        select.setEnabled(bool(finding.cells) and self._preview.is_of_the_design)
        if entry := finding.row:
            one = Design(Universe(entry.shape, self._active.sheet.ground.rule))
            menu.addAction(tr("Take One in Hand"), partial(self._take, one))
            menu.addAction(tr("Copy One"), partial(self._clipboard.put, lambda: one, tr("Copied the object.")))
            menu.addAction(tr("Copy the apgcode"), partial(QGuiApplication.clipboard().setText, entry.apgcode))
        menu.addAction(self._jump)
        dialogs.pop_up(menu, place)

    def _select(self, finding: Finding) -> None:
        player = self._active.player
        player.go_to(player.first if finding.generation is None else finding.generation)
        self._to_select = self._active.controller, player.heading, finding.cells
        self._select_on_arrival()

    def _select_on_arrival(self) -> None:
        if self._to_select is None:
            return
        (controller, generation, cells), player = self._to_select, self._active.player
        if controller is not self._active.controller or player.heading != generation:
            self._to_select = None
        elif player.generation == generation:
            self._to_select = None
            self._active.edits.apply(None, lambda sheet: sheet.selecting(cells), slow=False)
            self._preview.forget_places()
            self._canvas.setFocus()

    def _take(self, one: Design) -> None:
        self._hand.take(one)
        self._canvas.setFocus()

    def _copy(self) -> None:
        """One line of a spreadsheet."""
        if fate := self._preview.fate:
            line = "\t".join([shown(fate.sentence), *(shown(finding.text) for finding in self.census.findings)])
            QGuiApplication.clipboard().setText(line + "\n")
            self._active.notify(tr("Copied the outcome."))

    def _go(self) -> None:
        if (fate := self._preview.fate) and fate.settles_at is not None:
            self._active.player.go_to(fate.settles_at)
        else:
            self._preview.go_on()

    def _choose_options(self) -> None:
        self._preview.selection_only, self._preview.shows_touched = (
            self.selection_only.isChecked(),
            self.touched.isChecked(),
        )
        self._preview.refresh()

    def _choose_ghost(self, text: str) -> None:
        self._preview.ghost_generation = parse_count(text) if text else None
        self.ghost.show_text(text)
        self._preview.refresh()
