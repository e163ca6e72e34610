import gzip
import multiprocessing

import numpy as np
import pytest

from lifestudio import LifeError, load
from lifestudio.formats import BY_KEY, LIFE_105, LIFE_106, MACROCELL, PLAINTEXT, RLE, read_file, read_text
from lifestudio.formats.common import text as source
from tests.pictures import BLOCK, GLIDER, cell_set, points

GLIDERS = {
    LIFE_105: "#Life 1.05\n#D Planeur\n#N\n#P 0 0\n.*\n..*\n***\n",
    LIFE_106: "#Life 1.06\n#D Planeur\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    RLE: "#C Planeur\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    PLAINTEXT: "!Planeur\n.O\n..O\nOOO\n",
    BY_KEY["mcell"]: "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#SPEED 20\n#D Planeur\n#L .A$..A$\n#L 3A\n",
    BY_KEY["dblife"]: "!Planeur\n.O\n2.O\n3O\n",
    BY_KEY["apgcode"]: "#Planeur\nxq4_456\n",
    BY_KEY["zero-one"]: "#Planeur\n0, 1, 0\n0, 0, 1\n1, 1, 1\n",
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


def test_a_replacement_character_that_was_saved_is_no_new_loss():
    assert read_text("#C D\ufffdj\ufffd vu\no!").notices == ()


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
    "spaces between the cells": (". * .\n. . *\n* * *", points(GLIDER)),
    "wide gaps between the cells": ("!Block\nO  O\nO  O  .\n", points(BLOCK)),
    "spaces between the cells of a block": ("#P 1 2\n. *\n. . *\n* * *", points(GLIDER, (1, 2))),
    "a ruled line above RLE": ("* * *\nx = 2, y = 2\n2o$2o!", points(BLOCK)),
    "an apgcode above RLE": ("xq4_153\nx = 2, y = 2\n2o$2o!", points(BLOCK)),
    "a header without a height": ("x = 2, y = rule = B3/S23\n2o$2o!", points(BLOCK)),
    "a header without sizes": ("x = , y = , rule = B3/S23\n2o$2o!", points(BLOCK)),
    "a header that is only a rule": ("rule = B3/S23\n2o$2o!", points(BLOCK)),
    "a header that is only a width": ("x = 2\n2o$2o!", points(BLOCK)),
    "a header with the height first": ("y = 2, x = 4, rule = B3/S23:T8,8\n2o$2o!", points(BLOCK, (-2, -1))),
    "the second header gives the size": ("x=8,y=8\n\n#C hm\nx=2,y=2,rule=23/3:T8\n2o$2o!", points(BLOCK, (-1, -1))),
    "a header on two lines": ("x = 2, y = 2,\nrule = B3/S23:T8,8\n2o$2o!", points(BLOCK, (-1, -1))),
    "centred on a strip": ("x = 2, y = 2, rule = B3/S23:T0,6\n2o$2o!", points(BLOCK, (-1, -1))),
    "too tall for a strip": ("x = 2, y = 9, rule = B3/S23:P0,6\n2o$2o!", points(BLOCK, (0, -3))),
    "dblife's moves": ("! main\n6k2h@!\nOO\n2O\n\n.\n!hm\n2O\nOO", {(x - 2, y - 6) for x, y in TWO_BLOCKS}),
    "dblife's counts": ("!\nO\n12.O2.2O", {(0, 0), (12, 1), (15, 1), (16, 1)}),
    "digits in plaintext's notes": ("!1970\nOO\nOO\n! 2.O", points(BLOCK)),
    "an apgcode": ("xq4_153", points("*** / ..* / .*.")),
    "an apgcode's gaps and strips": ("xs5_1w1x1y11z0g", {(0, 0), (3, 0), (7, 0), (13, 0), (1, 9)}),
    "an apgcode's longest gap": ("xs2_1yz1", {(0, 0), (40, 0)}),
    "digits": ("010\n001\n111", points(GLIDER)),
    "digits and spaces": ("0 1 0\n0\t0\t1\n1  1  1", points(GLIDER)),
    "a spreadsheet": (';;\n"0";"1";"0";\n0; 0; 1\n1;1;1;;\n;;', points(GLIDER)),
    "numbers with a point": ("0.0 1.000e+00 0.0\n0E+00 0.0 1.0\n1.0 1.0 1.0", points(GLIDER)),
    "a printed list of lists": ("[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]", points(GLIDER)),
    "two columns with commas": ("1,1\n1,1", points(BLOCK)),
    "MCell without a board": ("#MCell 4.20\n#L .A$..\n#L A$3A", points(GLIDER)),
    "MCell's board": ("#MCell 4.20\n#BOARD 8x7\n#L .A$..A$3A", points(GLIDER, (-1, -1))),
    "an old macrocell": ("[M1] (hlife)\n**$**$\n4 0 0 0 1", points(BLOCK, (0, 1))),
    "a macrocell's centre": ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3", {(0, 1)}),
    "a macrocell with states": ("[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1", {(0, 1), (1, 2)}),
}


@pytest.mark.parametrize("piece_bytes", [7, source.PIECE_BYTES])
@pytest.mark.parametrize("case", CELLS)
def test_cells_are_found_wherever_the_text_is_cut(monkeypatch, case, piece_bytes):
    monkeypatch.setattr(source, "PIECE_BYTES", piece_bytes)
    monkeypatch.setattr("lifestudio.formats.common.runs.PIECE_BYTES", piece_bytes)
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
        ("[M2]\n#r B36S23", "B36/S23", "plane"),
        ("#Life 1.05\n#Rule: HighLife\n*", "B36/S23", "plane"),
        ("#r B36S23\nx = 1, y = 1\no!", "B36/S23", "plane"),
        ("#rB36/S23\no!", "B36/S23", "plane"),
        ("#r Day & Night\no!", "B3678/S34678", "plane"),
        ("#r 23/36 also known as HighLife\no!", "B36/S23", "plane"),
        ("x = 1, y = 1\n#r HighLife\no!", "B36/S23", "plane"),
        ("x = 1, y = 1, rule = B2/S\n#r 23/36\no!", "B2/S", "plane"),
        ("#r Unheard\nx = 1, y = 1, rule = B2/S\no!", "B2/S", "plane"),
        ("#R -22 -57\n#Rake\n#r is for rake\n#Rules apply\no!", "B3/S23", "plane"),
        ("x = 1, y = 1, rule = B2/S\nx = 1, y = 1\no!", "B2/S", "plane"),
        ("x = 1, y = 1, rule = B3/S23:S30\no!", "B3/S23", "sphere:30"),
        ("x = 1, y = 1, rule = B3/S23:T30+35,20\no!", "B3/S23", "torus:30+5x20"),
        ("x = 1, y = 1, rule = B3/S23:T30,20-2\no!", "B3/S23", "torus:30x20-2"),
        ("x = 1, y = 1, rule = B3/S23:K8*-3,6\no!", "B3/S23", "klein:8+1x6"),
        ("x = 1, y = 1, rule = B3/S23:T0,20\no!", "B3/S23", "tube:20"),
        ("x = 1, y = 1, rule = B3/S23:P30,0\no!", "B3/S23", "strip-vertical:30"),
        ("x = 1, y = 1, rule = B3/S23:T0,0\no!", "B3/S23", "plane"),
        ("https://catagolue.example/object/xs4_33/b36s23", "B36/S23", "plane"),
        ("#MCell 4\n#GAME Generations\n#RULE 345/\n#RULE 2/4\n#BOARD 9x8\n#WRAP 1", "345/2/4", "torus:9x8"),
        ("#MCell 4\n#GAME Vote for Life\n#RULE 46789\n#BOARD 9x8\n#WRAP 0", "B4678/S35678", "box:9x8"),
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
        ("x = 9, y = 1, rule = LifeHistory:P4,0\n3A2BC!", "left out: 2"),
        ("x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "first pattern"),
        ("x = 1, y = 1, rule = Life, fps = 9\no!", "fps"),
        ("x = 1, y = 1, rule = B2/S\n#r 23/36\no!", "23/36 as well as B2/S"),
        ("#R 23/36\n#N\n*", "23/36 as well as B3/S23"),
        ("o!\n@RULE Spare\n@TABLE", "Spare is not used"),
        ("#D lifestudio topology=torus:2x2\n***", "outside the world torus:2x2 are left out: 2"),
        ("x = 9, y = 1, rule = LifeHistory:P4,0\n3A3F!", "left out: 2"),
        ("#C lifestudio topology=frame:8x6\nx = 1, y = 1, rule = B3/S23:T9,9\no!", "frame:8x6"),
        ("[M2]\n*$\n**$\n4 0 0 0 2", "cut short"),
        ("#MCell 4\n#L ABC", "read as state 1"),
        ("#MCell 4\n#DIV #SYSTEM,act=1\n#L A", "diversities"),
    ],
)
def test_what_is_dropped_is_said(text, words):
    (notice,) = read_text(text).dropped
    assert words in str(notice)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = 2, y = 2\n2o$o", "cut short"),
        ("x = 1, y = 1, rule = B03/S23:T8,8\no!", "B0"),
        ("0 1\n1 0", "could be a rectangle"),
    ],
)
def test_a_doubt_is_said_but_is_no_loss(text, words):
    reading = read_text(text)
    (remark,) = reading.remarks
    assert (words in str(remark), reading.dropped) == (True, ())


@pytest.mark.parametrize("stated", [18, 10])
def test_a_timeline_opens_at_its_last_pattern(stated):
    nodes = "*$\n4 0 0 0 1\n#FRAME 0 2\n5 0 0 0 2\n#FRAME 1 3\n**$**$\n4 0 0 0 4\n#FRAME 2 5"
    reading = read_text(f"[M2]\n#G {stated}\n#FRAMES 3 10 2^2\n{nodes}")
    assert (cell_set(reading.design.universe), reading.design.comments) == (points(BLOCK, (0, 1)), ())
    assert (reading.design.universe.generation, len(reading.dropped)) == (18, 1)


REFUSALS = [
    ("", "empty"),
    (" \n\n", "empty"),
    ("<html><body>Gone</body></html>", "not a pattern"),
    ("# A heading\nSome prose.", "line 2: This is not a pattern"),
    ("#MCell 4.00\n#GAME Margolus\n#L 3A", "line 2: MCell’s family of rules “Margolus”"),
    ("#MCell 4.00\n#D\n#L 3A?", "line 3: The character “?”"),
    ("#MCell 4.00\n#L 3A\n3A", "line 3: Every line"),
    ("!\n2O\nO3", "line 3: A count must be followed"),
    ("!\n2O\n0O", "line 3: A count cannot be 0"),
    ("0,1,0\n1,1", "line 2: This row has 2 cells, but others have 3"),
    ("0,1,0\n1,,1,1", "line 2: This row has 4 cells"),
    ("0 1 0\n1 2 1", "line 2: A grid has two kinds of mark, but this row has “2”"),
    ("0 1 0; 1 1 1", "line 1: “0 1 0” is neither"),
    ("0.5,1,0", "line 1: “0.5” is neither"),
    ("#REF!,1,0\n0,0,1", "line 1: A grid has two kinds of mark, but this row has “#REF!”"),
    ("10,1,0", "line 1: “10” is neither"),
    ("xs6_69", "cut short"),
    ("xq4_15y", "cut short"),
    ("xq4_153\nxs4_33\nxs4_33\nblock", "line 4: This line of the list has no apgcode"),
    ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "does not hold its cells"),
    ("xq1_3_033", "more than two states"),
    (". * .\n*   *", "line 2: These spaces"),
    (". * .\n***", "line 2: These spaces"),
    ("!\n.*.\n* *", "line 3: These spaces"),
    ("#r B39S23\no!", "line 1: The rule B39S23"),
    ("#r Unheard\nx = 1, y = 1\no!", "line 1: The rule Unheard is unknown"),
    ("#D lifestudio walls=3o!\n*", "line 1: The setting walls"),
    ("#N\n#D lifestudio walls=0,0:0o!\n*", "line 2: A count cannot be 0"),
    ("...", "not a pattern"),
    ("$$$", "not a pattern"),
    ("x = 3, y = 3", "cut short"),
    ("#Life 1.05\n#P 0 0\n**\n.é*", "line 4: The character “é”"),
    ("#Life 1.05\n* *", "line 2: These spaces could be gaps or dead cells"),
    ("!\n O\nOO", "line 3: This row is not indented"),
    ("#Life 1.05\n#P 1\n*", "line 2: A position"),
    ("#Life 1.06\n1 2\n3 4.5", "line 3: A position"),
    ("#P 0 0\n*\n#I gun 0 0", "line 3: Xlife's #I"),
    ("#B gun\n*\n#E", "line 1: Xlife's #B"),
    ("#R 239/3\n*", "line 1: The rule 239/3"),
    ("#R 23/03\n*", "finite world"),
    ("#D lifestudio colour=red\n*", "line 1: The setting colour"),
    ("#D lifestudio generation=-1\n*", "line 1: The generation -1"),
    ("x = 1, y = 1, rule = 345/2/4\nC$\nD!", "line 3: The rule has no state 4"),
    ("x = 1, y = 1, rule = /2/256\nyP!", "no state 256"),
    ("x = 1, y = 1, rule = /2/256\np2A!", "The character “p”"),
    ("[M2]\n#R /2/3\n1 0 3 0 0", "no state 3"),
    ("x = 1, y = 1, rule = JvN29\nA!", "built into Golly"),
    ("3D version=1 size=30\nx=1 y=1 z=1 rule=3D5..7/6\no!", "three dimensions"),
    ("x = 1, y = 1, rule = WireWorldHistory\no!", "WireWorldHistory"),
    ("x = 1, y = 1, rule = B3/S23:S30,20\no!", "must be square"),
    ("x = 1, y = 1, rule = B3/S23:T30+5,20+1\no!", "shift"),
    ("x = 1, y = 1, rule = B3/S23:K8+1,8*\no!", "shift"),
    ("x = 1, y = 1, rule = B3/S23:K0,20\no!", ":K0,20"),
    ("x = 1, y = 1, rule = B3/S23:T99999,99999\no!", "too large"),
    ("x = 2, y = 2\nAA$\nAB!", "line 3: The character “B”"),
    ("x = 1, y = 1\n0o!", "count cannot be 0"),
    ("x = 1, y = 1\n100000000000000o!", "too many cells"),
    ("x = 1, y = 1\n" + "9" * 6000 + "o!", "limit"),
    ("x = 1, y = 1\n" + f"{2**60}b" * 16 + "o!", "limit on coordinates"),
    (f"#Life 1.06\n{2**64} 0", "line 2: Cells lie past the limit"),
    ("[M2]\n#R w2222", "line 2: The rule w2222"),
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
    monkeypatch.setattr(f"lifestudio.formats.common.limits.{limit}", value)
    with pytest.raises(LifeError, match="limit"):
        load(tmp_path / "a")


def test_long_runs_share_their_leaves():
    runs = np.random.default_rng(1).integers([1, 1, 1], [200, 3000, 40], (60, 3)).tolist()
    tops = np.cumsum([0, *(drop for _, _, drop in runs)]).tolist()
    expected = {(gap + x, y) for (gap, length, _), y in zip(runs, tops, strict=False) for x in range(length)}
    assert cell_set(read("".join("{}b{}o{}$".format(*run) for run in runs) + "!")) == expected
    live = read("65535o40b" * 2000 + "!").live
    assert (live.population, live.bounds.width) == (65535 * 2000, 65575 * 2000 - 40)
    assert live.nbytes < 2**21


def test_files_that_cannot_be_read_are_named(tmp_path):
    (tmp_path / "cut.gz").write_bytes(gzip.compress(b"2o$2o!")[:-9])
    for name, words in ("cut.gz", "damaged"), ("absent", "no such file"), ("", "folder"):
        with pytest.raises(LifeError, match=f"{name}: .*{words}"):
            load(tmp_path / name)


def test_a_pool_of_processes_gets_designs_and_refusals_back(tmp_path):
    (tmp_path / "good").write_text("x = 3, y = 1, rule = WireWorld\nABC!")
    (tmp_path / "bad").write_text("x = 1, y = 1, rule = Unheard\no!")
    (tmp_path / "experiment").write_text("#D lifestudio wolfram=30\n*")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply_async(load, [tmp_path / "good"]).get(60) == load(tmp_path / "good")
        for name, words in ("bad", "line 1: .*Unheard"), ("experiment", "Wolfram"), ("absent", "no such file"):
            with pytest.raises(LifeError, match=words):
                pool.apply_async(load, [tmp_path / name]).get(60)
        with pytest.raises(LifeError, match="Line 2"):
            pool.apply_async(read_text, ["#P 0 0\n?"]).get(60)
