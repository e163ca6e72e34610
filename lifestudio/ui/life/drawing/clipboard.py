"""Cut, copy and paste, through the system's clipboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from lifestudio import formats
from lifestudio.course.traces import doubted_if_trace
from lifestudio.editing.life.groups import as_copied
from lifestudio.editing.life.sheet import Sheet
from lifestudio.formats import Reading, printed
from lifestudio.formats.common import golly
from lifestudio.formats.post import as_post
from lifestudio.model import Cells, Design, LifeError, Message, Progress, Rect, Universe
from lifestudio.ui.documents.opening import WHOLE_DESIGN, Reader, reader_of
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import shown, tr

# Past this many cells, RLE would be too long for a clipboard, and macrocell is copied instead.
_MOST_CELLS_AS_RLE = 2**24


class _Copy(NamedTuple):
    """`whole` is the design with all that only we read, if `text` leaves any of that out."""

    text: str
    notice: str
    whole: str | None = None


class Clipboard(QObject):
    """`highlighted` gives the objects of the census row that is lit, which Copy takes if nothing is selected."""

    def __init__(self, parts: Parts, highlighted: Callable[[], Universe | None]) -> None:
        active, commands, jobs = parts.active, parts.commands, parts.jobs
        super().__init__(active)
        self._active, self._hand, self._highlighted = active, parts.hand, highlighted
        self._reader, self._copier = jobs.worker(), jobs.worker()
        commands.bind("copy", self._copy)
        commands.bind("copy_plain", self._copy_plain)
        commands.bind("copy_digits", partial(self._copy_grid, printed.DIGITS))
        commands.bind("copy_list", partial(self._copy_grid, printed.PYTHON_LIST))
        commands.bind("copy_stars", partial(self._copy_grid, printed.DOTS_AND_STARS))
        commands.bind("cut", self._cut)
        commands.bind("paste", partial(self._paste, self._hand.take))
        commands.bind("paste_in_place", partial(self._paste, self._hand.place_where_it_was))
        active.interrupted.connect(self.forget)

    def forget(self) -> None:
        """A pattern that is still being read will not be put in hand."""
        self._reader.cancel()

    def take(self, read: Reader, then: Callable[[], None] = lambda: None) -> None:
        """Read a pattern in the background, and put it in hand without its notes."""
        self._read(read, lambda design: self._hand.take(replace(design, comments=())), then)

    def put(self, design: Callable[[], Design], notice: str) -> None:
        """`design` is called in the background."""

        def work(progress: Progress) -> _Copy:
            made = as_copied(design())
            listable = made.universe.population + made.annotation.marks.population <= _MOST_CELLS_AS_RLE
            write = partial(
                formats.write_text, format=formats.RLE if listable else formats.MACROCELL, progress=progress
            )
            post, told = as_post(made), " ".join([notice, *map(shown, golly.differences(made))])
            return _Copy(write(post), told, None if post == made else write(made))

        self._copier.start(work, self._copied, label=tr("Copying…"))

    def _cut(self) -> None:
        if self._active.sheet.has_selection:
            self._copy()
        self._active.edits.apply(Message("Cut"), Sheet.cleared_inside)

    def _copy(self) -> None:
        self.put(*self._subject())

    def _copy_plain(self) -> None:
        subject, _ = self._subject()

        def plain() -> Design:
            design = subject()
            return Design(replace(design.universe, walls=Cells()), design.comments)

        self.put(plain, tr("Copied the cells alone, without marks, walls or labels."))

    def _copy_grid(self, spelling: printed.Spelling) -> None:
        sheet, drawn = self._active.sheet, self._active.document.drawn
        box = sheet.region.bounds

        def work(progress: Progress) -> _Copy:
            universe = sheet.universe
            if universe.rule.states > 2:
                raise LifeError(Message("A grid holds two states, but this rule has more. Copy gives RLE."))
            area = box or printed.grid_area(universe, _around(universe, drawn))
            text = printed.spelled(sheet.selected_piece().cells if box else universe.live, area, spelling, progress)
            return _Copy(text, tr("Copied a grid of {width} × {height} cells.", width=area.width, height=area.height))

        self._copier.start(work, self._copied, label=tr("Copying…"))

    def _copied(self, copy: _Copy) -> None:
        data = QMimeData()
        data.setText(copy.text)
        if copy.whole:
            data.setData(WHOLE_DESIGN, copy.whole.encode())
        QGuiApplication.clipboard().setMimeData(data)
        self._active.notify(copy.notice)

    def _subject(self) -> tuple[Callable[[], Design], str]:
        sheet, comments = self._active.sheet, self._active.state.design.comments
        if sheet.has_selection:
            return lambda: sheet.selected_piece().as_design(sheet.ground), tr("Copied the selection.")
        if objects := self._highlighted():
            return lambda: Design(objects), tr("Copied the objects of that row of the census.")
        return partial(sheet.as_design, comments), tr("Copied the whole pattern.")

    def _paste(self, use: Callable[[Design], None]) -> None:
        """It waits for a copy that is still being written."""
        self._copier.in_turn(lambda: self._read(reader_of(QGuiApplication.clipboard().mimeData()), use, lambda: None))

    def _read(self, read: Reader, use: Callable[[Design], None], then: Callable[[], None]) -> None:
        def done(reading: Reading) -> None:
            try:
                use(reading.design)
            except LifeError as error:
                self._active.notify(error)
            if reading.notices:
                self._active.notify(" ".join(map(shown, reading.notices)))
            then()

        self._reader.start(lambda progress: doubted_if_trace(read(progress), progress), done, label=tr("Opening…"))


def _around(universe: Universe, drawn: Rect | None) -> Rect:
    """The rectangle that the file drew, while the pattern keeps to it."""
    return drawn if drawn and universe.live.lies_within(drawn) else universe.bounds or Rect(0, 0, 1, 1)
