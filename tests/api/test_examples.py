"""The example scripts, called as the window would."""

import runpy

import pytest

from lifestudio import Design, LifeError, Universe, advance, identify, pattern
from lifestudio.scripting.script import Script, example
from tests.pictures import cell_set, picture


def edit(name, *arguments, **settings):
    return runpy.run_path(example(name))["edit"](*arguments, **settings).universe


def test_a_stream_has_the_period_that_is_asked_for():
    glider = Design(pattern("glider").turned())
    stream = edit("stream", glider, glider, ships=3, period=15)
    assert stream.population == 15
    assert cell_set(glider.universe) < cell_set(advance(stream, 15)) & cell_set(advance(stream, 30))
    with pytest.raises(LifeError, match="hit each other"):
        edit("stream", glider, glider, period=13)


def test_text_is_written_at_the_selection_and_in_blocks_it_is_still():
    written = edit("lettering", Design(), (5, 7, 1, 1), text="i1")
    assert (written.bounds[:2], picture(written)) == ((5, 7), "***..*. / .*..**. / .*...*. / .*...*. / ***.***")
    font = "".join(runpy.run_path(example("lettering"))["FONT"])
    assert set(identify(edit("lettering", Design(), None, text=font, of_blocks=True)).census) == {"xs4_33"}


def test_tiles_come_round_a_torus():
    dot = Design(Universe.from_cells([(0, 0)]))
    tiled = edit("tile", Design(dot.universe.on("torus:4x4")), dot, (0, 0, 1, 1), across=2, down=2, gap=1)
    assert cell_set(tiled) == {(0, 0), (-2, 0), (0, -2), (-2, -2)}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def edit(:\n", "line 1: This is not valid Python"),
        ("\0", "not valid Python"),
        ("def edit(desing): ...", "“desing” needs a default"),
        ("#" * 2**21, "at most"),
    ],
    ids=["syntax", "binary", "parameter", "size"],
)
def test_a_script_that_cannot_run_is_refused_as_it_is_read(tmp_path, source, words):
    (path := tmp_path / "bad.py").write_text(source)
    with pytest.raises(LifeError, match=words):
        Script.read(path)
