"""What every result that is a pattern has in common."""

from dataclasses import dataclass

from lifestudio import formats
from lifestudio.model.design import Design
from lifestudio.model.universe import Universe


@dataclass(frozen=True)
class Found:
    universe: Universe

    @property
    def rle(self) -> str:
        """A whole RLE text, with its position."""
        return formats.write_text(Design(self.universe), formats.RLE)
