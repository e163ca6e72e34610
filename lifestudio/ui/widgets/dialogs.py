"""Questions, menus and file choosers. None of them blocks: each calls back, so no event loop runs inside another."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QFrame, QMenu, QMessageBox, QWidget

from lifestudio.ui.settings.text import tr

Role = QMessageBox.ButtonRole

_MOST_LISTED = 20
_GAP = 3


class Choice(NamedTuple):
    text: str
    then: Callable[[], object] | None = None
    role: Role = Role.AcceptRole


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def pop_up(menu: QMenu, place: QPoint) -> None:
    menu.aboutToHide.connect(menu.deleteLater)
    menu.popup(place)


class Popup(QFrame):
    """Controls that open under a button, or `beside` a panel, and go at Esc or at a click elsewhere."""

    def __init__(self, opener: QAbstractButton, beside: QWidget | None = None) -> None:
        super().__init__(opener, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self._opener, self._beside = opener, beside
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        opener.clicked.connect(self._open)

    def prepare(self) -> None:
        """It is about to open."""

    def _open(self) -> None:
        self.prepare()
        self.adjustSize()
        room, corner = self._opener.window().geometry(), self._opener.mapToGlobal(self._opener.rect().bottomLeft())
        if self._beside:
            corner = self._beside.mapToGlobal(QPoint())
            is_on_the_right = corner.x() > room.center().x()
            corner += QPoint(-self.width() - _GAP if is_on_the_right else self._beside.width() + _GAP, 0)
        left, top = min(corner.x(), room.right() - self.width()), min(corner.y() + _GAP, room.bottom() - self.height())
        self.move(max(left, room.left()), max(top, room.top()))
        self.show()


def bulleted(names: Iterable[str]) -> str:
    lines = [f"•  {name}" for name in names]
    rest = [tr("and {count} more", count=len(lines) - _MOST_LISTED)] if len(lines) > _MOST_LISTED else []
    return "\n".join(lines[:_MOST_LISTED] + rest)


def ask(parent: QWidget, question: str, *choices: Choice, decline: Choice | None = None) -> None:
    """The first choice is the default. Esc chooses `decline`, which is Cancel unless given, and may be one of them."""
    box = _message_box(parent, QMessageBox.Icon.Question, question)
    decline = decline or Choice(tr("Cancel"))
    buttons = {
        box.addButton(choice.text, Role.RejectRole if choice is decline else choice.role): choice
        for choice in dict.fromkeys((*choices, decline))
    }
    box.setDefaultButton(next(iter(buttons)))

    def answered() -> None:
        choice = next((choice for button, choice in buttons.items() if button is box.clickedButton()), decline)
        if choice.then:
            choice.then()

    box.finished.connect(answered)
    present(box)


def warn(parent: QWidget, text: str, details: str = "") -> None:
    box = _message_box(parent, QMessageBox.Icon.Warning, text)
    box.setDetailedText(details)
    box.addButton(QMessageBox.StandardButton.Ok)
    present(box)


def choose_files(parent: QWidget, title: str, folder: str, kind: str, then: Callable[[list[Path]], object]) -> None:
    """`kind` is a filter, such as "Zips (*.zip)", or empty. All files are offered too."""
    _choose(parent, title, folder, kind, QFileDialog.FileMode.ExistingFiles, then)


def choose_file(parent: QWidget, title: str, folder: str, kind: str, then: Callable[[Path], object]) -> None:
    _choose(parent, title, folder, kind, QFileDialog.FileMode.ExistingFile, lambda paths: then(paths[0]))


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    _choose(parent, title, "", "", QFileDialog.FileMode.Directory, lambda paths: then(paths[0]))


def _choose(
    parent: QWidget,
    title: str,
    folder: str,
    kind: str,
    mode: QFileDialog.FileMode,
    then: Callable[[list[Path]], object],
) -> None:
    dialog = QFileDialog(parent.window(), title, folder, ";;".join(filter(None, [kind, tr("All files") + " (*)"])))
    dialog.setFileMode(mode)
    dialog.accepted.connect(lambda: then(list(map(Path, dialog.selectedFiles()))))
    present(dialog)


def choose_file_to_save(
    parent: QWidget,
    title: str,
    suggestion: Path,
    suffixes: dict[str, str],
    then: Callable[[Path, str], object],
    other_suffixes: Sequence[str] = (),
) -> None:
    """`suffixes` maps the name of each kind of file to its suffix, the default first. `then` is told the name."""
    filters = {f"{name} (*{suffix} *{suffix.upper()})": name for name, suffix in suffixes.items()}
    dialog = QFileDialog(parent, title, str(suggestion.parent), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def chosen_name() -> str:
        return filters.get(dialog.selectedNameFilter(), next(iter(suffixes)))

    def accepted() -> None:
        path, name = Path(dialog.selectedFiles()[0]), chosen_name()
        if path.name.lower().removesuffix(".gz").endswith((*suffixes.values(), *other_suffixes)):
            then(path, name)
            return
        # Qt is given no default suffix, since GTK's dialog would ask about overwriting before Qt added it.
        path = path.with_name(path.name + suffixes[name])
        if path.exists():
            question = tr("“{name}” already exists. Overwrite it?", name=path.name)
            ask(parent, question, Choice(tr("Overwrite"), lambda: then(path, name), Role.DestructiveRole))
        else:
            then(path, name)

    dialog.selectFile(suggestion.name + suffixes[chosen_name()])
    dialog.accepted.connect(accepted)
    present(dialog)


def _message_box(parent: QWidget, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Life Studio", "", parent=parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box
