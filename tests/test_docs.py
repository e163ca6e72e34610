"""The manual's examples are run, and its links are followed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lifestudio.ui.editor.command_table import COMMANDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```(python|console)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def run_console(block):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        if sys.platform == "win32" and not command.startswith("lifestudio"):
            pytest.skip("the rest of the page needs a POSIX shell")
        line = re.sub(r"^lifestudio", lambda _: f'"{sys.executable}" -m lifestudio', command)
        output = subprocess.run(line, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        pattern = ".*".join(map(re.escape, expected.strip().split("...")))
        assert re.fullmatch(pattern, output.stdout.strip(), re.DOTALL), f"{command}\n{output.stdout}"


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "patterns", tmp_path / "patterns")
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in examples(page):
        run_console(block) if language == "console" else exec(compile(block, page.name, "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_key_is_in_the_manual():
    documented = set(re.findall(r"`([^`]+)`", (ROOT / "docs/keys.md").read_text(encoding="utf-8")))
    keys = {key for command in COMMANDS.values() for key in command.keys.split()}
    assert {re.sub(r"\b(Left|Right|Up|Down)$", "arrows", key) for key in keys} - {"Return"} - documented == set()
