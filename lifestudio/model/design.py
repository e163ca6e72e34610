"""What a pattern file holds."""

from dataclasses import dataclass, field

from lifestudio.model.annotation import Annotation, Label
from lifestudio.model.universe import Universe


@dataclass(frozen=True)
class Design:
    """A universe, the lines of its description, and its annotation.

    A name is the line "Name: …", and an author "Author: …".
    """

    universe: Universe = field(default_factory=Universe)
    comments: tuple[str, ...] = ()
    annotation: Annotation = field(default_factory=Annotation, repr=False)
    noted_labels: tuple[Label, ...] = field(default=(), repr=False, compare=False)
    """Those whose commands are still among the comments, where the public `load` has always left them."""

    def __post_init__(self) -> None:
        if not isinstance(self.universe, Universe):
            raise TypeError("a Design holds a Universe")
        lines = (self.comments,) if isinstance(self.comments, str) else tuple(self.comments)
        object.__setattr__(self, "comments", lines)
        if self.annotation:
            object.__setattr__(self, "annotation", self.annotation.fitted(self.universe))

    @property
    def labels(self) -> tuple[tuple[int, int, str], ...]:
        """The x, y and text of each."""
        return tuple((*label.point, label.text) for label in (*self.noted_labels, *self.annotation.labels))
