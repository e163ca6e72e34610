"""The file from which a long search goes on: one JSON object, which says its kind and is replaced in one step."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from lifestudio.formats.disk import about, naming, reason, replacing
from lifestudio.model import LifeError, Message

Kept = TypeVar("Kept")


@contextmanager
def reserving(path: Path) -> Iterator[None]:
    """Two searches would undo each other's work. The lock is the system's, so it ends with its process.

    Where no lock can be had, the search goes without, and saving tells of a bad path.
    """
    with ExitStack() as stack:
        is_taken = False
        with suppress(OSError, ValueError):
            target = Path(os.path.realpath(path))
            lock = target.with_name(f".{target.name}.lock")
            descriptor = stack.enter_context(lock.open("ab")).fileno()
            is_taken = not _lock(descriptor, lock)
            if not is_taken and sys.platform != "win32":
                stack.callback(lock.unlink, missing_ok=True)
        if is_taken:
            raise LifeError(about(path, Message("Another search is using it.")))
        yield


def _lock(descriptor: int, path: Path) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # Its last holder may have removed it since we opened it.
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False


def write_state(path: Path, kind: str, fields: dict) -> None:
    with replacing(path) as file:
        file.write(json.dumps({"kind": kind} | fields).encode())


def read_state(path: Path, kind: str, parse: Callable[[dict], Kept], if_damaged: Message) -> Kept | None:
    """None if there is no such file yet, or it is empty."""
    with naming(path):
        try:
            if not (content := path.read_bytes()):
                return None
            if (fields := json.loads(content))["kind"] != kind:
                raise ValueError
            return parse(fields)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise LifeError(Message("It could not be read. {reason}", reason=reason(error))) from None
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise LifeError(if_damaged) from None


def natural(value: object) -> int:
    """For a parser: a whole number of 0 or more."""
    if not isinstance(value, int) or value < 0:
        raise ValueError
    return value
