"""Immutable values. They use numpy alone, so that drawing and editing never wait for a compiler.

The layers above take the names that they all use from here, and any other from its own module.
"""

from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.geometry import Point, Rect
from lifestudio.model.messages import LifeError, Message, excerpt
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import Progress, portion, unwatched
from lifestudio.model.rules import Rule
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe
