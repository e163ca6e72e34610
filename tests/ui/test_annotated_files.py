import pytest

from lifestudio.formats import read_text, write_text
from lifestudio.model.pins import Pin
from tests.pictures import cell_set

EITHER = '#CXRLE Pos=2,1\n#C [[ LABEL 1 0 8 "a" ]]\nx = 3, y = 1, rule = B3/S23\n3o!'


@pytest.mark.parametrize(("answer", "point"), [("Keep It So", (3, 1)), ("Read It the Other Way", (1, 0))])
def test_labels_that_could_be_either_are_offered_the_other_way(user, tmp_path, answer, point):
    (tmp_path / "a.rle").write_text(EITHER)
    user.open(tmp_path / "a.rle")
    assert "two ways" in user.answer(answer)
    assert user.document.content.labels == ((*point, "a"),)
    user.press("Ctrl+S", "Ctrl+W")
    user.open(tmp_path / "a.rle")
    assert (user.document.content.labels, "two ways" in user.status + user.banner) == (((*point, "a"),), False)


def test_pins_are_saved_and_kept_for_recovery(user, tmp_path):
    user.draw({(0, 0)})
    user.press("K")
    user.drag((2, 1), (4, 1))
    pins = user.document.state.pins
    assert cell_set(pins.cells(Pin.DEAD)) == {(2, 1), (3, 1), (4, 1)}
    assert read_text(write_text(user.document.content, user.document.type.recovery_format)).design.pins == pins
    user.save_as(tmp_path / "a.lif")
    user.press("Ctrl+W")
    user.open(tmp_path / "a.lif")
    assert (user.document.state.pins, user.document.is_modified) == (pins, False)
