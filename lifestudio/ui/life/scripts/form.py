"""A field for each setting of a script."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from lifestudio.model.messages import excerpt
from lifestudio.scripting.script import Setting, typed_like
from lifestudio.ui.widgets.controls import check_box, described, label

_LONGEST_CAPTION = 20


class SettingsForm(QWidget):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit | QCheckBox] = {}
        self._defaults: Mapping[str, Setting] = {}
        self._rows = QGridLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setColumnStretch(1, 1)

    def offer(self, defaults: Mapping[str, Setting]) -> None:
        """What was typed stays wherever the default is still the same."""
        kept = {name for name in defaults if repr(self._defaults.get(name)) == repr(defaults[name])}
        if list(defaults) == list(self.fields) and len(kept) == len(defaults):
            return
        shown = {name: self._shown(name) if name in kept else default for name, default in defaults.items()}
        while item := self._rows.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()  # Not at once: Enter in one of the fields may have led here.
        self._defaults = defaults
        self.fields = {name: self._added(row, name, shown[name]) for row, name in enumerate(shown)}
        for field in self.fields.values():
            field.show()  # Now, or it could not take the focus while a dialog still has it.

    def values(self) -> dict[str, Setting]:
        shown = {name: self._shown(name) for name in self.fields}
        return {
            name: typed_like(self._defaults[name], _caption(name), value) if isinstance(value, str) else value
            for name, value in shown.items()
        }

    def _shown(self, name: str) -> bool | str:
        field = self.fields[name]
        return field.isChecked() if isinstance(field, QCheckBox) else field.text()

    def _added(self, row: int, name: str, value: Setting) -> QLineEdit | QCheckBox:
        caption = _caption(name)
        if isinstance(value, bool):
            self._rows.addWidget(box := check_box(caption, name, value), row, 0, 1, 2)
            return box
        field = described(QLineEdit(str(value)), caption, name)
        field.returnPressed.connect(self.entered)
        self._rows.addWidget(label(caption), row, 0)
        self._rows.addWidget(field, row, 1)
        return field


def _caption(name: str) -> str:
    words = excerpt(name.replace("_", " ").strip(), _LONGEST_CAPTION)
    return words[:1].upper() + words[1:]
