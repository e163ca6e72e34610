"""Colours and icons, light or dark."""

from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import product
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from lifestudio.ui.settings.preferences import Preferences

ICON_SIZE = 20
_ICON_OPACITIES = {QIcon.Mode.Normal: 1, QIcon.Mode.Disabled: 0.3}
# What the user may choose, as the preference "colours/<light or dark>/<name>".
CHOOSABLE_COLOURS = ("cell", "background", "accent")


@dataclass(frozen=True)
class Colours:
    """Meaning is carried by blue against orange, and by shape, so that colour-blind users lose nothing."""

    window: QColor
    field: QColor
    button: QColor
    border: QColor
    text: QColor
    faint_text: QColor
    background: QColor
    cell: QColor
    accent: QColor
    ghost: QColor
    warning: QColor

    def wash(self, strength: float) -> QColor:
        """The canvas's background with some of the cell colour in it."""
        return mixed(self.background, self.cell, strength)


def mixed(base: QColor, other: QColor, share: float) -> QColor:
    channels = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (round(channel(base) * (1 - share) + channel(other) * share) for channel in channels)
    return QColor(red, green, blue)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


_SCHEMES = {
    "light": Colours(
        window=QColor("#f0f2f5"),
        field=QColor("#ffffff"),
        button=QColor("#f8f9fb"),
        border=QColor("#ccd2da"),
        text=QColor("#1b2330"),
        faint_text=QColor("#667080"),
        background=QColor("#ffffff"),
        cell=QColor("#1b2330"),
        accent=QColor("#0b6bb5"),
        ghost=QColor("#d98a00"),
        warning=QColor("#c2410c"),
    ),
    "dark": Colours(
        window=QColor("#23272e"),
        field=QColor("#191c22"),
        button=QColor("#323842"),
        border=QColor("#454d5a"),
        text=QColor("#e4e8ee"),
        faint_text=QColor("#a6afbd"),
        background=QColor("#12151a"),
        cell=QColor("#eef1f5"),
        accent=QColor("#56b4e9"),
        ghost=QColor("#e6a93c"),
        warning=QColor("#ff8a5c"),
    ),
}

_STYLE = """
QToolBar {{ border: none; spacing: 2px; padding: 2px 4px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 3px; }}
QToolButton[framed="true"] {{ border-color: {border}; background: {button}; padding: 1px; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:checked {{ background: {chosen}; border-color: {accent}; }}
QToolButton:focus {{ border: 1px dashed {text}; }}
QToolButton::menu-indicator {{ image: none; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {faint}; border-radius: 2px; background: {field}; }}
QDockWidget {{ titlebar-close-icon: url("{icons}/close.svg"); }}
QDockWidget::close-button {{ border: none; }}
QDockWidget::title {{ background: {title}; padding: 3px 6px; }}
QFileDialog {{ backward-icon: url("{icons}/backward.svg"); forward-icon: url("{icons}/forward.svg"); }}
QFileDialog {{ filedialog-parent-directory-icon: url("{icons}/up.svg"); }}
QToolBarExtension {{ qproperty-icon: url("{icons}/forward.svg"); padding: 0; }}
QComboBox {{ combobox-popup: 0; }}
QLabel[tone="ghost"] {{ color: {ghost}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QStatusBar::item {{ border: none; }}
QLabel[tone="faint"] {{ color: {faint}; }}
QLabel[tone="warning"] {{ color: {warning}; }}
QLabel[tone="banner"] {{ background: {text}; color: {field}; border-radius: 6px; padding: 6px 12px; }}
"""


class Theme(QObject):
    changed = Signal()

    def __init__(self, application: QApplication, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._application, self._preferences = application, preferences
        self._icons: dict[str, QIcon] = {}
        application.setStyle("Fusion")
        self._apply()
        application.styleHints().colorSchemeChanged.connect(self._apply)
        preferences.changed.connect(self._follow_preference)

    @property
    def scheme(self) -> str:
        chosen = self._preferences.get("theme", "")
        system_is_dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return chosen if chosen in _SCHEMES else "dark" if system_is_dark else "light"

    def icon(self, name: str, size: int = ICON_SIZE) -> QIcon:
        """An icon of resources/icons, in the colour of text."""
        if name not in self._icons:
            source = (files("lifestudio_resources") / "icons" / f"{name}.svg").read_bytes()
            renderer = QSvgRenderer(source.replace(b"currentColor", self.colours.text.name().encode()))
            icon = self._icons[name] = QIcon()
            sides = {round(size * screen.devicePixelRatio()) for screen in self._application.screens()}
            for side, (mode, opacity) in product(sides, _ICON_OPACITIES.items()):
                pixmap = QPixmap(side, side)
                pixmap.fill(Qt.GlobalColor.transparent)
                with QPainter(pixmap) as painter:
                    painter.setOpacity(opacity)
                    renderer.render(painter)
                icon.addPixmap(pixmap, mode)
        return self._icons[name]

    def _follow_preference(self, key: str) -> None:
        if key == "theme" or key.startswith("colours/"):
            self._apply()

    def _apply(self) -> None:
        chosen = {
            name: QColor(self._preferences.get(f"colours/{self.scheme}/{name}", "")) for name in CHOOSABLE_COLOURS
        }
        colours = replace(
            _SCHEMES[self.scheme], **{name: colour for name, colour in chosen.items() if colour.isValid()}
        )
        self.colours = colours
        self._icons.clear()
        self._application.setPalette(_palette(colours))
        self._application.setStyleSheet(
            _STYLE.format(
                hover=mixed(colours.window, colours.text, 0.1).name(),
                chosen=mixed(colours.window, colours.accent, 0.25).name(),
                title=mixed(colours.window, colours.text, 0.06).name(),
                icons=Path(str(files("lifestudio_resources") / "icons")).as_posix(),
                faint=colours.faint_text.name(),
                **{name: colour.name() for name, colour in vars(colours).items()},
            )
        )
        self.changed.emit()


def _palette(colours: Colours) -> QPalette:
    palette, role = QPalette(colours.button, colours.window), QPalette.ColorRole
    roles = {
        (role.Base, role.ToolTipBase, role.HighlightedText): colours.field,
        (role.AlternateBase,): colours.window,
        (role.Text, role.WindowText, role.ButtonText, role.ToolTipText): colours.text,
        (role.PlaceholderText,): colours.faint_text,
        (role.Highlight, role.Accent, role.Link): colours.accent,
        (role.Mid,): colours.border,
    }
    for group, colour in roles.items():
        for member in group:
            palette.setColor(member, colour)
    for member in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, member, mixed(colours.window, colours.text, 0.4))
    return palette
