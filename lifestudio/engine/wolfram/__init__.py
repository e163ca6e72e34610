"""Elementary automata. Modest work is done on Python's integers, and only long work imports the compiler."""

from lifestudio.engine.wolfram.diagram import Diagram, picture
from lifestudio.engine.wolfram.measures import RowCycle, centre_column, densities, draws_sierpinski, find_cycle
from lifestudio.engine.wolfram.row import WolframRow, needs_compiler, uncompiled_seconds, warm_up
from lifestudio.jit.stages import Stage

WOLFRAM = Stage(__name__)
