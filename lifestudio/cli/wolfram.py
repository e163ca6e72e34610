"""Print or draw one of Wolfram's elementary automata."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from lifestudio.cli.argument_types import parsed_by, whole_number
from lifestudio.cli.terminal import progress_bar
from lifestudio.engine.wolfram import Diagram, centre_column, picture
from lifestudio.export.experiment import SUFFIXES, exporter
from lifestudio.model.cells import Cells
from lifestudio.model.errors import LifeError
from lifestudio.model.geometry import Rect
from lifestudio.model.progress import Progress, portion
from lifestudio.model.wolfram.experiment import Edges, Experiment, centred, parse_row, spell_row
from lifestudio.model.wolfram.rule import WolframRule

_MARKS = str.maketrans("01", ".*")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rule", type=parsed_by(WolframRule.parse), metavar="RULE", help="a number from 0 to 255")
    parser.add_argument(
        "-n", dest="length", type=whole_number, required=True, metavar="N", help="show generations 0 to N"
    )
    parser.add_argument("--width", type=whole_number, metavar="W", help="the cells in a row")
    parser.add_argument(
        "--edges",
        type=parsed_by(Edges.parse),
        metavar="E",
        help=f"{', '.join(Edges)}; the default is infinite, or with --width fixed",
    )
    parser.add_argument(
        "--start", type=parsed_by(parse_row), metavar="ROW", help="the middle of the first row, as 0 and 1 or . and *"
    )
    parser.add_argument("--centre-column", action="store_true", help="only the middle cell, as one line of digits")
    parser.add_argument("-o", dest="output", type=Path, metavar="OUT", help=f"a file to write: {', '.join(SUFFIXES)}")


def execute(arguments: Namespace) -> None:
    experiment, area = _experiment(arguments)
    if arguments.output:
        export = exporter(arguments.output)
        area = area._replace(left=0, width=1) if arguments.centre_column else area
        with progress_bar("Drawing") as progress:
            export(_cells(experiment, area, portion(progress, 0, 0.5)), area, portion(progress, 0.5, 1))
    elif arguments.centre_column:
        with progress_bar("Stepping") as progress:
            column = centre_column(experiment, progress)
        print(spell_row(column))
    else:
        rows = Diagram(experiment).rows(area)
        sys.stdout.writelines(f"{bits:0{area.width}b}"[::-1].translate(_MARKS) + "\n" for bits in rows)


def _experiment(arguments: Namespace) -> tuple[Experiment, Rect]:
    """The experiment, and the part of its picture to show."""
    length, width, start = arguments.length, arguments.width, arguments.start
    edges = arguments.edges or (Edges.INFINITE if width is None else Edges.FIXED)
    cells = np.ones(1, bool) if start is None else start
    experiment = Experiment(arguments.rule, edges, width=1, length=length).starting_with(cells)
    if width is None:
        width = len(cells) if experiment.is_finite and start is not None else len(cells) + 2 * length
    if experiment.is_finite or arguments.width is not None:
        experiment = experiment.resized(width)
    if len(cells) > width:
        raise LifeError(f"The start has {len(cells):,} cells, but the row has only {width:,}.")
    return experiment, centred(width)._replace(height=length + 1)


def _cells(experiment: Experiment, area: Rect, progress: Progress) -> Cells:
    if area.width == 1:
        return Cells.from_array(centre_column(experiment, progress).reshape(-1, 1))
    return picture(experiment, area, progress)
