"""How a tab's states go into files and come out of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from lifestudio.formats import Format
from lifestudio.model.design import Design
from lifestudio.model.wolfram.experiment import Experiment
from lifestudio.ui.documents.document import State

Content = Design | Experiment


@dataclass(frozen=True)
class DocumentType(Generic[State]):
    content_type: type
    blank: Callable[[], State]
    state_of: Callable[[Any], State]
    content_of: Callable[[State], Content]
    formats: tuple[Format, ...]
    """Offered by Save As, the default first."""
    recovery_format: Format
    """It must hold any content exactly."""
