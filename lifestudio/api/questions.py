"""Every question. One that is listed here is a Python function, a subcommand, and a card of the Find panel."""

from lifestudio.api.asking import Question
from lifestudio.api.colliding import collide
from lifestudio.api.placing import place
from lifestudio.api.routing import gun, route
from lifestudio.api.ships import solve_ship
from lifestudio.api.solving import solve_parent, solve_periodic, solve_still, solve_weld
from lifestudio.api.soups import soup
from lifestudio.api.synthesising import cleanup, synth

QUESTIONS: tuple[Question, ...] = (
    place,
    collide,
    route,
    gun,
    solve_still,
    solve_periodic,
    solve_ship,
    solve_parent,
    solve_weld,
    synth,
    cleanup,
    soup,
)
