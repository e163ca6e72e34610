"""Say what is wanted, and a satisfiability solver finds it. docs/solver.md tells how."""

from lifestudio.search.solver.goal import Event, Found, Goal, NoMore, NoSolution, OutOfTime, Smaller, SmallestProved
from lifestudio.search.solver.problems import (
    Parent,
    Periodic,
    Pins,
    Problem,
    Reaction,
    StillLife,
    Weld,
    check_solvable,
    surroundings,
)
from lifestudio.search.solver.solving import expect, solve
from lifestudio.search.solver.welding import reaction_in, weld_in_series, weld_of, welded
