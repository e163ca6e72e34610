"""What a design exports: a picture, a strip of generations, an animation or a table of populations."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from lifestudio import analysis
from lifestudio.analysis import ANALYSIS
from lifestudio.editing.life.sheet import Sheet
from lifestudio.engine import advanced
from lifestudio.engine.choice import stage_for
from lifestudio.export.pictures import Style
from lifestudio.export.populations import populations, write_populations
from lifestudio.export.universe import Animation, PictureFormat, PictureOptions, PicturePlan, plan
from lifestudio.model import Cells, LifeError, Message, Progress, Universe
from lifestudio.model.joins import folded, unfolded
from lifestudio.ui.editor import exporting
from lifestudio.ui.editor.exporting import SELECTION, VIEW, WHOLE, ExportDialog, ExportKind, ExportTable, Planner
from lifestudio.ui.jobs.workers import Needs
from lifestudio.ui.life.annotation.trails import TrailsLayer
from lifestudio.ui.life.outcome.fate_preview import FatePreview
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import number, parse_count, tr
from lifestudio.ui.widgets.controls import check_box, described, label, row
from lifestudio.ui.widgets.fields import NumberField

_USUAL_GENERATIONS = 100
_LONGEST_USUAL_RUN = 400
_LINGER = 12
# Ash and the products of syntheses repeat sooner, and it is their making that is worth seeing.
_SHORTEST_CIRCUIT, _LONGEST_FILLING = 30, 100_000
_USUAL_STRIP, _LONGEST_USUAL_STRIP = 5, 17
_STILLS = exporting.PNG, exporting.SVG
_STRIPS = (
    ExportKind(Message("PNG strip of generations"), PictureFormat.PNG),
    ExportKind(Message("SVG strip of generations"), PictureFormat.SVG),
)
_GIF = ExportKind(Message("GIF animation"), PictureFormat.GIF)
_POPULATIONS = ExportKind(Message("CSV populations"), exporting.CSV)


class LifeExporting(QObject):
    def __init__(self, parts: Parts, preview: FatePreview, trails: TrailsLayer) -> None:
        super().__init__(parts.active)
        self._active, self._canvas, self._trails, self._copier = parts.active, parts.canvas, trails, parts.jobs.worker()
        parts.commands.bind("export", lambda: _LifeExport(parts, preview, trails.cells).offer())
        parts.commands.bind("copy_picture", self._copy_picture)

    def _copy_picture(self) -> None:
        sheet, trail = self._active.sheet, self._trails.cells

        def planner(style: Style, progress: Progress) -> PicturePlan:
            options = PictureOptions(style=style, annotation=sheet.annotation_alone(), trail=_trail_in(sheet, trail))
            return plan(sheet.selection_alone(), options, progress)

        exporting.copy_picture(self._canvas, self._copier, planner, grid=True)


def _trail_in(sheet: Sheet, trail: Cells | None) -> Cells | None:
    """The part that goes with `sheet.selection_alone()`."""
    if not (trail and (box := sheet.region.bounds)):
        return trail
    return folded(unfolded(trail, sheet.topology, box) & sheet.region, sheet.selection_alone().topology)


class _LifeExport(ExportDialog):
    """A picture is of the generation that is showing. A strip, an animation or a table starts from the design.

    `trail` is None unless the window shows trails.
    """

    def __init__(self, parts: Parts, preview: FatePreview, trail: Cells | None) -> None:
        selection = {SELECTION: tr("The selection")} if parts.active.state.showing.has_selection else {}
        names = {WHOLE: tr("The whole pattern"), **selection, VIEW: tr("The view")}
        # A floating piece is selected only because it was put down last.
        part = WHOLE if parts.active.state.showing.piece else SELECTION
        super().__init__(parts.canvas, parts.active.controller, (*_STILLS, *_STRIPS, _GIF, _POPULATIONS), names, part)
        self._state, self._view = parts.active.state, parts.canvas.camera.visible
        self._budget, self._trail = parts.preferences.memory_budget, trail
        self._settles_at = preview.fate.settles_at if preview.fate and preview.is_of_the_design else None
        self._motion = analysis.Motion(1, (0, 0))
        self.first = described(QLineEdit(), tr("First generation"))
        self.last = described(QLineEdit(), tr("Last generation"))
        self.step = NumberField(tr("Interval"), 1, 2**30, 1, tr("Generations from one frame or row to the next"))
        self.pace = NumberField(tr("Frame time"), 20, 5000, 100, unit=" ms", step=10)
        self.follows = check_box(tr("Follow the spaceship"), checked=True)
        self._range = row(self.first, label("–"), self.last)
        self.form.addRow(tr("Generations"), self._range)
        self.form.addRow(tr("Interval"), self.step)
        self.form.addRow(tr("Frame time"), self.pace)
        self.form.addRow("", self.follows)
        typed = self.first.textEdited, self.last.textEdited
        for signal in (*typed, self.step.valueChanged, self.pace.valueChanged, self.follows.toggled):
            signal.connect(self._update_preview)

    @property
    def _is_a_run(self) -> bool:
        return self.kind.value not in _STILLS

    @property
    def _needs(self) -> Needs:
        return stage_for(self._state.sheet.ground) if self._is_a_run else ()

    def _planner(self) -> Planner:
        subject, options, budget = self._subject(), self._options(), self._budget
        return lambda progress: plan(subject(), options, progress, budget)

    def _table(self) -> ExportTable:
        subject, run, budget = self._subject(), self._animation(), self._budget

        def series(progress: Progress) -> Iterator[tuple[int, int]]:
            return populations(subject(), run.first, run.last, run.step, progress, budget)

        def first_lines(progress: Progress) -> list[str]:
            rows = islice(series(progress), exporting.PREVIEW_ROWS)
            return ["generation,population", *(f"{at},{population}" for at, population in rows)]

        return ExportTable(
            run.frame_count, first_lines, lambda path, progress: write_populations(series(progress), path)
        )

    def _subject(self) -> Callable[[], Universe]:
        state, sheet = self._state, self._state.showing
        if self.part.value == SELECTION:
            return sheet.selection_alone
        universe = state.design.universe if self._is_a_run else sheet.universe
        return lambda: universe

    def _start(self) -> int:
        sheet = self._state.showing if self.part.value == SELECTION else self._state.sheet
        return sheet.ground.generation

    def _animation(self) -> Animation:
        if not self._is_a_run:
            return Animation()
        start, first, last = self._start(), parse_count(self.first.text()), parse_count(self.last.text())
        if not start <= first <= last:
            raise LifeError(Message("The range must run forward, from generation {first} or later.", first=start))
        period, displacement = self._motion if self._can_follow and self.follows.isChecked() else (1, (0, 0))
        return Animation(first - start, last - start, self.step.value(), self.pace.value(), period, displacement)

    @property
    def _can_follow(self) -> bool:
        return self.kind.value == _GIF and self._motion.displacement != (0, 0) and self.part.value != VIEW

    def _options(self) -> PictureOptions:
        sheet, part = self._state.showing, self.part.value
        trail = Cells() if self._is_a_run and self._trail else self._trail
        annotation = sheet.annotation_alone() if part == SELECTION else sheet.annotation
        trail = _trail_in(sheet, trail) if part == SELECTION else trail
        kind, area = PictureFormat(self.kind.value.suffix), self._view if part == VIEW else None
        caption = _caption if self.kind.value in _STRIPS else None
        return PictureOptions(kind, area, self._style, self._animation(), annotation, trail, caption)

    def _suit_choice(self) -> None:
        self.form.setRowVisible(self._range, self._is_a_run)
        self.form.setRowVisible(self.step, self._is_a_run)
        self.form.setRowVisible(self.pace, self.kind.value == _GIF)
        self._use_motion((0, None))
        if self.kind.value in (_GIF, *_STRIPS):
            is_whole_run = self.kind.value == _GIF and self.part.value != SELECTION
            work = partial(_repeat_of, self._subject(), self._settles_at if is_whole_run else None)
            self._busy()
            self._worker.start(work, self._use_motion, needs=(ANALYSIS, stage_for(self._state.sheet.ground)))

    def _use_motion(self, repeat: tuple[int, analysis.Motion | None]) -> None:
        wait, motion = repeat
        for field, generation in zip((self.first, self.last), self._usual_range(wait, motion), strict=True):
            field.setText(number(generation))
        self._motion = motion or analysis.Motion(1, (0, 0))
        self.form.setRowVisible(self.follows, self._can_follow)
        super()._suit_choice()

    def _usual_range(self, wait: int, motion: analysis.Motion | None) -> tuple[int, int]:
        """One period of what repeats; else as far as it was run, or until it has settled. A strip is short."""
        start, showing = self._start(), self._state.showing.ground.generation
        if self.kind.value in _STRIPS:
            length = motion.period if motion else showing - start
            return (start, start + length) if 0 < length <= _LONGEST_USUAL_STRIP else (showing, showing + _USUAL_STRIP)
        if motion:
            return start + wait, start + wait + motion.period - 1
        settled = self._settles_at + _LINGER if self._settles_at else start + _USUAL_GENERATIONS
        last = showing if showing > start else settled
        return start, min(last, start + _LONGEST_USUAL_RUN) if self.kind.value == _GIF else last


def _repeat_of(
    subject: Callable[[], Universe], settles_at: int | None, progress: Progress
) -> tuple[int, analysis.Motion | None]:
    """How long to wait for what motion. A circuit that takes a while to fill is shown once it has: it then loops."""
    universe = subject()
    if 0 < (wait := (settles_at or 0) - universe.generation) <= _LONGEST_FILLING:
        motion = analysis.motion_of(advanced(universe, wait, progress), progress)
        return (wait, motion) if motion and motion.period >= _SHORTEST_CIRCUIT else (0, None)
    return 0, analysis.motion_of(universe, progress)


def _caption(generation: int) -> str:
    return tr("Generation {generation}", generation=generation)
