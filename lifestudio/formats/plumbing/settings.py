"""Our own comment line, for what a format has no field for: lifestudio topology=torus:30x20 generation=12

A set of cells is one such value: its top left, then its runs, as in walls=-4,7:3o$2bo!
"""

import re

from lifestudio.formats.plumbing import golly, run_writer, runs
from lifestudio.formats.plumbing.text import LineError, PatternText
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message
from lifestudio.model.pattern import Pattern
from lifestudio.model.progress import unwatched
from lifestudio.model.topology import Topology
from lifestudio.model.universe import Universe

Settings = dict[str, object]

KEYS = {"topology", "generation", "walls"}
_CELLS = re.compile(r"(-?[0-9]{1,19}),(-?[0-9]{1,19}):([0-9bo$]*)!")


def beyond_life_105(universe: Universe) -> Settings:
    values = {
        "topology": None if universe.topology.is_plane else universe.topology,
        "generation": universe.generation,
        "walls": _spelled(universe.walls),
    }
    return {key: value for key, value in values.items() if value}


def beyond_golly(topology: Topology) -> Settings:
    return {} if golly.nearest(topology) == topology else {"topology": topology}


def cells_in(key: str, value: str) -> Cells:
    if not (match := _CELLS.fullmatch(value)):
        raise LifeError(Message("The setting {key} is not a position and runs, such as 0,0:3o!", key=key))
    text = PatternText(bytearray(match[3], "ascii"))
    try:
        cells = runs.read(text, 0, len(text.data), runs.Alphabet(b"b", b"o")).occupied
    except LineError as error:
        raise LifeError(error.problem) from None
    return cells.translated(int(match[1]), int(match[2]))


def _spelled(cells: Cells) -> str:
    if not cells.bounds:
        return ""
    left, top, _, _ = cells.bounds
    lines = b"".join(run_writer.write(Pattern.of(cells), (left, top), unwatched))
    return f"{left},{top}:" + lines.replace(b"\n", b"").decode()
