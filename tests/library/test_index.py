import pytest

from lifestudio.library import examining
from lifestudio.library.facts import Facts
from lifestudio.library.index import examine_new, items_under, names_of_objects
from lifestudio.model.progress import Cancelled
from tests.library.shelves import GLIDER, KRAKE, examined, folder_of, zip_of


def learn(findings):
    for item, facts in findings:
        item.learn(facts)


def waiting(root):
    return [item.file.stem for item in items_under(root) if not item.is_examined]


def test_only_new_and_changed_files_are_examined_again(tmp_path, cache_folder):
    files = {"a.rle": GLIDER, "b.rle": KRAKE, "bad.rle": "?"}
    folder, archive = folder_of(tmp_path / "folder", files), zip_of(tmp_path / "all.zip", files)
    items = items_under(folder) + items_under(archive)
    examine_new(items, learn)
    glider = items[0].facts
    assert (glider.name, glider.population, glider.motion, glider.apgcode) == ("Glider", 5, (4, (1, 1)), "xq4_153")
    assert [item.facts for item in items_under(folder) + items_under(archive)] == [item.facts for item in items]
    assert waiting(folder) == waiting(archive) == []

    changes = {"b.rle": KRAKE.replace("soups", "SOUPS"), "c.rle": GLIDER}
    assert waiting(folder_of(folder, changes)) == waiting(zip_of(archive, files | changes)) == ["b", "c"]

    for path in cache_folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"xq4", b"xq5"))
    assert waiting(folder) == ["a", "b", "bad", "c"]


def test_what_was_found_before_cancelling_is_kept(tmp_path):
    def cancel_after_the_first(fraction):
        if fraction:
            raise Cancelled

    items = items_under(folder_of(tmp_path, {f"{number}.rle": GLIDER for number in range(40)}))
    with pytest.raises(Cancelled):
        examine_new(items, learn, cancel_after_the_first)
    assert 0 < len(waiting(tmp_path)) == sum(not item.is_examined for item in items) < 40


def test_a_file_that_takes_too_long_to_read_keeps_its_file_name(tmp_path, monkeypatch):
    monkeypatch.setattr(examining, "_MOST_READING_SECONDS", -1)
    [item] = examined(folder_of(tmp_path, {"slow.rle": GLIDER}))
    assert (item.name, item.facts) == ("slow", Facts())


def test_an_object_takes_the_name_that_a_file_gives_under_that_rule(tmp_path):
    cells = KRAKE.splitlines()[-1]
    files = {"k.rle": cells, "krake.rle": KRAKE, "other.rle": f"#N high.rle\nx = 7, y = 5, rule = B38/S23\n{cells}"}
    names = names_of_objects(examined(folder_of(tmp_path, files)))
    assert names == {("B3/S23", "xs13_31ege13"): "Krake <b>", ("B38/S23", "xs13_31ege13"): "high"}
