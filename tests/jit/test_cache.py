"""Compiled code between launches, tried on a toy package in real processes."""

import os
import subprocess
import sys

import pytest

CALLER = """
from lifestudio.jit.decorators import kernel
from toy.callee import answer

@kernel
def ask():
    return answer()

def warm_up():
    print(ask(), "loaded" if ask.stats.cache_hits else "compiled")
"""
CALLEE = """
from lifestudio.jit.decorators import inlined

@inlined
def answer():
    return {}
"""
LAUNCH = "from lifestudio.jit.cache import *; print(are_compiled('toy.caller')); warm_up_modules('toy.caller')"


@pytest.fixture
def toy(tmp_path):
    package = tmp_path / "toy"
    package.mkdir()
    for name, source in ("__init__", ""), ("caller", CALLER), ("callee", CALLEE.format(1)), ("stranger", ""):
        (package / f"{name}.py").write_text(source)
    return package


def launch(toy):
    environment = os.environ | {"XDG_CACHE_HOME": str(toy.parent / "cache")}
    command = [sys.executable, "-B", "-c", LAUNCH]
    return subprocess.check_output(command, cwd=toy.parent, env=environment, text=True).split()


def test_code_is_compiled_again_only_when_a_source_that_it_imports_changes_or_the_cache_is_damaged(toy):
    assert launch(toy) == ["False", "1", "compiled"]
    (toy / "stranger.py").write_text("edited = True")
    assert launch(toy) == ["True", "1", "loaded"]
    (toy / "callee.py").write_text(CALLEE.format(2))
    assert launch(toy) == ["False", "2", "compiled"]
    assert all(path.suffix == ".py" for path in toy.iterdir())
    for path in (toy.parent / "cache").rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes()[:100])
    assert launch(toy)[1:] == ["2", "compiled"]


def test_kernels_run_when_the_cache_cannot_be_written(toy):
    (toy.parent / "cache").write_text("a file where the folder should be")
    assert launch(toy) == ["False", "1", "compiled"]
