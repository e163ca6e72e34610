"""What a pattern file holds."""

from dataclasses import dataclass, field, replace

from lifestudio.model.annotation import Annotation, Label
from lifestudio.model.arranging import Arrangeable
from lifestudio.model.contents import Contents
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe

UNANNOTATED = Annotation()
"""That of a design which was given none, as against one whose annotation has all been erased."""


@dataclass(frozen=True)
class Design(Arrangeable):
    """A universe, the lines of its description, and its annotation.

    A name is the line "Name: …", and an author "Author: …".
    """

    universe: Universe = field(default_factory=Universe)
    comments: tuple[str, ...] = ()
    annotation: Annotation = field(default=UNANNOTATED, repr=False)
    noted_labels: tuple[Label, ...] | None = field(default=None, repr=False, compare=False)
    """Those whose commands are still among the comments, where the public `load` has always left them.

    Unless this is None, such commands count only as far as they agree with it.
    """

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
        return tuple((*label.point, label.text) for label in self.whole_annotation.labels)

    @property
    def whole_annotation(self) -> Annotation:
        """With the noted labels."""
        noted, annotation = self.noted_labels, self.annotation
        return replace(annotation, labels=(*noted, *annotation.labels)) if noted else annotation

    @property
    def _contents(self) -> Contents:
        return Contents.of(self.universe, self.whole_annotation)

    @property
    def _world(self) -> Topology:
        return self.universe.topology

    def _holding(self, contents: Contents) -> "Design":
        return Design(contents.put_in(self.universe), self.comments, contents.annotation, self.noted_labels and ())
