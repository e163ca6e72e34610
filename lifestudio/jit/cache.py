"""Where compiled code is kept between launches. This module does not import numba.

Each module of kernels has a folder in the user's cache, named after a digest of its source and of every source of
ours that it imports, however indirectly. So an edit to a callee never runs old code, and leaves other kernels alone.
"""

import hashlib
import importlib
import os
import re
import shutil
import sys
import time
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r"^ *(?:from (\S+) import (\([^)]*\)|.*)|import (\S+))", re.MULTILINE)
_SECONDS_TO_KEEP_OTHER_VERSIONS = 30 * 24 * 3600
_WARM = "warm"


def warm_up_modules(*modules: str) -> None:
    """Call `warm_up()` in each named module. That function runs, on a tiny input, every kernel that it stands for."""
    for module in modules:
        importlib.import_module(module).warm_up()
        if not are_compiled(module):
            store(folder(module) / _WARM, b"")


def are_compiled(*modules: str) -> bool:
    """Whether `warm_up_modules` would only have to load code. It imports none of them."""
    return all(os.access(folder(module) / _WARM, os.R_OK) for module in modules)


def folder(module: str) -> Path:
    default = os.environ.get("LOCALAPPDATA") or ("~/Library/Caches" if sys.platform == "darwin" else "~/.cache")
    root = os.path.expanduser(os.environ.get("XDG_CACHE_HOME") or default)  # noqa: PTH111 (Path raises without a home)
    return Path(root, "lifestudio", "kernels", module, _digest(module))


def store(path: Path, content: bytes) -> None:
    """Other processes see the whole file or none. A cache that cannot be written only costs time, so that is silent."""
    with suppress(OSError):
        if not path.parent.is_dir():
            _forget_old_versions(path.parent.parent)
            path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(uuid.uuid4().hex)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _forget_old_versions(versions: Path) -> None:
    for version in versions.glob("*"):
        if version.stat().st_mtime < time.time() - _SECONDS_TO_KEEP_OTHER_VERSIONS:
            shutil.rmtree(version, ignore_errors=True)


@cache
def _digest(module: str) -> str:
    reached, waiting = set(), {module}
    while waiting:
        reached.add(name := waiting.pop())
        waiting |= _imports(name) - reached
    return hashlib.sha256(b"\0".join([_toolchain(), *map(_source, sorted(reached))])).hexdigest()[:20]


@cache
def _toolchain() -> bytes:
    from importlib.metadata import version

    return repr((sys.implementation.cache_tag, version("numba"), version("numpy"))).encode()


@cache
def _imports(module: str) -> set[str]:
    """The modules of its own package that it imports, at the top or in a function."""
    found = set()
    for origin, names, whole in _IMPORT.findall(_source(module).decode()):
        if (origin or whole).partition(".")[0] == module.partition(".")[0]:
            members = (f"{origin}.{name}" for name in re.findall(r"\w+", names))
            found |= {member if _source(member) else origin for member in members} or {whole}
    return found


@cache
def _source(module: str) -> bytes:
    """Empty for a name that is no module."""
    package, *parts = module.split(".")
    path = Path(importlib.import_module(package).__file__ or "").parent.joinpath(*parts)
    with suppress(OSError):
        return (path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes()
    return b""
