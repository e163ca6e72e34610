"""Loading and saving for every subcommand, with progress on standard error."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import lifestudio
from lifestudio import formats
from lifestudio.api.files import reported
from lifestudio.api.overrides import Override
from lifestudio.cli.terminal import progress_bar
from lifestudio.formats.common.lifeviewer import CONVENTIONS
from lifestudio.formats.disk import about, naming, one_line
from lifestudio.formats.format import FileContents
from lifestudio.formats.open_picture import read_open_picture
from lifestudio.model import Design, LifeError, Message, Pattern, Topology, Universe
from lifestudio.model.annotation import Annotation
from lifestudio.model.pins import PinLayers

_AS_IT_IS = Override()


def add_labels_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--labels", choices=CONVENTIONS, help="read an RLE's labels as LifeViewer does, or as earlier releases did"
    )


def load(path: Path, override: Override = _AS_IT_IS, labels: str | None = None, output: Path | None = None) -> Design:
    """`output` is the file that the command will write."""
    with progress_bar("Reading") as progress:
        reading = formats.read_file(path, progress, override.amended, labels)
    _spare(path, output, reading.dropped)
    return reported(reading, path)


def saver(
    output: Path | None, inputs: Iterable[Path | None], override: Override = _AS_IT_IS
) -> Callable[[Design], None]:
    """Saves a search's result, with the notes and annotation of its inputs. What can be refused is refused at once."""
    if output is None:
        return lambda _: None
    check_folder(output)
    formats.format_for(output)
    comments, annotation, pins = list[str](), Annotation(), PinLayers()
    for path in dict.fromkeys(filter(None, inputs)):
        given: Design | FileContents
        if picture := read_open_picture(path):
            _spare(path, output, ["The cells that ? leaves open would be lost."])
            given = picture.alive
        else:
            reading = formats.read_file(path, amend=override.amended)
            _spare(path, output, reading.dropped)
            with naming(path):
                given = reading.design
        comments += given.comments
        annotation, pins = annotation.overlaid(given.annotation), pins or given.pins
    return lambda result: save(
        Design(result.universe, tuple(comments), annotation.overlaid(result.annotation), pins), output
    )


def save(design: Design | Universe, path: Path, format: str | None = None) -> None:
    with progress_bar("Writing") as progress:
        lifestudio.save(design, path, format=format, progress=progress)


def override(rule: str | None, topology: Topology | None, file: Path | None) -> Override:
    """`--rule` waits until the file is known, since a table may lie beside it."""
    try:
        return Override.parse(rule, topology, file)
    except LifeError as error:
        raise ArgumentTypeError(f"argument --rule: {error}") from None


def _spare(path: Path, output: Path | None, dropped: Sequence[Message | str]) -> None:
    if dropped and output and output.exists() and output.samefile(path):
        refusal = "It holds more than was read from it, so it is not written over. Name another file."
        raise LifeError(about(path, " ".join([refusal, *map(str, dropped)])))


def check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise LifeError(f"{one_line(path)}: There is no such folder.")


def check_format(path: Path, like: Universe) -> None:
    """The size of a result is not known before the work, but whether the format holds its rule is."""
    empty = Design(replace(like, pattern=Pattern()))
    if refusal := formats.losses(empty, formats.format_for(path)[0]).refusal:
        raise LifeError(about(path, refusal))
