"""Changing the experiment."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from lifestudio.model.errors import LifeError
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.editor.workspace import Workspace


class Edits(QObject):
    settled = Signal()
    """Controls should show the experiment again: it is another, or what was asked of them came to nothing."""

    def __init__(self, tab: Workspace[Experiment]) -> None:
        super().__init__(tab)
        self._tab = tab
        tab.document.changed.connect(self.settled)

    @property
    def experiment(self) -> Experiment:
        return self._tab.document.state

    def apply(self, label: str, change: Callable[[Experiment], Experiment], refit: bool = True) -> None:
        """One undo step, unless nothing changes. A picture that takes another size is shown whole."""
        before = after = self.experiment
        try:
            after = change(before)
        except LifeError as error:
            self._tab.notify(error)
        if after == before:
            self.settled.emit()
            return
        self._tab.document.commit(after, label)
        if refit and after.outline != before.outline:
            self._tab.navigation.fit()
