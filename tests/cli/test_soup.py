import json
import subprocess
import sys
import time

import pytest

from lifestudio.cli import main
from lifestudio.search.soups import Recipe, soup_search
from lifestudio.search.soups.state import load_state


@pytest.fixture
def soup(capsys):
    def run(*words):
        status = main(["soup", *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_a_killed_search_goes_on_and_counts_no_soup_twice(soup, tmp_path):
    state, recipe = tmp_path / "state.json", Recipe("killed")
    command = [sys.executable, "-m", "lifestudio", "soup", "-n", "1e9", "--seed", "killed", "--jobs", "1"]
    with subprocess.Popen([*command, "--state", state]) as process:
        while process.poll() is None and not ((saved := load_state(state)) and saved[1].soups):
            time.sleep(0.05)
        process.kill()
    soups = load_state(state)[1].soups + 100
    status, output, _ = soup("-n", soups, "--state", state, "--jobs", 2, "--json")
    *_, whole = soup_search(recipe, soups).results()
    fields = json.loads(output)
    assert (status, fields.pop("seconds") > 0) == (0, True)
    samples = {code: [f"killed{number}" for number in numbers] for code, numbers in whole.samples.items()}
    assert fields == {"soups": soups, "census": whole.census, "samples": samples, "unsettled": []}
    assert "another seed" in soup("-n", soups, "--state", state, "--seed", "other")[2]
    _, table, notice = soup("-n", 1, "--state", state)
    assert table.startswith(f"Soups: {soups:,}.")
    assert f"already holds {soups:,} soups" in notice


def test_a_file_that_is_no_state_is_left_alone(soup, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes")
    status, _, error = soup("-n", 1, "--state", notes)
    assert (status, notes.read_text()) == (1, "my notes")
    assert "not the state of a soup search" in error
