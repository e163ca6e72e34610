"""The Wolfram tab."""

from lifestudio.formats import Format
from lifestudio.model.experiment import Experiment
from lifestudio.model.geometry import Rect
from lifestudio.ui.keeping import Keeping
from lifestudio.ui.services import Services
from lifestudio.ui.workspace import Workspace

_KEEPING = Keeping[Experiment](
    content_type=Experiment,
    blank=Experiment,
    state_of=lambda experiment: experiment,
    content_of=lambda experiment: experiment,
    formats=(Format.LIFE_105,),
    recovery_format=Format.LIFE_105,
)


class WolframTab(Workspace[Experiment]):
    def __init__(self, services: Services) -> None:
        super().__init__("wolfram", services, _KEEPING)
        self.add_tool_bar("new open save", "undo redo", "fit follow grid")
        self.finish_layout()

    def whole(self) -> Rect | None:
        return self.document.state.outline
