import gzip

import pytest

from lifestudio import LifeError, load
from lifestudio.formats import LIFE_105, LIFE_106, MACROCELL, PLAINTEXT, RLE, read_file, read_text
from lifestudio.formats.plumbing import text as source
from tests.pictures import BLOCK, GLIDER, cell_set, points

GLIDERS = {
    LIFE_105: "#Life 1.05\n#D Planeur\n#N\n#P 0 0\n.*\n..*\n***\n",
    LIFE_106: "#Life 1.06\n#D Planeur\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    RLE: "#C Planeur\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    PLAINTEXT: "!Planeur\n.O\n..O\nOOO\n",
    MACROCELL: "[M2] (test)\n#R B3/S23\n#C Planeur\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
}
SAVED_FORMS = {
    "as it is": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CRLF twice converted": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "no-break spaces": lambda text: text.replace("\n", " \n").replace(" ", "\xa0").encode(),
    "indented": lambda text: ("    " + text.replace("\n", "\n    ")).encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "Ctrl-Z": lambda text: text.encode() + b"\x1a",
    "gzip": lambda text: gzip.compress(text.encode()),
}


def read(text):
    return read_text(text).design.universe


@pytest.mark.parametrize("format", GLIDERS)
@pytest.mark.parametrize("form", SAVED_FORMS)
def test_the_content_decides_however_a_file_was_saved_or_named(tmp_path, format, form):
    path = tmp_path / "GLIDER.LIF"
    path.write_bytes(SAVED_FORMS[form](GLIDERS[format]))
    reading = read_file(path)
    assert cell_set(reading.design.universe) == points(GLIDER)
    assert (reading.format, reading.gzipped, reading.notices) == (format, form == "gzip", ())
    assert reading.design.comments == ("Planeur",)


@pytest.mark.parametrize("format", GLIDERS)
@pytest.mark.parametrize(
    ("encoding", "note", "notices"), [("utf-8", "Déjà vu", 0), ("latin-1", "D\ufffdj\ufffd vu", 1)]
)
def test_accents_never_change_the_cells(tmp_path, format, encoding, note, notices):
    (tmp_path / "a").write_bytes(GLIDERS[format].replace("Planeur", "Déjà vu").encode(encoding))
    reading = read_file(tmp_path / "a")
    assert cell_set(reading.design.universe) == points(GLIDER)
    assert (reading.design.comments, len(reading.notices)) == ((note,), notices)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_the_refusal_of_another_encoding_says_which_is_read(tmp_path, encoding):
    (tmp_path / "a").write_bytes(GLIDERS[RLE].encode(encoding))
    with pytest.raises(LifeError, match="read as UTF-8"):
        load(tmp_path / "a")


TWO_BLOCKS = points(BLOCK) | points(BLOCK, (0, 4))
CELLS = {
    "lower-case directives": ("#life 1.05\n#n\n#p -3 8\n.o\n..o\nooo", points(GLIDER, (-3, 8))),
    "no header": (".*\n..*\n***", points(GLIDER)),
    "a bare picture is read as it looks": ("**\n**\n\n\n**\n**", TWO_BLOCKS),
    "a bare #P": ("#P 9 9\n#P\n**\n**", points(BLOCK)),
    "#P without its space": ("#Life 1.05\n#P-3 +4\n**\n**", points(BLOCK, (-3, 4))),
    "a dot is an empty row, a blank line is none": ("#Life 1.05\n**\n\n**\n.\n.\n#D hm\n**\n**", TWO_BLOCKS),
    "overlapping blocks add up": ("#P 0 0\n*.\n.*\n#P 0 0\n.*\n*.", points(BLOCK)),
    "blocks at the ends of the plane": (
        f"#P {-(2**60)} 1\n*\n#P {2**60} {2**60}\n*",
        {(-(2**60), 1), (2**60, 2**60)},
    ),
    "an over-long row": ("#P -150 0\n" + "*" * 300, {(x, 0) for x in range(-150, 150)}),
    "a header and no cells": ("#Life 1.05\n#N", set()),
    "coordinates keep their place": ("#Life 1.06\n-7 20\n\t8\t−9\n-7 20", {(-7, 20), (8, -9)}),
    "Xlife's relative coordinates": ("#N pair\n#R\n -1  0\n  5 -2", {(-1, 0), (5, -2)}),
    "Xlife's absolute coordinates": ("#A\n300 200", {(300, 200)}),
    "counted row ends": ("x=2,y=6,rule=b3/s23\n2o$2o3$2o$2o!", TWO_BLOCKS),
    "RLE without a header": ("2o$2o!", points(BLOCK)),
    "a count split over lines": ("x = 25, y = 1\n2 \n4bo!", {(24, 0)}),
    "cells beyond the stated size": ("x = 1, y = 1, skip = 2, rule = Life, fps = 9\n2o$2o!", points(BLOCK)),
    "x and y as live cells": ("x = 2, y = 2\nxy$2x!", points(BLOCK)),
    "capitals": ("X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!", points(GLIDER)),
    "runs on the header's line": ("x = 2, y = 2 2o$2o!", points(BLOCK)),
    "runs after the rule": ("x = 2, y = 2, rule = B3/S23 2o$2o!", points(BLOCK)),
    "comments that look like data": ("#C #P 4 4\n#C x = 1, y = 1\nx = 2, y = 2\n2o$\n#C 9o!\n2o!3o", points(BLOCK)),
    "a forum post": ("Look what I found:\n[code]x = 2, y = 2\n2o$2o![/code]", points(BLOCK)),
    "a position": ("#CXRLE Pos=-40,7\nx = 2, y = 2\n2o$2o!", points(BLOCK, (-40, 7))),
    "centred on an odd torus": ("x = 3, y = 3, rule = B3/S23:T7,5\nbo$2bo$3o!", points(GLIDER, (-1, -1))),
    "in the corner of a box": ("#CXRLE Pos=-3,-2\nx = 2, y = 2, rule = B3/S23:P6,4\n2o$2o!", points(BLOCK, (-3, -2))),
    "a size that the world cannot hold": ("x = 0, y = 0, rule = B3/S23:T6,4\no!", {(-3, -2)}),
    "odd states are alive": ("x = 6, y = 1, rule = LifeHistory\n.ABCDE!", {(1, 0), (3, 0), (5, 0)}),
    "two-letter states": ("x = 4, y = 1, rule = LifeSuper\n2pApBA!", {(0, 0), (1, 0), (3, 0)}),
    "blank lines are rows in plaintext": ("!Two blocks\nOO\nOO\n\n\nOO\nOO", TWO_BLOCKS),
    "stars in plaintext": ("!\n**\n**\n\n\n**\n**", TWO_BLOCKS),
    "a macrocell's centre": ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3", {(0, 1)}),
    "a macrocell with states": ("[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1", {(0, 1), (1, 2)}),
}


@pytest.mark.parametrize("piece_bytes", [7, source.PIECE_BYTES])
@pytest.mark.parametrize("case", CELLS)
def test_cells_are_found_wherever_the_text_is_cut(monkeypatch, case, piece_bytes):
    monkeypatch.setattr(source, "PIECE_BYTES", piece_bytes)
    monkeypatch.setattr("lifestudio.formats.plumbing.runs.PIECE_BYTES", piece_bytes)
    text, expected = CELLS[case]
    assert cell_set(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "rule", "topology"),
    [
        ("#R 23/36\n*", "B36/S23", "plane"),
        ("#R 23/23\n*", "B23/S23", "plane"),
        ("#R /2\n*", "B2/S", "plane"),
        ("#R B36/S23\n0 0", "B36/S23", "plane"),
        ("#R 23/3:T12,5\n*", "B3/S23", "torus:12x5"),
        ("[M2]\n#R b36/s23\n#Remark", "B36/S23", "plane"),
        ("#r 125/36\nx = 1, y = 1\no!", "B36/S125", "plane"),
        ("x = 1, y = 1, rule = HighLife:T30\no!", "B36/S23", "torus:30x30"),
        ("x = 1, y = 1, rule = B2-a/S12:K8*,6\no!", "B2-a/S12", "klein:8x6"),
        ("x = 1, y = 1, rule = B3/S23:K8,6*\no!", "B3/S23", "klein-sides:8x6"),
        ("x = 1, y = 1, rule = B3/S23:k8, 6\no!", "B3/S23", "klein-sides:8x6"),
        ("x = 1, y = 1, rule = B36/S23History:C8,6, fps = 2\nA!", "B36/S23", "cross:8x6"),
        ("#C lifestudio topology=frame:8x6\nx = 1, y = 1, rule = B3/S23:P6,4\no!", "B3/S23", "frame:8x6"),
        ("#C lifestudio topology=frame:8x6\nx = 1, y = 1, rule = B3/S23:T9,9\no!", "B3/S23", "torus:9x9"),
    ],
)
def test_rules_and_worlds(text, rule, topology):
    assert (str(read(text).rule), str(read(text).topology)) == (rule, topology)


def test_names_authors_and_closing_remarks_are_notes():
    design = read_text("#N Dot\n#O Nobody\n#Cjoined\n#C   indented\n#C\nx = 1, y = 1\no! It dies.").design
    assert design.comments == ("Name: Dot", "Author: Nobody", "joined", "  indented", "", "It dies.")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = 1, y = 1, rule = LifeHistory\nA!", "odd states"),
        ("x = 2, y = 2\n2o$o", "cut short"),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "first pattern"),
        ("x = 1, y = 1, rule = B03/S23:T8,8\no!", "B0"),
        ("[M2]\n*$\n**$\n4 0 0 0 2", "cut short"),
    ],
)
def test_what_is_dropped_or_doubtful_is_said(text, words):
    (notice,) = read_text(text).notices
    assert words in str(notice)


REFUSALS = [
    ("", "empty"),
    (" \n\n", "empty"),
    ("<html><body>Gone</body></html>", "not a pattern"),
    ("# A heading\nSome prose.", "line 2: This is not a pattern"),
    ("#MCell 4.00\n#L 3A", "not a pattern"),
    ("...", "not a pattern"),
    ("$$$", "not a pattern"),
    ("x = 3, y = 3", "cut short"),
    ("#Life 1.05\n#P 0 0\n**\n.é*", "line 4: The character “é”"),
    ("#Life 1.05\n* *", "line 2: A row of cells cannot hold spaces"),
    ("!\n O\nOO", "line 3: This row is not indented"),
    ("#Life 1.05\n#P 1\n*", "line 2: A position"),
    ("#Life 1.06\n1 2\n3 4.5", "line 3: A position"),
    ("#P 0 0\n*\n#I gun 0 0", "line 3: Xlife's #I"),
    ("#B gun\n*\n#E", "line 1: Xlife's #B"),
    ("#R 239/3\n*", "line 1: The rule 239/3"),
    ("#R 23/03\n*", "finite world"),
    ("#D lifestudio colour=red\n*", "line 1: The setting colour"),
    ("#D lifestudio generation=-1\n*", "line 1: The generation -1"),
    ("#D lifestudio topology=torus:2x2\n***", "Cells outside it: 2"),
    ("x = 1, y = 1, rule = 345/2/4\nA!", "345/2/4"),
    ("x = 1, y = 1, rule = R5,C0,S33-57,B34-45\no!", "R5,C0,S33-57,B34-45"),
    ("x = 1, y = 1, rule = WireWorldHistory\no!", "WireWorldHistory"),
    ("x = 1, y = 1, rule = B3/S23:S30\no!", ":S30 is a sphere"),
    ("x = 1, y = 1, rule = B3/S23:T30+5,20\no!", "shifted join"),
    ("x = 1, y = 1, rule = B3/S23:T0,20\no!", "infinite strip"),
    ("x = 1, y = 1, rule = B3/S23:T99999,99999\no!", "too large"),
    ("x = 2, y = 2\nAA$\nAB!", "line 3: The character “B”"),
    ("x = 1, y = 1\n0o!", "count cannot be 0"),
    ("x = 1, y = 1\n100000000000000o!", "too many cells"),
    ("x = 1, y = 1\n" + "9" * 6000 + "o!", "limit"),
    ("x = 1, y = 1\n" + f"{2**60}b" * 16 + "o!", "limit on coordinates"),
    (f"#Life 1.06\n{2**64} 0", "line 2: Cells lie past the limit"),
    ("[M2]\n#R w22", "line 2: The rule w22"),
    ("[M2]\n4 1 0 0 0", "line 2: The quarters"),
    ("[M2]\n*$\n5 1 0 0 0", "line 3: The quarters"),
    ("[M2]\n........*$", "line 2: A leaf"),
    ("[M2]\n*$\n4 1 0 0 0\n*$", "cut short"),
    ("[M2]\n*$\n" + "".join(f"{level} {level - 3} 0 0 0\n" for level in range(4, 80)), "limit on coordinates"),
]


@pytest.mark.parametrize(("text", "words"), REFUSALS, ids=[text[:40] for text, _ in REFUSALS])
def test_a_refusal_is_one_line_that_names_the_file_and_the_cause(tmp_path, text, words):
    path = tmp_path / "bad.lif"
    path.write_bytes(text.encode())
    with pytest.raises(LifeError) as refusal:
        load(path)
    assert str(refusal.value).startswith(str(path))
    assert words in str(refusal.value).removeprefix(str(path))
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("limit", "value", "content"),
    [
        ("MAX_FILE_BYTES", 10_000, gzip.compress(b"x = 1, y = 1\n" + b"b" * 20_000 + b"o!")),
        ("MAX_COMMENT_LINES", 50, b"#D\n" * 70 + b"*"),
        ("MAX_LEAVES", 50, b"o99b" * 60 + b"!"),
    ],
    ids=["size", "comments", "scatter"],
)
def test_limits_hold(tmp_path, monkeypatch, limit, value, content):
    (tmp_path / "a").write_bytes(content)
    assert load(tmp_path / "a").universe.population
    monkeypatch.setattr(f"lifestudio.formats.plumbing.limits.{limit}", value)
    with pytest.raises(LifeError, match="limit"):
        load(tmp_path / "a")


def test_files_that_cannot_be_read_are_named(tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"2o$2o!")[:-9])
    for name, words in ("cut.gz", "damaged"), ("absent", "no such file"), ("", "folder"):
        with pytest.raises(LifeError, match=f"{name}: .*{words}"):
            load(tmp_path / name)
