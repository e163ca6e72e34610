"""Colours and icons, light or dark."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from lifestudio.model import Rule
from lifestudio.model.rules.palette import WALL, Palette
from lifestudio.ui.settings.preferences import Preferences

ICON_SIZE = 20
_ICONS = Path(str(files("lifestudio_resources") / "icons"))
_ICON_OPACITIES = {QIcon.Mode.Normal: 1, QIcon.Mode.Disabled: 0.3}
# What the user may choose, as the preference "colours/<light or dark>/<name>".
CHOOSABLE_COLOURS = ("cell", "background", "accent")


@dataclass(frozen=True)
class Colours:
    """The last four have one meaning each, and stay apart for colour-blind users."""

    window: QColor
    field: QColor
    button: QColor
    border: QColor
    text: QColor
    faint_text: QColor
    background: QColor
    cell: QColor
    accent: QColor
    """What is selected, in hand or on offer."""
    ghost: QColor
    """What the run will bring."""
    warning: QColor
    """What dies, is lost or is wrong."""
    difference: QColor
    """Where two runs differ."""

    def wash(self, strength: float) -> QColor:
        """The canvas's background with some of the cell colour in it."""
        return mixed(self.background, self.cell, strength)

    @property
    def wall(self) -> QColor:
        return QColor(*WALL)

    def of_states(self, rule: Rule) -> list[QColor]:
        """From state 0, which is the background."""
        return _inks(rule.palette, self.background.rgb(), self.cell.rgb())


@lru_cache(maxsize=16)
def _inks(palette: Palette, background: int, cell: int) -> list[QColor]:
    ground, live = ((rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255) for rgb in (background, cell))
    return [QColor(*rgb) for rgb in palette.on(ground, live).tolist()]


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
        ghost=QColor("#cc8400"),
        warning=QColor("#a81228"),
        difference=QColor("#00a878"),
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
        ghost=QColor("#f0b832"),
        warning=QColor("#ff6666"),
        difference=QColor("#40eeaa"),
    ),
}

_STYLE = """
QToolBar {{ border: none; spacing: 2px; padding: 2px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 1px; }}
QToolButton[framed="true"] {{ border-color: {border}; background: {button}; padding: 1px; }}
QToolButton[worded="true"] {{ border-color: {border}; background: {button}; padding: 0 2px; }}
QToolButton[popupMode="MenuButtonPopup"] {{ padding-right: 14px; }}
QToolButton::menu-button {{ border: none; width: 14px; }}
QToolButton::menu-arrow {{ image: url("{icons}/down.svg"); width: 10px; }}
QStatusBar QToolButton {{ padding: 0 2px; }}
QToolButton:hover {{ background: {hover}; }}
QToolButton:checked {{ background: {chosen}; border-color: {accent}; }}
QToolButton:focus {{ border: 1px dashed {text}; }}
QToolButton::menu-indicator {{ image: none; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {faint}; border-radius: 2px; background: {field}; }}
QScrollBar:vertical {{ width: 10px; background: transparent; }}
QScrollBar::handle:vertical {{ background: {border}; border-radius: 4px; margin: 1px; min-height: 24px; }}
QScrollBar::handle:vertical:hover {{ background: {faint}; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
QSplitter::handle {{ background: {border}; }}
QToolBar#run {{ border-top: 1px solid {border}; }}
QSplitter#panels {{ border-top: 1px solid {border}; }}
QToolBar::separator {{ background: {border}; width: 1px; margin: 6px 5px; }}
QFrame#strip {{ border-bottom: 1px solid {border}; }}
QFrame#popup {{ border: 1px solid {border}; }}
QMenu {{ border: 1px solid {border}; background: {field}; selection-background-color: {accent}; }}
QMenu::separator {{ height: 1px; background: {border}; margin: 1px 4px; }}
QWidget#top {{ background: {title}; }}
QWidget#top > QMenuBar {{ background: {title}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ border: none; border-bottom: 2px solid transparent; padding: 5px 8px; color: {faint}; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ border-bottom-color: {accent}; color: {text}; }}
QTabBar::tab:selected:focus {{ background: {hover}; }}
QTabBar#documents::tab {{ border: 1px solid {border}; border-top-width: 2px; border-bottom: none; color: {text}; }}
QTabBar#documents::tab {{ padding: 2px 10px; margin-right: 2px; }}
QTabBar#documents::tab:hover {{ background: {window}; }}
QTabBar#documents[showing="true"]::tab:selected {{ background: {window}; border-top-color: {accent}; color: {text}; }}
QTabBar::close-button {{ image: url("{icons}/close.svg"); }}
QTabBar::close-button:hover {{ background: {border}; border-radius: 3px; }}
QTabBar QToolButton {{ background: {title}; border-radius: 0; }}
QListView::item:selected {{ background: {chosen}; color: {text}; }}
QFileDialog {{ backward-icon: url("{icons}/backward.svg"); forward-icon: url("{icons}/forward.svg"); }}
QFileDialog {{ filedialog-parent-directory-icon: url("{icons}/up.svg"); }}
QToolBarExtension {{ qproperty-icon: url("{icons}/forward.svg"); padding: 0; }}
QComboBox {{ combobox-popup: 0; }}
QLabel[tone="difference"] {{ color: {difference}; }}
QLabel[tone="ghost"] {{ color: {ghost}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QStatusBar::item {{ border: none; }}
QLabel[tone="strong"] {{ font-weight: 600; }}
QLabel[tone="faint"] {{ color: {faint}; }}
QLabel[tone="warning"] {{ color: {warning}; }}
QLabel[tone="banner"] {{ background: {text}; color: {field}; border-radius: 6px; padding: 6px 12px; }}
"""


class Theme(QObject):
    changed = Signal()

    def __init__(self, application: QApplication, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._application, self._preferences = application, preferences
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
        sides = frozenset(round(size * screen.devicePixelRatio()) for screen in self._application.screens())
        return _icon(name, self.colours.text.name(), sides)

    @contextmanager
    def postponed(self) -> Iterator[None]:
        """For building a window. Under a style sheet, Qt restyles a whole tree whenever it is given a parent."""
        sheet = self._application.styleSheet()
        self._application.setStyleSheet("")
        yield
        self._application.setStyleSheet(sheet)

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
        self._application.setPalette(_palette(colours))
        self._application.setStyleSheet(
            _STYLE.format(
                hover=mixed(colours.window, colours.text, 0.1).name(),
                chosen=mixed(colours.window, colours.accent, 0.25).name(),
                title=mixed(colours.window, QColor("black"), 0.07 if self.scheme == "light" else 0.3).name(),
                icons=_ICONS.as_posix(),
                faint=colours.faint_text.name(),
                **{name: colour.name() for name, colour in vars(colours).items()},
            )
        )
        self.changed.emit()


@cache
def _icon(name: str, colour: str, sides: frozenset[int]) -> QIcon:
    renderer = QSvgRenderer((_ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode()))
    icon = QIcon()
    for side, (mode, opacity) in product(sides, _ICON_OPACITIES.items()):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            renderer.render(painter)
        icon.addPixmap(pixmap, mode)
    return icon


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
