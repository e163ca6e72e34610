"""What a pattern file holds."""

from dataclasses import dataclass, field

from lifestudio.model.universe import Universe


@dataclass(frozen=True)
class Design:
    """A universe and the lines of its description. A name is the line "Name: …", and an author "Author: …"."""

    universe: Universe = field(default_factory=Universe)
    comments: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.universe, Universe):
            raise TypeError("a Design holds a Universe")
        lines = (self.comments,) if isinstance(self.comments, str) else tuple(self.comments)
        object.__setattr__(self, "comments", lines)
