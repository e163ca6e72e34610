"""Naming a file in a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lifestudio.formats.plumbing.text import LineError
from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt


def shown(path: str | Path) -> str:
    """A path made fit for a one-line message."""
    return excerpt(str(path), longest=1000)


def about(path: str | Path, remark: Message | str) -> Message:
    return Message("{file}: {remark}", file=shown(path), remark=remark)


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Puts the name of the file in the errors of the block."""
    try:
        yield
    except LineError as error:
        raise LifeError(
            Message("{file}, line {line}: {problem}", file=shown(path), line=str(error.line), problem=error.problem)
        ) from None
    except LifeError as error:
        raise LifeError(about(path, error.message)) from None
