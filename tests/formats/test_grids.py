"""Grids as programs print them. Each spelling is made here from the same generations of a glider."""

import json
import pprint

import numpy as np
import pytest

from lifestudio import Design, LifeError, load, loads, save
from lifestudio.formats import CSV, LIFE_106, PLAINTEXT, RLE, read_text, write_text
from lifestudio.formats.printout.grids import trace
from tests.pictures import BLOCK, GLIDER, cell_set, points, universe

PICTURES = [
    "....... ..*.... ...*... .***... ....... .......",
    "....... ....... .*.*... ..**... ..*.... .......",
    "....... ....... ...*... .*.*... ..**... .......",
]
FRAMES = [np.array([[mark == "*" for mark in row] for row in picture.split()]) for picture in PICTURES]


def drawn(dead, alive, between="", left="", right="", top=None, ruled=None):
    def spell(grid):
        rows = [
            left.format(y=y, n=y + 1, letter="ABCDEF"[y])
            + between.join(alive if cell else dead for cell in row)
            + right
            for y, row in enumerate(grid)
        ]
        body = f"\n{ruled}\n".join(rows) if ruled is not None else "\n".join(rows)
        return f"{top}\n{body}\n{top}" if top else body

    return spell


SPELLINGS = {
    "digits": drawn("0", "1"),
    "printf with a blank after each": drawn("0 ", "1 "),
    "printf with a comma after each": drawn("0,", "1,"),
    "wide fields": drawn("  0", "  1"),
    "tabs": drawn("0\t", "1\t"),
    "indented by a tab": drawn(".", "*", left="\t"),
    "stars": drawn(".", "*"),
    "hashes": drawn(".", "#"),
    "dashes and crosses": drawn("-", "X", " "),
    "dashes and pluses": drawn("-", "+"),
    "underscores": drawn("_", "O", "|", "|", "|"),
    "b and o": drawn("b", "o"),
    "vivant and mort": drawn("M", "V", " "),
    "dots and ones": drawn(".", "1"),
    "blanks": drawn(" ", "*"),
    "blanks and hashes": drawn(" ", "#"),
    "blanks with gaps": drawn("  ", "o "),
    "doubled blocks": drawn("  ", "██"),
    "shades": drawn("░░", "██"),
    "doubled hashes": drawn("..", "##"),
    "bracket pairs": drawn("  ", "[]", "", "|", "|"),
    "squares": drawn("□", "■", " "),
    "emoji": drawn("⬜", "🟩"),
    "emoji with selectors": drawn("⬜\ufe0f", "⬛\ufe0f"),
    "emoji and blanks": drawn("  ", "🦠"),
    "circles": drawn("·", "●", " "),
    "a border": drawn(" ", "*", "", "|", "|", "+-------+"),
    "a border of dashes": drawn(" ", "#", "", "|", "|", "---------"),
    "a padded border": drawn(" ", "X", " ", "| ", " |", "+---------------+"),
    "a border round dashes": drawn("-", "*", "", "|", "|", "---------"),
    "a drawn box": drawn(" ", "█", "", "║", "║", "╔═══════╗"),
    "a border of hashes": drawn(" ", "o", "", "#", "#", "#########"),
    "a border of stars round dots": drawn(".", "X", " ", "* ", " *", "* * * * * * * * *"),
    "a border of the live mark": drawn(" ", "#", "", "#", "#", "#########"),
    "lines above and below": drawn(".", "*", top="======="),
    "long lines of the dead mark": drawn("-", "*", top="-" * 20),
    "a ruled table": drawn("   ", " X ", "|", "|", "|", "+---" * 7 + "+", "+---" * 7 + "+"),
    "a box for each cell": drawn("[ ]", "[X]"),
    "rows in brackets": drawn(" ", "*", "", "[", "]"),
    "numbered rows": drawn(".", "#", " ", "{y} "),
    "numbered digits": drawn("0", "1", " ", "{n}: "),
    "numbered rows and columns": lambda grid: "   0 1 2 3 4 5 6\n" + drawn("0", "1", " ", "{y}  ")(grid),
    "numbers before a bar": drawn(" ", "*", "", "{y:2} |", "|"),
    "lettered rows": lambda grid: "  1 2 3 4 5 6 7\n" + drawn(".", "*", " ", "{letter} ")(grid),
    "a lettered sheet": lambda grid: ",a,b,c,d,e,f,g\n" + drawn("0", "1", ",", "{letter},")(grid),
    "pandas": lambda grid: ",0,1,2,3,4,5,6\n" + drawn("False", "True", ",", "{y},")(grid),
    "coloured": drawn("\x1b[90m.\x1b[0m", "\x1b[1;32mO\x1b[0m", right="\x1b[K"),
    "words": drawn("false", "true", " "),
    "a French sheet": drawn("FAUX", "VRAI", ";"),
    "French decimals": drawn("0,00", "1,00", ";"),
    "quoted fields": drawn('"0"', '"1"', ","),
    "a sheet of crosses": drawn("", "x", ";"),
    "a pasted sheet": drawn("", "1", "\t"),
    "a sheet with margins": drawn("0", "1", ";", ";;", ";;"),
    "savetxt": drawn("0.000000000000000000e+00", "1.000000000000000000e+00", " "),
    "a list of lists": lambda grid: str(grid.tolist()),
    "a list on each line": lambda grid: "\n".join(map(str, grid.astype(int).tolist())),
    "lists of characters": lambda grid: "\n".join(map(str, np.where(grid, "*", " ").tolist())),
    "a list of strings": lambda grid: str(drawn(".", "#")(grid).split("\n")),
    "strings in source": lambda grid: "grille = [\n" + drawn(".", "#", "", '    "', '",')(grid) + "\n]",
    "tuples": lambda grid: str(tuple(map(tuple, grid.astype(int).tolist()))),
    "pprint": lambda grid: pprint.pformat(grid.tolist(), width=30),
    "JSON": lambda grid: json.dumps(grid.tolist(), indent=2),
    "numpy": str,
    "numpy's floats": lambda grid: str(grid.astype(float)),
    "numpy's repr, wrapped": lambda grid: np.array_repr(grid.astype(np.uint8), max_line_width=22),
    "numpy's scalars": lambda grid: str([list(row) for row in grid.astype(int)]),
    "Java": lambda grid: str(grid.tolist()).lower(),
    "C": lambda grid: "int monde[6][7] = {\n" + drawn("0", "1", ", ", "  {{", "},")(grid) + "\n};",
    "OCaml": lambda grid: "[|" + drawn("false", "true", "; ", "[|", "|];")(grid) + "|]",
    "R": lambda grid: "     [,1] [,2] [,3] [,4] [,5] [,6] [,7]\n" + drawn("0", "1", "    ", "[{n},]    ")(grid),
    "a flat C array": lambda grid: "int g[] = {\n" + drawn("0", "1", ", ", "  ", ",")(grid) + "\n};",
    "C with comments": lambda grid: "{\n" + drawn("0", "1", ",", "  {{", "}, // ligne")(grid) + "\n}",
    "words run together": drawn("False", "True"),
    "an enum": drawn("Cell.DEAD", "Cell.ALIVE", " "),
    "grey levels": drawn("0", "255", ","),
    "a bar on the right": drawn(" ", "*", right="|"),
    "MATLAB": drawn("0", "1", " ", right=";"),
}
PARTINGS = {
    "an empty line": "{grid}\n\n",
    "a heading": "Génération {number} :\n{grid}\n",
    "a heading and empty lines": "\n=== Step {number} (5 alive) ===\n\n{grid}\n\n",
    "a comment": "# t = {number}\n{grid}\n",
    "a number": "{number}\n{grid}\n",
    "a banner": "--- {number} ---\n{grid}\n",
    "a size": "6 7\n{grid}\n",
    "a cleared screen": "\x1b[H\x1b[2J\x1b[3J{grid}\n",
    "a prompt": "{grid}\nAppuyez sur Entrée pour continuer...\n",
    "a ruled line": "{grid}\n" + "=" * 30 + "\n",
}


def printout(spelling, parting):
    spell = SPELLINGS[spelling]
    return "".join(PARTINGS[parting].format(number=number, grid=spell(grid)) for number, grid in enumerate(FRAMES))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_generation_is_the_rectangle_that_was_drawn(spelling):
    for parting in PARTINGS:
        grids = trace(printout(spelling, parting).replace("\n", "\r\n")).grids
        assert [grid.cells.tolist() for grid in grids] == [grid.tolist() for grid in FRAMES], parting


RULE_30 = [[mark == "*" for mark in row] for row in ["....*....", "...***...", "..**..*..", ".**.****.", "........."]]


@pytest.mark.parametrize(
    "spell",
    [
        drawn(" ", "#"),
        drawn("0", "1", " "),
        drawn("0", "1", left="{y} "),
        drawn(" ", "*", left="t={y}: "),
        drawn(".", "*", left="Étape {n} : "),
        drawn(".", "*", left="Generation {n}\n"),
        drawn("False", "True", ", ", "[", "]"),
        drawn("0", "1", ", ", "{y} [", "]"),
        drawn("0", "1", ruled=""),
        str,
    ],
)
def test_rows_of_an_automaton(spell):
    assert [grid.cells.tolist() for grid in trace(spell(RULE_30), rows=True).grids] == [[row] for row in RULE_30]


def test_a_grid_knows_its_line_and_heading_and_the_trace_its_rule():
    found = trace("Rule B36/S23\n\nStart\n.*.\n.*.\n\nNext\n...\n...\n")
    assert [(grid.line, grid.heading, grid.cells.sum()) for grid in found.grids] == [(4, "Start", 2), (8, "Next", 0)]
    assert (found.rule, found.notices) == ("B36/S23", ())


def test_a_size_parts_grids_that_nothing_else_does():
    text = "7 6\n" + "\n".join(map(SPELLINGS["digits"], FRAMES))
    assert np.array_equal([grid.cells for grid in trace(text).grids], FRAMES)


def test_colour_alone_is_refused():
    with pytest.raises(LifeError, match="only in colour"):
        trace(drawn("\x1b[90m■", "\x1b[32m■")(FRAMES[0]))


def cells_of(reading):
    return cell_set(reading.design.universe)


def drawn_in(grid):
    return {(x, y) for y, x in np.argwhere(grid).tolist()}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_printout_opens_at_its_first_generation_and_offers_the_rest(spelling):
    for parting in PARTINGS:
        reading = read_text(printout(spelling, parting))
        assert cells_of(reading) == drawn_in(FRAMES[0]), parting
        assert [cells_of(reading.series.read(index)) for index in (1, 2)] == list(map(drawn_in, FRAMES[1:])), parting
        assert "of the 3" in str(reading.dropped[0])


@pytest.mark.filterwarnings("ignore:.*(gaps|doubled|ring|not plain)")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_grid_fills_a_world_of_its_own_size(spelling):
    for title in "", "Mon planeur (à tester) !\n", "6 7\n":
        for world in "box:7x6", "frame:7x6", "frame:9x8":
            found = loads(title + SPELLINGS[spelling](FRAMES[0]), topology=world).universe
            assert cell_set(found) == {(x - 3, y - 3) for x, y in drawn_in(FRAMES[0])}, title


@pytest.mark.parametrize(
    "text",
    [
        "x = 6, y = 6\nbo$2bo$3o!",
        "!Glider\n.O....\n..O\nOOO\n.\n.\n.",
        "#Life 1.05\n#P 0 0\n.*....\n..*\n***\n.\n.\n.",
        "#Life 1.05\n6 6\n.*....\n..*...\n***...\n......\n......\n......",
    ],
)
def test_dead_cells_count_in_the_other_formats_too(text):
    assert cell_set(loads(text, topology="torus:6x6").universe) == points(GLIDER, (-3, -3))


def test_a_grid_is_centred_whole_in_a_larger_world():
    with pytest.warns(UserWarning, match="moved to the middle"):
        found = loads("010000\n001000\n111000\n" + "000000\n" * 3, topology="box:8x8").universe
    assert cell_set(found) == points(GLIDER, (-3, -3))


PAIRS = "1 0\n2 1\n0 2\n1 2\n2 2\n"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (PAIRS, None),
        ("5\n" + PAIRS, None),
        ("20\n20\n" + PAIRS, None),
        ("x;y\n" + PAIRS.replace(" ", ";"), None),
        ("ligne,colonne\n0,1\n1,2\n2,0\n2,1\n2,2", None),
        ("Planeur\n1, 0\n2, 1\n\n0, 2\n1, 2\n2, 2", None),
        (str(points(GLIDER)), None),
        ("cells = " + str([list(point) for point in points(GLIDER)]), None),
        ("(1,0) (2,1) (0,2) (1,2) (2,2)", None),
        ("3 3\n" + PAIRS, "read as a size"),
        ("10 20\n5\n" + PAIRS, "read as a size"),
        ("2\n" + PAIRS, "has 5 positions"),
        (f"Step 0\n{PAIRS}Step 1\n0 1\n2 1\n1 2\n2 2\n1 3", "of the 2"),
        ("OXO\nOOX\nXXX\nOOO", "“X” is read as alive, and “O” as dead"),
        ("o*o\noo*\n***\nooo", "“*” is read as alive"),
        (" *\n  *\n***", None),
        ("  *\n    *\n* * *", "read as gaps"),
        ("0,1,0\n\n0,0,1\n\n1,1,1\n\n", "among the rows"),
        ("0,1,0\n \n0,0,1\n1,1,1", "among the rows"),
        ("9 9\n.*.\n..*\n***", "not the size"),
        (".#\n..#\n###", None),
        ("aba\naab\nbbb\naaa", "“b” is read as alive"),
        (" ▀▄\n▀▀▀", None),
        ("**********\n* Glider *\n**********\n * \n  *\n***", None),
        ("x = 3, y = 3\n.*.\n..*\n***", None),
        ("4 3 100\n0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0", None),
        ("#Life 1.05\n#N\n010\n001\n111", None),
        ("#Life 1.06\n" + PAIRS.replace(" ", ","), None),
        ('[{"x": 1, "y": 0}, {"x": 2, "y": 1}, {"x": 0, "y": 2}, {"x": 1, "y": 2}, {"x": 2, "y": 2}]', None),
        ("Glider\nbo$2bo$3o!", None),
        ("#Life 1.05\n.*.\n..*\n***\n\n*.*\n.**\n.*.", "of the 2"),
        ("!Name: Glider\n.O.\n..O\nOOO\n\nO.O\n.OO\n.O.", "of the 2"),
        ("#Life 1.05\n#P 0 0\n.*.\n..*\n***\n#D Génération 1\n#P 0 1\n*.*\n.**\n.*.", "of the 2"),
        ("Planeur;;\n;;\n0;1;0\n;;1\n1;1;1", None),
        ("A:  *\nB:   *\nC: ***\nD", None),
        ('"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,1\n"3",1,1,1', None),
        ('"A";"0";"1";"0"\n"B";"0";"0";"1"\n"C";"1";"1";"1"', None),
        ('"1","0"\n"2","1"\n"0","2"\n"1","2"\n"2","2"', None),
        ("id;x;y\n1;1;0\n2;2;1\n3;0;2\n4;1;2\n5;2;2", None),
        ("Grille x y test\nGénération 0 :\n0 1 0 0 0\n0 0 1 0 0\n1 1 1 0 0", None),
        ("!Glider\n.X.\n..X\nXXX", None),
    ],
)
def test_a_glider_as_people_type_it(text, notice):
    reading = read_text(text)
    assert cells_of(reading) == points(GLIDER)
    assert [notice in str(each) for each in reading.notices] == [True] * bool(notice)


def test_hashes_that_open_a_row_are_no_comment():
    assert cells_of(read_text("##..\n#.#.\n.#..\n....")) == points("** / *.* / .*")
    assert cells_of(read_text("....\n#..#\n.##.")) == points(". / *..* / .**")


@pytest.mark.parametrize("text", ["1,1\n1,1\n,\n,\n1,1\n1,1", "1;1;0\n1;1;0\n;;\n0;0;0\n1;1;0\n1;1;0"])
def test_an_empty_row_of_a_sheet_is_dead(text):
    assert cells_of(read_text(text)) == points(BLOCK) | points(BLOCK, (0, 4))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (".*.\n.x*\n***", "Line 2: A grid has two kinds of mark, but this row has “x”"),
        ("0100\n001\n1110", "Line 2: This row has 3 cells"),
        ("x,y\nNaN,0\n2,1\n0,2\n3,2", "Line 2: A position is two"),
        ("1 0\n2 1\n0 2 7\n1 2", "Line 3: A position is two"),
        ("x,y,state\n3,2,1\n4,3,1\n2,4,1", "Line 1: This table has more columns"),
        ("x,y,alive\n0,0,0\n1,0,1\n0,1,1\n1,1,1", "Line 1: This table has more columns"),
        ("x,y,alive\n0,0,0\n1,0,1\n2,0,1\n3,0,1", "Line 1: This table has more columns"),
        ("Planeur\nligne;colonne;nom\n1;0;tête\n2;1;queue", "Line 2: This table has more columns"),
        ("generation,x,y\n0,1,0\n0,2,1\n0,0,2\n1,0,1", "Line 1: This table has more columns"),
        ("x\n1\n2\n0\n1\n2", "Line 2: A position is two"),
        ("10 20 1\n11 21 1\n12 20 1\n12 22 1", "Line 1: This table has more columns"),
        (str(np.zeros((40, 40), int)), "Line 1: Some cells were left out"),
        ("\x1b[2;3H*\x1b[3;4H*", "moving the cursor"),
        ("\0".join("0 1 0\n0 0 1"), "zero bytes"),
        ("Dear all,\n---\nSee below.\n\n* one\n* two\n***\nBye", "not a pattern"),
        ("# Title\n" + "Some prose.\n\n" * 20 + "*\n**\n", "not a pattern"),
        ("#\n# Settings\n#\n# None yet.\n#\n", "not a pattern"),
        ("int main() {\n  if (a) {\n  }\n}\n", "not a pattern"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    with pytest.raises(LifeError, match=words):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("#N One\nx = 3, y = 3\nbo$2bo$3o!\n\n#N Two\n#C hm\n\nx = 2, y = 2\n2o$\n2o! Still.", ["One", "Two"]),
        ("bo$2bo$3o!\n2o$2o!", ["", ""]),
        ("See:\n[code]x = 3, y = 3\nbo$2bo$3o![/code] and [code]x = 2, y = 2\n2o$2o![/code]", ["", ""]),
        ("#Life 1.05\n.*\n..*\n***\n#Life 1.05\n#D Name: Two\n**\n**", ["", "Two"]),
        ("!Name: One\n.O\n..O\nOOO\n\n!Name: Two\nOO\nOO", ["One", "Two"]),
        ("xq4_456\nxs4_33/b3s23", ["xq4_456", "xs4_33/b3s23"]),
        ("code;count\nxq4_456;7\nyl144_1_16_afb5;2\nxs4_33;1", ["xq4_456", "xs4_33"]),
        ('["xq4_456", "xs4_33"]', ["xq4_456", "xs4_33"]),
    ],
)
def test_a_file_may_hold_many_patterns(text, titles):
    reading = read_text(text)
    assert (cells_of(reading), reading.series.titles) == (points(GLIDER), titles)
    assert [cells_of(reading.series.read(index)) for index in (0, 1)] == [points(GLIDER), points(BLOCK)]
    assert "of the 2" in str(reading.dropped[-1])
    assert not any("Two" in note for note in reading.design.comments)
    assert reading.series.read(0).notices == () or "yl" in text


def test_a_fault_in_a_later_pattern_names_its_line_in_the_file():
    with pytest.raises(LifeError, match="Line 4: A count"):
        read_text("x = 1, y = 1\no!\nx = 1, y = 1\n0o!").series.read(1)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("!Rule: B36/S23\nO", "B36/S23"),
        ("#C Règle : 23/36 (HighLife)\nx = 1, y = 1\no!", "B36/S23"),
        ("#Life 1.05\n#D rule = HighLife\n*", "B36/S23"),
        ("Essai avec B36/S23\n010\n010", "B36/S23"),
        ("#C Rule: B36/S23\nx = 1, y = 1, rule = B3/S23\no!", "B3/S23"),
        ("23/36\n.*.\n.*.", "B36/S23"),
        ("S23/B36\n.*.\n.*.", "B36/S23"),
        ("rule = B36/S23\n010\n010", "B36/S23"),
        ("!Rule: be brief\nO", "B3/S23"),
    ],
)
def test_a_note_gives_the_rule_if_nothing_else_does(text, rule):
    assert str(read_text(text).design.universe.rule) == rule


@pytest.mark.parametrize("format", [PLAINTEXT, LIFE_106, RLE])
@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S"])
def test_a_saved_note_never_changes_the_rule(format, rule):
    design = Design(universe(GLIDER, rule=rule), ["Rule: B36/S23"])
    assert read_text(write_text(design, format)).design.universe == design.universe


def test_a_life_106_file_with_no_rule_is_life_as_it_always_was():
    with pytest.warns(UserWarning, match="mentions the rule B2/S"):
        assert str(loads("#Life 1.06\n#D Rule: B2/S\n0 0\n").universe.rule) == "B3/S23"


def test_minus_one_ends_a_list_of_positions():
    with pytest.warns(UserWarning, match="end of the list"):
        assert cell_set(loads("1 0\n2 1\n0 2\n1 2\n2 2\n-1 -1\n").universe) == points(GLIDER)
    assert (-1, -1) in cell_set(loads("-2 0\n2 1\n-1 -1\n").universe)


@pytest.mark.parametrize("mark", "O*")
def test_a_row_whose_marks_run_together_between_commas_is_no_heading(mark):
    with pytest.raises(LifeError, match=r"(?i)line 3.*is neither"):
        loads(",O,,\n,,O,\nOOO,\n,,,,\n,O,,\n".replace("O", mark))


def test_csv_draws_a_finite_world_whole(tmp_path):
    start = universe(GLIDER, (-2, -1), topology="torus:5x4")
    with pytest.warns(UserWarning, match="CSV cannot hold"):
        save(start, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "0,0,0,0,0\n0,1,0,0,0\n0,0,1,0,0\n1,1,1,0,0\n"
    assert load(tmp_path / "a.csv", topology="torus:5x4").universe == start


def test_only_what_saving_would_write_is_saved_back_as_csv():
    assert [read_text(text).format is CSV for text in ("0,1,0\n", "0;1;0\n", "[[0, 1, 0]]")] == [True, False, False]
