"""Marks, labels and groups, in and out of files."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lifestudio import Design, LifeError, Universe, load, save
from lifestudio.formats import LIFE_105, LIFE_106, MACROCELL, PLAINTEXT, RLE, WRITABLE, losses, read_text, write_text
from lifestudio.model.annotation import Annotation, Label
from lifestudio.model.cells import Cells
from lifestudio.model.geometry import Rect
from lifestudio.model.marks import ENVELOPE, MARKED
from lifestudio.model.pattern import Pattern
from tests.formats.test_writing import STRICT_LIFE_105
from tests.pictures import GLIDER, universe

EXACT_FORMATS = RLE, MACROCELL, LIFE_105, LIFE_106
AWKWARD = ['"', "\\", "\\n", "\n", " ]] ", " [[ ", "!@RULE a", "x = 1, y = 1", "<b>", "\ud800", "\\u0041", "é " * 40]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=4).map("".join)
places = st.tuples(*[st.integers(-99, 99) | st.sampled_from([-(2**60), 2**60])] * 2)


def rle_of(states, rule):
    rows = ("".join("." if not s else "pA" if s == 25 else chr(64 + s) for s in row) for row in states.tolist())
    return f"#CXRLE Pos=-7,3\nx = {states.shape[1]}, y = {len(states)}, rule = {rule}\n{'$'.join(rows)}!"


def states_in(rle):
    """Read as a rule with 26 states and no meaning, so that nothing is taken for a mark."""
    header, _, runs = rle.rpartition("rule = ")
    return read_text(f"{header.splitlines()[0]}\nx = 0, y = 0, rule = /2/26\n{runs.partition(chr(10))[2]}").design


@pytest.mark.parametrize("seed", range(12))
def test_every_state_of_a_history_or_super_file_comes_back(seed):
    chance = np.random.default_rng(seed)
    rule = ["LifeHistory", "LifeSuper", "B36/S23History:T90,90", "B2-a/S12Super"][seed % 4]
    states = chance.integers(0, 26 if "Super" in rule else 7, chance.integers(9, 40, 2))
    text = rle_of(states * (chance.random(states.shape) < 0.7), rule)
    opened = read_text(text)
    assert not opened.notices
    for format in EXACT_FORMATS:
        again = read_text(write_text(opened.design, format)).design
        assert again == opened.design
        assert states_in(write_text(again, RLE)) == states_in(text)
        assert f"rule = {rule}\n" in write_text(again, RLE)
    assert STRICT_LIFE_105.fullmatch(strict := write_text(opened.design, LIFE_105))
    assert max(map(len, strict.splitlines())) <= 80


def test_marks_stay_in_place_and_show_whether_they_are_alive():
    design = read_text("x = 3, y = 3, rule = LifeHistory\n.D$ECA$.B!").design
    upright = Universe.from_cells([(1, 0), (1, 1), (1, 2)])
    assert write_text(replace(design, universe=upright), RLE).endswith("\n.C$DC$.A!\n")


def test_labels_count_from_the_top_left_of_the_box_and_other_commands_are_kept():
    reading = read_text(
        '#CXRLE Pos=10,20\n#C [[ GRID LABEL 18 -2 3 FIXED "two\\nlines" LABEL 0.75 0 4 "]]" ZOOM 5 ]]\n'
        '#C LABEL 0 0 1 "no script"\nx = 9, y = 9\n2$3bo!\n[[\nLABEL 1 1 -2 "after"\n]]'
    )
    design = reading.design
    assert design.labels == ((28, 18, "two\nlines"), (11, 20, "]]"), (11, 21, "after"))
    assert design.comments == ("[[ GRID ZOOM 5 ]]", 'LABEL 0 0 1 "no script"', "[[", "]]")
    assert not reading.notices
    assert '\n#C [[ LABEL 15 -4 3 FIXED "two\\nlines" ]]\n' in write_text(design, RLE)


def test_the_box_of_a_history_file_takes_in_its_marks():
    marks = Pattern.of(Cells.from_points([(-5, -5)]), ENVELOPE)
    design = Design(universe(GLIDER), (), Annotation(marks, (Label((0, 0), "here"),)))
    assert '[[ LABEL 5 5 32 "here" ]]\nx = 8, y = 8, rule = LifeHistory\nB' in write_text(design, RLE)


@given(st.lists(st.builds(Label, places, texts), max_size=3), st.lists(texts, max_size=2), st.booleans())
@example([Label((1, 2), "long " * 300)], ['[[ LABEL 1 2 3 "a note" ]]', "[["], True)
def test_labels_and_notes_come_back_as_typed(labels, comments, has_cells):
    design = Design(universe(GLIDER if has_cells else "", (3, 4)), comments, Annotation(labels=tuple(labels)))
    for format in WRITABLE if has_cells else EXACT_FORMATS:
        again = read_text(write_text(design, format)).design
        assert (again, again.labels) == (design, design.labels)
    assert STRICT_LIFE_105.fullmatch(write_text(design, LIFE_105))


def test_a_script_is_not_cut_where_lifeviewer_would_read_it():
    script = "[[ " + "GRID THEME 6 " * 9 + "]]"
    text = write_text(Design(universe(GLIDER), [script], Annotation(labels=(Label((0, 0), "word " * 30),))), RLE)
    assert f"#C {script}\n" in text
    assert "\\" not in text


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("[[ RLE g bo$2bo$3o! PASTE g 9 9 ]]", ["missing"]),
        ('[[ LABEL 0 0 1 "a" LABELSIZE 30 LABEL 5 0 1 "b" ]]', ["styles"]),
        ('PASTE this [[ COLOR PASTE Red LABELSIZE 30 "do not PASTE it" ]] [[PASTE]]', []),
    ],
)
def test_what_a_script_does_that_is_not_done_here_is_said(script, words):
    reading = read_text(f"#C {script}\nx = 1, y = 1\no!")
    assert len(reading.notices) == len(words)
    assert all(word in str(notice) for word, notice in zip(words, reading.notices, strict=True))
    assert reading.design.comments


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3", "R2,C0,S2,B3"])
def test_marks_and_groups_are_kept_under_any_rule(rule):
    start = universe(GLIDER, (-4, 9), rule)
    groups = start.live, Cells.filled(Rect(-9, 0, 2**40, 2**30))
    design = Design(start, (), Annotation(Pattern.of(Cells.filled(Rect(-5, 9, 3, 2)), MARKED), (), groups))
    for format in EXACT_FORMATS[: 2 if start.rule.states > 2 else 4]:
        assert read_text(write_text(design, format)).design == design
    assert bool(losses(design, RLE).remarks) == (rule != "B3/S23")
    assert pickle.loads(pickle.dumps(design)) == design != Design(start)


def test_groups_follow_a_pattern_whose_position_was_lost():
    start = universe(GLIDER, (40, 50))
    text = write_text(Design(start, (), Annotation(groups=(start.live,))), RLE)
    assert read_text(text.partition("\n")[2]).design.annotation.groups == (universe(GLIDER).live,)


def test_plaintext_says_that_it_holds_no_marks_or_groups():
    start = universe(GLIDER)
    design = Design(start, (), Annotation(Pattern.of(start.live, MARKED), (), (start.live,)))
    marks, groups = map(str, losses(design, PLAINTEXT).left_out)
    assert "marks" in marks
    assert "groups" in groups


@pytest.mark.parametrize("data", ["marks=D!", "marks=0,0:o!", "groups=", "groups=0,0:0x3", f"groups=0,0:{'9' * 19}x1"])
def test_faulty_annotation_is_refused_with_its_line(data):
    with pytest.raises(LifeError, match="Line 2"):
        read_text(f"#Life 1.05\n#D lifestudio {data}\n*")


@pytest.mark.parametrize("suffix", [".rle", ".lif", ".mc"])
def test_a_program_finds_label_commands_in_the_comments_and_saving_never_doubles_them(tmp_path, suffix):
    note, path = '[[ GRID LABEL 1 2 8 "here" ]]', tmp_path / f"copy{suffix}"
    save(Design(universe(GLIDER), [note]), path)
    assert (load(path), load(path).labels) == (Design(universe(GLIDER), [note]), ((1, 2, "here"),))
    (tmp_path / "roomy.rle").write_text(f"#C {note}\nx = 9, y = 9\n2$3b3o!")
    design = load(tmp_path / "roomy.rle")
    for _ in range(2):
        save(design, path)
        design = load(path)
        assert design.labels == ((1, 2, "here"),)
