"""The part of the picture that is in view: worked out at once when that is quick, and otherwise in the background."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QColor

from lifestudio.editing.camera import Camera
from lifestudio.editing.wolfram.exploration import Exploration, Patch, Request
from lifestudio.engine.wolfram import needs_compiler
from lifestudio.jit.stages import Stage
from lifestudio.model.cells import Cells
from lifestudio.model.progress import Progress, unwatched
from lifestudio.model.quadtree.shading import Shades
from lifestudio.model.wolfram.experiment import MAX_WIDTH, Experiment, centred
from lifestudio.ui.canvas.surface import Surface, shaded_image
from lifestudio.ui.documents.document import Document
from lifestudio.ui.jobs.workers import Jobs
from lifestudio.ui.settings.preferences import Preferences
from lifestudio.ui.settings.text import tr

Result = TypeVar("Result")

INSTANT_SECONDS = 0.025
_FRAME_SECONDS = 0.04
_MARGIN_PIXELS = 100
_SHARE_OF_MEMORY = 8
_OUTDATED_OPACITY, _UNDER_DIFFERENCE_OPACITY = 0.2, 0.35
# Shades are stretched to stand in for another zoom, but not beyond recognition.
_MOST_STRETCH = 64


def after_the_frame(work: Callable[[Progress], Result]) -> Callable[[Progress], Result]:
    """For work that an edit sets off. It lets the redraw go first, since the two would share the interpreter."""

    def wait_then_work(progress: Progress) -> Result:
        time.sleep(_FRAME_SECONDS)
        progress(0)
        return work(progress)

    return wait_then_work


class DiagramView(QObject):
    changed = Signal()
    """It is of another experiment, or more of it is known."""

    def __init__(self, document: Document[Experiment], jobs: Jobs, preferences: Preferences) -> None:
        super().__init__(document)
        self._preferences, self._worker = preferences, jobs.worker()
        self.exploration = self._explore(document.state, None)
        document.changed.connect(lambda: self.show(document.state, self.exploration.flipped))
        self._patch: Patch | None = None
        self._is_current = False
        self._asked: Request | None = None

    @property
    def experiment(self) -> Experiment:
        """The document's, or during a stroke what it would become."""
        return self.exploration.experiment

    @property
    def patch(self) -> Patch | None:
        return self._patch if self._is_current else None

    def show(self, experiment: Experiment, flipped: int | None) -> None:
        """A flipped column that the row does not have becomes the nearest one that it has."""
        room = experiment.span if experiment.is_finite else centred(MAX_WIDTH)
        flipped = flipped if flipped is None else min(max(flipped, room.left), room.right - 1)
        if (experiment, flipped) != (self.experiment, self.exploration.flipped):
            self._begin(experiment, flipped)
            self.changed.emit()

    def free_memory(self) -> None:
        self._begin(self.experiment, self.exploration.flipped)
        self._patch = None

    def prepare(self, camera: Camera, last: int, is_running: bool) -> None:
        """See to it that generations 0 to `last` are known as far as they are in view, now or soon."""
        exploration = self.exploration
        needed = exploration.request(camera, last)
        if needed is None or (self.patch and self.patch.request.serves(needed)):
            self._worker.cancel()
            self._asked = None
            return
        ample = exploration.request(camera, 2 * last if is_running else last, _MARGIN_PIXELS) or needed
        for request in (ample, needed):
            if request.serves(needed) and exploration.seconds_for(request) <= INSTANT_SECONDS:
                self._worker.cancel()
                self._take(exploration.patch(request, unwatched))
                return
        # A run moves the view at every frame, so no job would ever finish if each gave way to the next.
        if (self._asked and self._asked.serves(needed)) or (is_running and self._worker.job):
            return
        self._asked = request = ample if ample.serves(needed) else needed
        self._worker.start(
            partial(exploration.patch, request),
            self._receive,
            label=tr("Drawing…"),
            needs=Stage.WOLFRAM if needs_compiler(exploration.seconds_for(request)) else (),
        )

    def draw(self, surface: Surface, last: int) -> None:
        if self._patch is None:
            return
        painter, (request, live, differing) = surface.painter, self._patch
        strength = 1 if self._is_current else _OUTDATED_OPACITY
        painter.save()
        painter.setClipRect(surface.place(self.exploration.extent(last)))
        painter.setOpacity(strength if differing is None else strength * _UNDER_DIFFERENCE_OPACITY)
        _draw_cells(surface, request, live, surface.colours.cell)
        if differing is not None:
            painter.setOpacity(strength)
            _draw_cells(surface, request, differing, surface.colours.ghost)
        painter.restore()

    def _begin(self, experiment: Experiment, flipped: int | None) -> None:
        self.exploration = self._explore(experiment, flipped)
        self._worker.cancel()
        self._is_current, self._asked = False, None

    def _explore(self, experiment: Experiment, flipped: int | None) -> Exploration:
        return Exploration(experiment, flipped, self._preferences.memory_budget // _SHARE_OF_MEMORY)

    def _take(self, patch: Patch) -> None:
        self._patch, self._is_current, self._asked = patch, True, None

    def _receive(self, patch: Patch) -> None:
        self._take(patch)
        self.changed.emit()


def _draw_cells(surface: Surface, request: Request, cells: Cells | Shades, colour: QColor) -> None:
    if isinstance(cells, Cells):
        surface.cells(cells, colour)
    elif surface.camera.scale * (1 << request.shrink) <= _MOST_STRETCH and request.area.intersection(surface.visible):
        surface.painter.drawImage(QRectF(*surface.camera.pixels(request.area)), shaded_image(cells, colour))
