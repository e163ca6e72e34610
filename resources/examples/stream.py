"""Makes the selected glider, or other spaceship, the first of a stream. The period is in generations."""

from lifestudio import LifeError, advance, identify


def edit(design, selection, ships=8, period=30):
    outcome = identify(selection) if selection else None
    if outcome is None or outcome.kind != "spaceship":
        raise LifeError("Select one spaceship first.")
    if min(ships, period) < 1:
        raise LifeError("The ships and the period must be 1 or more.")
    dx, dy = outcome.displacement
    stream = ship = selection.universe
    for number in range(1, ships):
        # To go back in time, go back by whole periods and run forward.
        periods, phase = divmod(-number * period, outcome.period)
        follower = advance(ship, phase).moved(periods * dx, periods * dy)
        if (stream & follower).population:
            raise LifeError(f"Ships {period} generations apart would overlap.")
        stream |= follower
    if advance(stream, outcome.period).cells().tolist() != stream.moved(dx, dy).cells().tolist():
        raise LifeError(f"Ships {period} generations apart would hit each other.")
    return design | stream
