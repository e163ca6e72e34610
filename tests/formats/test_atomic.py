import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from lifestudio import Design, LifeError, load, save
from lifestudio.formats import WRITABLE, read_file, write_file
from lifestudio.model.progress import Cancelled
from tests.pictures import GLIDER, universe

DESIGN = Design(universe(GLIDER))
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, links, folders and long paths")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.lif"
    path.write_text("**\n")
    return path


def is_untouched(old):
    return old.read_text() == "**\n" and list(old.parent.iterdir()) == [old]


def cancel(fraction):
    raise Cancelled


@on_posix
def test_saving_keeps_permissions_and_links(old):
    old.chmod(0o640)
    link = old.with_name("link.lif")
    link.symlink_to(old.name)
    save(DESIGN, link)
    assert link.is_symlink()
    assert (load(old), old.stat().st_mode & 0o777) == (DESIGN, 0o640)


@on_posix
def test_a_new_file_has_the_usual_permissions(old):
    save(DESIGN, old.with_name("n" * 250 + ".lif"))
    assert {path.stat().st_mode for path in old.parent.iterdir()} == {old.stat().st_mode}


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    with pytest.raises(LifeError, match=r"old\.lif was not saved. The file is read-only"):
        save(DESIGN, old)
    assert is_untouched(old)


def test_a_read_only_folder_is_left_alone(old):
    old.parent.chmod(0o555)
    try:
        if os.access(old.parent, os.W_OK):
            pytest.skip("this user may write anywhere")
        with pytest.raises(LifeError, match="Permission is denied"):
            save(DESIGN, old)
    finally:
        old.parent.chmod(0o755)
    assert is_untouched(old)


def test_a_full_disk_leaves_the_old_file(old, monkeypatch):
    def no_space(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(LifeError, match="The disk is full"):
        save(DESIGN, old)
    assert is_untouched(old)


@on_posix
def test_the_folder_is_synced_once_the_new_file_is_in_it(old, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, load(old))))
    save(DESIGN, old)
    assert synced[-1] == (old.parent.stat().st_ino, DESIGN)


def test_a_kill_leaves_the_old_file(old):
    script = (
        "import os, sys; from lifestudio import formats;"
        "design = formats.read_text('3o!').design;"
        "formats.write_file(design, sys.argv[1], formats.RLE, progress=lambda _: os.kill(os.getpid(), 9))"
    )
    assert subprocess.run([sys.executable, "-c", script, old]).returncode in (-9, 9)
    assert old.read_text() == "**\n"


@pytest.mark.parametrize("format", WRITABLE)
def test_saving_and_loading_can_be_cancelled(old, format):
    with pytest.raises(Cancelled):
        write_file(DESIGN, old, format, progress=cancel)
    with pytest.raises(Cancelled):
        read_file(old, cancel)
    assert is_untouched(old)


@pytest.mark.parametrize("name", ["absent/a.lif", pytest.param("loop.lif", marks=on_posix), "nul\0.lif"])
def test_impossible_places_are_refused(tmp_path, name):
    if name == "loop.lif":
        (tmp_path / name).symlink_to(name)
    with pytest.raises(LifeError, match=r"\.lif was not saved"):
        save(DESIGN, tmp_path / name)


def test_a_folder_is_called_one(tmp_path):
    (folder := tmp_path / "folder.lif").mkdir()
    with pytest.raises(LifeError, match=r"was not saved\. It is a folder"):
        save(DESIGN, folder)
    with pytest.raises(LifeError, match="It is a folder"):
        load(folder)


@pytest.fixture
def reader(old, monkeypatch):
    """Has the old file open. Other systems are made to mind that, as Windows does."""

    def replace(draft, target, replace=Path.replace):
        if not file.closed:
            raise PermissionError
        replace(draft, target)

    if os.name == "posix":
        monkeypatch.setattr(Path, "replace", replace)
    with old.open() as file:
        yield file


def test_saving_waits_for_a_program_that_has_the_file_open_for_a_moment(old, reader, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
    save(DESIGN, old)
    assert load(old) == DESIGN


def test_a_file_that_stays_open_elsewhere_is_left_alone(old, reader):
    with pytest.raises(LifeError, match="open in another program"):
        save(DESIGN, old)
    assert is_untouched(old)
