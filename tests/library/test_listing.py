import gzip
import os
from contextlib import suppress

import psutil
import pytest

from lifestudio import LifeError
from lifestudio.library import listing
from lifestudio.library.browsing import Shelf, contents
from lifestudio.library.index import items_under
from lifestudio.library.listing import pattern_files
from tests.library.shelves import GLIDER, folder_of, zip_of

FILES = {
    "b.RLE": GLIDER,
    "ships/small/25P3H1V0.1.rle.gz": gzip.compress(GLIDER.encode()),
    "ships/a.cells": ".O\n..O\nOOO",
    "ships/._a.cells": "\0",
    "README.txt": "Words",
    "script.py": "raise SystemExit",
}


@pytest.mark.parametrize("make", [folder_of, zip_of])
def test_a_folder_and_a_zip_list_and_read_alike(tmp_path, make):
    root = make(tmp_path / "all.zip", FILES)
    before = set(tmp_path.rglob("*"))
    files = pattern_files(root)
    assert [(*file.route[:-1], file.stem) for file in files] == [
        ("b",),
        ("ships", "a"),
        ("ships", "small", "25P3H1V0.1"),
    ]
    assert [file.read().design.universe.population for file in files] == [5, 5, 5]
    assert set(tmp_path.rglob("*")) == before


def test_in_a_folder_a_zip_of_many_is_a_subfolder_and_any_other_is_a_file(tmp_path):
    zip_of(tmp_path / "many.zip", {"a.rle": GLIDER, "../b.rle": GLIDER, "inner.zip": "PK"})
    zip_of(tmp_path / "one.zip", {"a.rle": GLIDER})
    folder_of(tmp_path, {"cut.zip": (tmp_path / "many.zip").read_bytes()[:40]})
    cut, *others = pattern_files(tmp_path)
    assert ["/".join(file.route) for file in others] == ["many.zip/../b.rle", "many.zip/a.rle", "one.zip"]
    assert all(file.read().design.universe.population == 5 for file in others)
    with pytest.raises(LifeError, match="damaged"):
        cut.read()


def test_a_member_uses_a_rule_file_of_its_zip(tmp_path):
    rule = "@RULE Fading\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"
    [file] = pattern_files(zip_of(tmp_path / "a.zip", {"rules/Fading.rule": rule, "a.rle": "x=1,y=1,rule=Fading\nA!"}))
    assert file.read().design.universe.rule.states == 3


def test_a_zip_that_is_replaced_is_read_anew(tmp_path):
    [file] = pattern_files(zip_of(tmp_path / "a.zip", {"a.rle": GLIDER}))
    zip_of(tmp_path / "a.zip", {"another.rle": GLIDER})
    with pytest.raises(LifeError, match="The file is not there"):
        file.read()


def test_a_zip_is_not_held_open_since_windows_could_not_then_move_it(tmp_path):
    [file] = pattern_files(path := zip_of(tmp_path / "a.zip", {"a.rle": GLIDER}))
    assert file.read().design.universe.population == 5
    if os.name == "posix":
        assert str(path) not in [held.path for held in psutil.Process().open_files()]
    path.unlink()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_pipes_and_loops_of_links_are_passed_over(tmp_path):
    os.mkfifo(tmp_path / "pipe.rle")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert pattern_files(tmp_path) == []


def test_a_root_that_cannot_be_listed_says_why(tmp_path, monkeypatch):
    folder_of(tmp_path, {"bad.zip": "No zip", "a.rle": GLIDER})
    monkeypatch.setattr(listing, "MAX_FILES", 1)
    for name, cause in {"gone": "not there", "bad.zip": "damaged", "": "more than 1 patterns"}.items():
        with pytest.raises(LifeError, match=cause):
            pattern_files(tmp_path / name)


def test_folders_are_entered_and_left(tmp_path):
    items, top = items_under(folder_of(tmp_path, FILES)), Shelf(tmp_path)
    ships, b = contents(items, top, top)
    assert (ships.name, ships.size, b.name) == ("ships", 2, "b")
    out, small, a = contents(items, ships.shelf, top)
    assert (out.shelf, small.name, a.name) == (top, "small", "a")
    assert contents(items, Shelf(), Shelf()) == items


def test_a_zip_damaged_anywhere_is_refused_or_read_whole(tmp_path):
    whole = zip_of(tmp_path / "all.zip", {"a.rle": GLIDER}).read_bytes()
    for place in range(len(whole)):
        path = tmp_path / f"{place}.zip"
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        with suppress(LifeError):
            assert all(file.read().design.universe.population == 5 for file in pattern_files(path))
