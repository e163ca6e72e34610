"""Loading and saving for every subcommand, with progress and notices on standard error."""

from argparse import ArgumentTypeError
from pathlib import Path

from lifestudio import formats
from lifestudio.cli.terminal import progress_bar, tell, tell_about
from lifestudio.formats.plumbing import golly
from lifestudio.formats.plumbing.format import Contents
from lifestudio.formats.plumbing.nearby_rules import NearbyRules
from lifestudio.formats.plumbing.paths import naming
from lifestudio.formats.reading import Amend
from lifestudio.model.cells import Cells
from lifestudio.model.design import Design
from lifestudio.model.errors import LifeError
from lifestudio.model.rules import Rule
from lifestudio.model.topology import Topology


def load(path: Path, amend: Amend | None = None) -> Design:
    with progress_bar("Reading") as progress:
        reading = formats.read_file(path, progress, amend)
    tell_about(path, reading.notices)
    with naming(path):
        return reading.design


def save(design: Design, path: Path, format: formats.FileFormat, gzipped: bool) -> None:
    with progress_bar("Writing") as progress:
        formats.write_file(design, path, format, gzipped, progress)
    tell_about(path, formats.losses(design, format).notices)


def setting(rule: str, file: Path) -> golly.Setting:
    """This waits until the file is known, since a table may lie beside it."""
    try:
        return golly.parse(rule, NearbyRules([file.parent]))
    except LifeError as error:
        raise ArgumentTypeError(f"argument --rule: {error}") from None


def amended(setting: golly.Setting | None, world: Topology | None, found: Contents) -> Contents:
    """What the file says, under the rule and in the world that the command asks for."""
    if setting:
        found = _under(setting.rule, found)
        world = world or (None if setting.topology.is_plane else setting.topology)
    return _moved_into(world, found) if world else found


def _under(rule: Rule, found: Contents) -> Contents:
    if lost := found.pattern.at_least(rule.states):
        tell(f"Cells in states that {rule} does not have are left out: {lost.population:,}.")
    if found.walls and not rule.two_state:
        tell(f"The rule {rule} cannot have walls, so they are left out.")
    return found._replace(pattern=found.pattern - lost, rule=rule, walls=found.walls if rule.two_state else Cells())


def _moved_into(world: Topology, found: Contents) -> Contents:
    bounds, room = (found.pattern.occupied | found.walls).bounds, world.habitat
    if not bounds or room.encloses(bounds):
        return found._replace(topology=world)
    if bounds.width > room.width or bounds.height > room.height:
        raise LifeError(f"The pattern is {bounds.width} × {bounds.height}, and does not fit in the world {world}.")
    tell(f"The pattern lay outside {world}, so it is moved to the middle.")
    dx, dy = room.middle[0] - bounds.middle[0], room.middle[1] - bounds.middle[1]
    return found.translated(dx, dy)._replace(topology=world)
