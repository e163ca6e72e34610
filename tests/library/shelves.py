"""Small collections of patterns, as users have them."""

import zipfile

from lifestudio.library.examining import examine_file
from lifestudio.library.index import items_under

GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!"
# A still life that has no built-in name.
KRAKE = "#N Krake <b>\n#C Found in soups.\nx = 7, y = 5\n2o3b2o$obobobo$2bobo$2bobo$3bo!"


def folder_of(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def examined(root):
    items = items_under(root)
    for item in items:
        item.learn(examine_file(item.file))
    return items
