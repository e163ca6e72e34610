"""A kind of document: how its states go into files and come out of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from lifestudio.editing.history import Storage
from lifestudio.formats import FileFormat
from lifestudio.model.design import Design
from lifestudio.model.messages import Message
from lifestudio.model.wolfram.experiment import Experiment

State = TypeVar("State")
Content = Design | Experiment


@dataclass(frozen=True)
class DocumentType(Generic[State]):
    """
    content_type      is what a file of this kind holds; made with no arguments, it is a blank one
    storage_of        gives all that takes much memory in a state
    formats           are offered by Save As, the default first
    recovery_format   must hold any content exactly
    """

    content_type: type[Content]
    untitled: Message
    state_of: Callable[[Any], State]
    content_of: Callable[[State], Content]
    storage_of: Callable[[State], Storage]
    formats: tuple[FileFormat, ...]
    recovery_format: FileFormat
