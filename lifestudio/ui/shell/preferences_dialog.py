"""Theme, colours, memory budget and language. Each change is kept at once."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QDialog, QDialogButtonBox, QFormLayout, QWidget

from lifestudio.ui.documents.opening import REOPENS
from lifestudio.ui.services import Services
from lifestudio.ui.settings.preferences import LEAST_MEMORY_MEGABYTES, MEGABYTE, MOST_MEMORY_MEGABYTES
from lifestudio.ui.settings.text import LANGUAGES, tr
from lifestudio.ui.settings.theme import CHOOSABLE_COLOURS
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import ChoiceBox, check_box, label, push_button, row, swatch
from lifestudio.ui.widgets.fields import NumberField


class PreferencesDialog(QDialog):
    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Preferences"))
        self._preferences, self._theme = services.preferences, services.theme
        system = {"": tr("As the system")}
        self.theme = self._choice("theme", tr("Theme"), system | {"light": tr("Light"), "dark": tr("Dark")})
        self.language = self._choice("language", tr("Language"), system | LANGUAGES)

        self.swatches = {}
        for name, text in zip(CHOOSABLE_COLOURS, (tr("Cells"), tr("Background"), tr("Accent")), strict=True):
            self.swatches[name] = push_button(text, tr("Choose this colour"), partial(self._choose_colour, name))
        usual = push_button(tr("Reset"), tr("Return to the theme’s own colours"), self._reset_colours)

        tip = tr(
            "How much memory all open documents may use for runs and undo. It starts as a quarter of the machine’s."
        )
        megabytes = LEAST_MEMORY_MEGABYTES, MOST_MEMORY_MEGABYTES, self._preferences.memory_budget // MEGABYTE
        self.memory = NumberField(tr("Memory budget"), *megabytes, tip, unit=" " + tr("MB"), step=256)
        self.memory.setGroupSeparatorShown(True)
        self.memory.valueChanged.connect(partial(self._preferences.set, "memory_megabytes"))
        self.reopens = check_box(tr("Reopen the last files at the start"), checked=self._preferences.get(REOPENS, True))
        self.reopens.toggled.connect(partial(self._preferences.set, REOPENS))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self.memory.commit)

        form = QFormLayout(self)
        form.addRow(tr("Theme"), self.theme)
        form.addRow(tr("Colours"), row(*self.swatches.values(), usual))
        form.addRow(tr("Memory budget"), self.memory)
        form.addRow(tr("Language"), self.language)
        form.addRow("", label(tr("A new language takes effect at the next start."), tone="faint"))
        form.addRow("", self.reopens)
        form.addRow(buttons)
        self._theme.changed.connect(self._show_colours)
        self._show_colours()

    def _choice(self, key: str, name: str, options: dict[str, str]) -> ChoiceBox[str]:
        box = ChoiceBox(name, options, is_whole=True)
        box.show_value(self._preferences.get(key, ""))
        box.currentIndexChanged.connect(lambda: self._preferences.set(key, box.value))
        return box

    def _show_colours(self) -> None:
        for name, button in self.swatches.items():
            button.setIcon(swatch(getattr(self._theme.colours, name), 16))

    def _choose_colour(self, name: str) -> None:
        def keep(colour: QColor) -> None:
            self._preferences.set(f"colours/{self._theme.scheme}/{name}", colour.name())

        dialog = QColorDialog(getattr(self._theme.colours, name), self)
        dialog.colorSelected.connect(keep)
        dialogs.present(dialog)

    def _reset_colours(self) -> None:
        for name in CHOOSABLE_COLOURS:
            self._preferences.set(f"colours/{self._theme.scheme}/{name}", "")
