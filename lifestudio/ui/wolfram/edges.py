"""What each kind of edge is called, and what it does."""

from lifestudio.model.messages import Message
from lifestudio.model.wolfram.experiment import Edges
from lifestudio.ui.settings.text import shown

EDGES = {
    Edges.INFINITE: (Message("Infinite"), Message("No edges: the background evolves too.")),
    Edges.FIXED: (Message("Fixed"), Message("The two end cells keep their state.")),
    Edges.DEAD: (Message("Dead"), Message("Beyond each end is a dead cell.")),
    Edges.LIVE: (Message("Live"), Message("Beyond each end is a live cell.")),
    Edges.RING: (Message("Ring"), Message("The left end joins the right.")),
    Edges.MIRROR: (Message("Mirror"), Message("Beyond each end cell is its own reflection.")),
}


def edges_name(edges: Edges) -> str:
    return shown(EDGES[edges][0])
