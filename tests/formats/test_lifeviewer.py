"""LifeViewer's labels and pastes, as the forums show them."""

import re
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lifestudio import Design, LifeError, Universe, loads
from lifestudio.formats import CSV, LIFE_105, PLAINTEXT, RLE, WRITABLE, losses, read_text, write_text
from lifestudio.model.annotation import Annotation, Label
from tests.formats.test_writing import STRICT_LIFE_105
from tests.pictures import GLIDER, universe

AWKWARD = ['"', "\\", "\\n", "\n", " ]] ", " [[ ", "!@RULE a", "x = 1, y = 1", "<b>", "\ud800", "\\u0041", "é " * 40]
AWKWARD += ["#", "{", " ", 'LABEL 1 2 3 "a" ', "PASTE 3o! ", "%41;"]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=4).map("".join)
places = st.tuples(*[st.integers(-99, 99) | st.sampled_from([-(2**60), 2**60])] * 2)


def labelled(start, *labels, notes=()):
    return Design(start, notes, Annotation(labels=tuple(Label((x, y), text) for x, y, text in labels)))


def on_the_forum(rle):
    """The x, y, zoom and text of each label, found word by word as LifeViewer does."""
    comments = " ".join(line[2:] for line in rle.split("\n") if line.startswith("#C "))
    words, labels, is_open = iter(re.split(r"[ \t{}]+", comments)), [], False
    for word in words:
        is_open = word != "]]" and (is_open or word == "[[")
        if is_open and word == "LABEL":
            x, y, zoom, text = int(next(words)), int(next(words)), int(next(words)), next(words)[1:]
            while not text.endswith('"'):
                text += " " + next(words)
            labels.append((x, y, zoom, text[:-1].replace("##", "#").replace("\\n", "\n")))
    return labels


def cells_of(text):
    return {(x, y) for x, y in read_text(text).design.universe.cells().tolist()}


@pytest.mark.parametrize(
    ("position", "world", "cell"), [("#CXRLE Pos=10,20\n", "", (10, 20)), ("", "", (0, 0)), ("", ":T20,20", (-1, 0))]
)
def test_a_label_is_on_the_cell_that_has_its_numbers(position, world, cell):
    x, y = cell
    reading = read_text(f'{position}#C [[ GRID LABEL {x} {y} 8 "end" ]]\nx = 3, y = 1, rule = B3/S23{world}\n3o!')
    assert (reading.design.labels, reading.notices) == (((x, y, "end"),), ())
    assert reading.design.universe.cells()[0].tolist() == [x, y]
    assert on_the_forum(write_text(reading.design, RLE)) == [(x, y, 8, "end")]


def test_labels_leave_the_notes_and_other_commands_stay():
    design = loads(
        '#C [[ GRID LABEL 18 -2 3 FIXED "two\\nlines" LABEL 0.75 0 4 "]]" ZOOM 5 ]]\n#C LABEL 0 0 1 "no script"\n'
        'x = 9, y = 9\n2$3bo!\n[[\nLABEL 1 1 -2\n"a  "b"c {##1}\nat #G C:\\"\n]]'
    )
    assert design.labels == ((18, -2, "two\nlines"), (1, 0, "]]"), (1, 1, 'a "b"c #1 at #G C:\\'))
    assert design.comments == ("[[ GRID ZOOM 5 ]]", 'LABEL 0 0 1 "no script"')
    assert design.moved(0, 0) == design
    text = write_text(design.moved(1, 0), RLE)
    assert '\n#C LABEL 19 -2 3 FIXED "two\\nlines"\n' in text
    assert '##1 at #G C:\\"\n' in text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((text, text) for text in ["#1 ## #G", "two\nlines", 'say "hi"', "C:\\temp\\", '5"x', "é ]] [[ <b>", ""]),
        ('"p30" gun', '"p30” gun'),
        ("{a}", "\N{FULLWIDTH LEFT CURLY BRACKET}a\N{FULLWIDTH RIGHT CURLY BRACKET}"),
        ("C:\\new", "C:\N{FULLWIDTH REVERSE SOLIDUS}new"),
        (" a  b\tc ", "\xa0a \xa0b\xa0c\xa0"),
    ],
)
def test_a_label_shows_as_typed_or_near_it(typed, shown):
    design = labelled(universe(GLIDER, (5, 6)), (7, 8, typed), (0, 0, "next"))
    text = write_text(design, RLE)
    assert on_the_forum(text) == [(7, 8, 32, shown), (0, 0, 32, "next")]
    assert ("lifestudio" in text) == (typed != shown)
    assert read_text(text).design == design


def test_a_label_that_is_typed_into_our_file_is_not_taken_for_an_old_one_in_silence():
    start = universe(GLIDER, (2, 1))
    text = write_text(Design(start, (), Annotation(groups=(start.live,))), RLE)
    assert read_text(text.replace("#C ", '#C [[ LABEL 3 1 8 "a" ]]\n#C ')).other.design.labels == ((3, 1, "a"),)


def test_a_label_that_was_edited_elsewhere_keeps_the_edit():
    text = write_text(labelled(universe(GLIDER), (0, 0, "{old}")), RLE)
    assert read_text(re.sub('"[^"]*"', '"new"', text)).design.labels == ((0, 0, "new"),)
    with pytest.raises(LifeError, match="texts is damaged"):
        read_text(text.replace("%7B", "%ff"))


@pytest.mark.parametrize(
    ("width", "world", "zoom"),
    [(40, "plane", 12), (2800, "plane", -6), (3, "torus:2800x9", -6), (3, "torus:60x9", 8), (10**6, "plane", -16)],
)
def test_the_zoom_is_that_at_which_the_whole_is_seen(width, world, zoom):
    small = read_text(write_text(labelled(universe(GLIDER), (0, 0, "a")), RLE)).design
    grown = replace(small, universe=Universe.from_cells([(0, 0), (width - 1, 0)], topology=world))
    assert on_the_forum(write_text(grown, RLE)) == [(0, 0, zoom, "a")]


def test_a_far_position_is_kept_from_lifeviewer():
    start = universe(GLIDER, (10**6, -5000))
    design = labelled(start, (10**6 + 1, -5002, "far"))
    design = replace(design, annotation=replace(design.annotation, groups=(start.live,)))
    text = write_text(design, RLE)
    assert (text.partition("\n")[0], on_the_forum(text)) == ("#CXRLE Pos=0,0", [(1, -2, 32, "far")])
    assert read_text(text).design == design
    assert "(0, 0)" in str(*losses(design, RLE).remarks)


@given(st.lists(st.builds(Label, places, texts), max_size=3), st.lists(texts, max_size=3), st.booleans())
@example([Label((1, 2), "long " * 300)], ['[[ LABEL 1 2 3 "a note" ]]', "[["], True)
@example([Label((1, 2), "a")], ['[[ "open'], True)
def test_labels_and_notes_come_back_as_typed(labels, comments, has_cells):
    design = Design(universe(GLIDER if has_cells else "", (3, 4)), comments, Annotation(labels=tuple(labels)))
    for format in set(WRITABLE) - ({CSV} if has_cells else {CSV, PLAINTEXT}):
        reading = read_text(write_text(design, format))
        assert (reading.design, reading.design.labels, reading.notices) == (design, design.labels, ())
    assert STRICT_LIFE_105.fullmatch(write_text(design, LIFE_105))
    assert [label[:2] for label in on_the_forum(write_text(design, RLE))] == [label.point for label in labels]


@pytest.mark.parametrize(
    "notes", [['Try [[ LABEL 1 2 8 "this" ]]'], ["[[ PASTE 3o! 9 9 ]]"], ["[[", "LABEL 1 2 8", '"a" ]]'], ['"[[ a"']]
)
def test_a_note_stays_a_note(notes):
    design = Design(universe(GLIDER), notes)
    assert all(read_text(write_text(design, format)).design == design for format in set(WRITABLE) - {CSV})
    assert on_the_forum(write_text(design, RLE)) == []


def test_a_script_is_not_cut_where_lifeviewer_would_read_it():
    script = ["[[", "GRID THEME 6 " * 9 + "GRID", "]]"]
    text = write_text(labelled(universe(GLIDER), (0, 0, "word " * 30 + "end"), notes=script), RLE)
    assert "".join(f"#C {line}\n" for line in script) in text
    assert "\\" not in text


@pytest.mark.parametrize(
    ("position", "label", "read", "other"),
    [
        ("500,300", "1 0 32", (501, 300), None),
        ("2,1", "1 0 32", (3, 1), (1, 0)),
        ("500,300", "1 0 8", (501, 300), (1, 0)),
        ("500,300", "501 300 8", (501, 300), (1001, 600)),
        ("0,0", "1 0 8", (1, 0), None),
    ],
)
def test_where_a_file_could_be_either_both_readings_are_offered(position, label, read, other):
    text = f'#CXRLE Pos={position}\n#C [[ LABEL {label} "a" ]]\nx = 3, y = 1, rule = B3/S23\n3o!\n'
    reading = read_text(text)
    assert reading.design.labels == ((*read, "a"),)
    assert (reading.other and reading.other.design.labels, len(reading.notices)) == (
        other and ((*other, "a"),),
        bool(other),
    )
    assert read_text(write_text(reading.design, RLE)).notices == ()
    if other:
        with pytest.warns(UserWarning, match="two ways") as warnings:
            loads(text)
        assert loads(text, labels=re.search(r'labels="(\w+)"', str(warnings[0].message))[1]) == reading.other.design
    with pytest.raises(LifeError, match="lifeviewer"):
        loads(text, labels="other")


@pytest.mark.parametrize(
    ("script", "added"),
    [
        ("PASTE 2o$o! 5 -3", {(5, -3), (6, -3), (5, -2)}),
        ("PASTE 2o!", {(0, 0), (1, 0)}),
        ("PASTE 2o$\n#C bo 4 4 GRID", {(4, 4), (5, 4), (5, 5)}),
        (
            "RLE hook 2o$o! PASTE hook 5 5 RCW\n#C PASTE hook 0 0 FLIPY",
            {(5, 5), (5, 6), (4, 5), (0, 0), (1, 0), (0, -1)},
        ),
        ("RLE dot bo! 2 0 SWAPXY PASTET 0 PASTEMODE OR PASTE dot 10 10 FLIPX", {(8, 11)}),
        ("PASTE 2o! 19 20", {(19, 20)}),
    ],
)
def test_a_plain_paste_adds_its_cells_once(script, added):
    reading = read_text(text := f"#CXRLE Pos=20,20\n#C [[ {script} ]]\nx = 1, y = 1\no!")
    assert (cells_of(text), reading.notices) == (added | {(20, 20)}, ())
    moved = reading.design.moved(3, 0)
    for format in set(WRITABLE) - {CSV, PLAINTEXT}:
        assert read_text(write_text(moved, format)).design == moved
    assert "PASTE" not in write_text(moved, RLE).split()


def test_a_paste_has_the_states_of_the_rule():
    assert loads("#C [[ PASTE BC! 1 0 ]]\nx = 1, y = 1, rule = /2/4\nA!").universe.states().tolist() == [1, 2, 3]
    pasted = loads("#C [[ PASTE DDC! ]]\nx = 1, y = 1, rule = LifeHistory\nA!")
    assert pasted == loads("x = 3, y = 1, rule = LifeHistory\nADC!")


@pytest.mark.parametrize(
    "script",
    [
        "PASTET 5 PASTE 3o! 9 9",
        "PASTET 0 30 PASTE 3o! 9 9",
        "PASTET EVERY 30 PASTE 3o! 9 9",
        "PASTEMODE XOR PASTE o! PASTEMODE OR PASTE o! 9 9",
        "RLE g 3o! PASTE g[4] 9 9",
        "PASTE 3o! 9 9 XT 1 30",
        "PASTE RANDCELLS 9 9",
        "PASTE unheard 9 9",
    ],
)
def test_any_other_paste_is_said_to_be_missing_and_still_runs_on_the_forum(script):
    reading = read_text(f"#C [[ {script} ]]\nx = 1, y = 1\no!")
    assert (reading.design.universe.population, "missing" in str(*reading.notices)) == (1, True)
    assert f"#C [[ {script} ]]\n" in write_text(reading.design, RLE)


def test_only_commands_count():
    reading = read_text(
        '#C PASTE o! 1 1 [[ COLOR PASTE Red "do not PASTE o! 2 2 now" ]] [[PASTE o!]]\nx = 1, y = 1\no!'
    )
    assert (reading.design.universe.population, reading.notices) == (1, ())
    restyled = read_text('#C [[ LABEL 0 0 1 "a" LABELSIZE 30 LABEL 5 0 1 "b" ]]\nx = 1, y = 1\no!')
    assert "styles" in str(*restyled.notices)
