import re
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from PySide6.QtGui import QGuiApplication

import lifestudio
from lifestudio import Universe
from lifestudio.export.pictures import LIGHT
from lifestudio.ui.editor.exporting import ExportDialog
from tests import naive
from tests.pictures import BLOCK, GLIDER, R_PENTOMINO, cell_set, points, universe


def export_dialog(user, kind):
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    user.choose(dialog.kind, kind)
    return dialog


def test_a_gif_of_a_spaceship_is_one_period_by_default(user, tmp_path):
    user.draw(points(GLIDER))
    dialog = export_dialog(user, "GIF")
    assert not dialog.preview.pixmap().isNull()
    user.click(dialog.export_button)
    user.choose_file(tmp_path / "glider")
    with Image.open(tmp_path / "glider.gif") as image:
        assert image.n_frames == 4


def test_a_gif_of_a_gun_and_its_eater_is_one_loop_from_when_the_stream_is_full(user):
    gun = lifestudio.pattern("gosper glider gun")
    x, y = max(naive.after(gun, 180), key=lambda cell: cell[1])
    eaters = (points("** / *.* / ..* / ..**", at=(x + dx, y + 4)) for dx in range(8))
    whole = next(
        both
        for both in (Universe.from_cells(cell_set(gun) | eater) for eater in eaters)
        if lifestudio.advance(both, 300).live == lifestudio.advance(both, 330).live
    )
    user.paste(lifestudio.dumps(whole), at=(0, 0))
    user.press("Esc")
    dialog = export_dialog(user, "GIF")
    first, last = int(dialog.first.text()), int(dialog.last.text())
    assert last - first == 29
    assert naive.after(whole, first) == naive.after(whole, last + 1) != cell_set(whole)


def test_a_picture_of_the_selection_has_the_size_that_was_announced(user, tmp_path):
    user.draw(points(GLIDER) | points(BLOCK, at=(15, 0)))
    user.press("F3")
    user.drag((1, 0))
    dialog = export_dialog(user, "PNG")
    user.choose(dialog.part, "The selection")
    announced = dialog.verdict.text()
    user.click(dialog.export_button)
    user.choose_file(tmp_path / "glider.png")
    with Image.open(tmp_path / "glider.png") as image:
        assert announced == f"{image.width} × {image.width} pixels"


def test_the_piece_that_was_put_down_last_is_not_taken_for_what_to_export(user):
    user.draw(points(GLIDER))
    user.paste("2o$2o!", at=(10, 0))
    assert export_dialog(user, "PNG").part.currentText() == "The whole pattern"


def test_a_strip_shows_each_generation_of_a_period_and_the_return(user, tmp_path):
    user.draw(points(GLIDER))
    for kind in "PNG", "SVG":
        dialog = export_dialog(user, f"{kind} strip")
        user.click(dialog.export_button)
        user.choose_file(tmp_path / "glider")
    figure = ElementTree.parse(tmp_path / "glider.svg").getroot()
    pixels = np.asarray(Image.open(tmp_path / "glider.png").convert("RGB"))
    assert pixels.shape[:2] == (int(figure.get("height")), int(figure.get("width")))
    frames = figure.findall("{*}g")
    assert [frame.findtext("{*}text") for frame in frames] == [f"Generation {n}" for n in range(5)]
    for generation, frame in enumerate(frames):
        left, top = map(int, re.findall("[0-9]+", frame.get("transform")))
        middles = pixels[top + 12 :: 24, left + 12 :: 24][:8, :8]
        seen = {(x - 2, y - 2) for y, x in np.argwhere((middles == LIGHT.cell).all(axis=2)).tolist()}
        assert seen == naive.after(universe(GLIDER), generation)


def test_a_strip_of_too_many_frames_is_refused(user):
    user.draw(points(R_PENTOMINO))
    dialog = export_dialog(user, "PNG strip")
    user.click(dialog.last)
    user.press("Ctrl+A")
    user.type("100")
    assert "101 frames is too long: the limit is 100" in dialog.verdict.text()


def test_populations_as_csv(user, tmp_path):
    user.draw(points(R_PENTOMINO))
    user.go_to(3)
    user.click(export_dialog(user, "CSV").export_button)
    user.choose_file(tmp_path / "r.csv")
    assert (tmp_path / "r.csv").read_text().split() == ["generation,population", "0,5", "1,6", "2,7", "3,9"]


def test_an_absurd_export_is_refused(user):
    user.draw(points(R_PENTOMINO))
    dialog = export_dialog(user, "GIF")
    user.click(dialog.last)
    user.press("Ctrl+A")
    user.type("1e9")
    assert "too long: the limit is" in dialog.verdict.text()
    assert not dialog.export_button.isEnabled()


def test_copy_as_picture(user):
    user.draw(points(GLIDER))
    user.press("Ctrl+Shift+C")
    image = QGuiApplication.clipboard().image()
    assert f"{image.width()} × {image.height()}" in user.banner
    assert image.width() > 30
