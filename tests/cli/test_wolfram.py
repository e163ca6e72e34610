import os
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from lifestudio.cli import main
from lifestudio.formats import LIFE_105, write_file
from lifestudio.model.wolfram.experiment import Experiment


@pytest.fixture
def wolfram(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words):
        status = main(["wolfram", *words.split()])
        printed = capsys.readouterr()
        assert bool(status) == bool(printed.err)
        return (printed.err or printed.out).splitlines()

    return run


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("30 -n 3", "...*... ..***.. .**..*. **.****"),
        ("30 -n 0", "*"),
        ("1 -n 2", "..*.. *...* ..*.."),
        ("90 -n 2 --width 5", "..*.. .*.*. ....."),
        ("90 -n 2 --width 5 --edges dead", "..*.. .*.*. *...*"),
        ("90 -n 3 --width 3 --edges infinite", ".*. *.* ... *.*"),
        ("204 -n 0 --width 4", "..*."),
        ("170 -n 1 --start 0110", "..**.. .**..."),
        ("170 -n 2 --start **.. --edges ring", "**.. *..* ..**"),
        ("170 -n 1 --edges ring", ".*. *.."),
        ("30 -n 19 --centre-column", "11011100110001011001"),
    ],
)
def test_what_is_printed(wolfram, words, rows):
    assert wolfram(words) == rows.split()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("256 -n 1", "0 to 255"),
        ("-1 -n 1", "0 to 255"),
        ("30 -n 1e30", "generations"),
        ("30 -n 1 --width 0", "cells wide"),
        ("30 -n 1 --edges round", "fixed, dead, live, ring, mirror, infinite"),
        ("30 -n 1 --start 012", "0 and 1"),
        ("30 -n 1 --start 0110 --width 3", "only 3"),
        ("30 -n 1 -o out.doc", ".csv"),
        ("30 -n 1e6 -o out.csv", "too large"),
    ],
)
def test_a_mistake_is_one_line(wolfram, words, cause):
    [line] = wolfram(words)
    assert cause in line


def test_csv_has_a_line_for_each_generation(wolfram, tmp_path):
    assert wolfram("30 -n 2 -o out.CSV") == wolfram("30 -n 2 --centre-column -o column.csv") == []
    assert (tmp_path / "out.CSV").read_text() == "0,0,1,0,0\n0,1,1,1,0\n1,1,0,0,1\n"
    assert (tmp_path / "column.csv").read_text() == "1\n1\n0\n"


def test_a_picture_has_a_square_for_each_cell(wolfram, tmp_path):
    assert wolfram("30 -n 2 -o out.png") == wolfram("30 -n 2 -o out.svg") == []
    pixels = np.array(Image.open(tmp_path / "out.png").convert("L"))
    side = len(pixels) // 3
    assert (pixels[::side, ::side] < 128).tolist() == [[0, 0, 1, 0, 0], [0, 1, 1, 1, 0], [1, 1, 0, 0, 1]]
    assert ElementTree.parse(tmp_path / "out.svg").getroot().get("width") == str(5 * side)


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, "-m", "lifestudio", "wolfram", "30", "-n", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"." * 100000 + b"*" + b"." * 100000 + os.linesep.encode()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_life_command_refuses_an_experiment(tmp_path, capsys):
    write_file(Experiment(), tmp_path / "thirty.lif", LIFE_105)
    assert main(["convert", str(tmp_path / "thirty.lif"), str(tmp_path / "thirty.rle")])
    assert "Wolfram's rule 30" in capsys.readouterr().err
