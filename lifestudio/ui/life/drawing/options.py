"""The tools' buttons, and the options that show beside the chosen one."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFormLayout, QToolBar, QToolButton, QWidget

from lifestudio.editing.life.piece import PasteMode
from lifestudio.editing.life.symmetry import GROUP_NAMES, Group, Symmetry
from lifestudio.editing.life.tools import PENCIL, PICKER, TOOL_GROUPS
from lifestudio.editing.life.tools.spec import OptionGroup
from lifestudio.model import Message, Rule
from lifestudio.ui.life.drawing.selection_commands import PASTE_MODES, SelectionCommands, TypedCount
from lifestudio.ui.life.edits import Edit
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.widgets.controls import (
    ChoiceBox,
    combo_box,
    described,
    lay_out,
    lay_out_in_bar,
    push_button,
    row,
    small_button,
)
from lifestudio.ui.widgets.dialogs import Popup
from lifestudio.ui.widgets.fields import NumberField, commit_typing

_SWATCH = 18
_MOST_SWATCHES = 8
_MODE_NAMES = {PasteMode.OR: Message("Or"), PasteMode.XOR: Message("Xor"), PasteMode.OVERWRITE: Message("Overwrite")}
_LAST_SEED = 99_999


class ToolBox(QObject):
    """Each button shows the tool of its group that was chosen last."""

    def __init__(self, parts: Parts, bar: QToolBar, options: Mapping[OptionGroup, QWidget]) -> None:
        active, commands, tools, hand = parts.active, parts.commands, parts.tools, parts.hand
        super().__init__(bar)
        self._active, self._tools, self._hand = active, tools, hand
        bar.addSeparator()
        for group in TOOL_GROUPS:
            bar.addWidget(button := commands.button(group[0].name))
            if group[1:]:
                button.setMenu(menu := commands.menu([tool.name for tool in group]))
                button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
                for action in menu.actions():
                    action.setIconVisibleInMenu(True)
                    action.toggled.connect(partial(_show_if_chosen, button, action))
        bar.addSeparator()
        self._places = {name: bar.addWidget(widget) for name, widget in options.items()}
        for signal in (tools.chosen, hand.changed, active.revised):
            signal.connect(self._show)
        self._show()

    def _show(self) -> None:
        universe, chosen = self._active.state.design.universe, self._tools.tool
        wanted = {"piece"} if self._hand.piece else set(chosen.options)
        if universe.rule.states == 2:
            wanted.discard("states")
        for name, place in self._places.items():
            place.setVisible(name in wanted)


def _show_if_chosen(button: QToolButton, action: QAction, is_chosen: bool) -> None:
    if is_chosen:
        button.setDefaultAction(action)
        button.setAccessibleName(action.text())


class StatePalette(QWidget):
    """A swatch for each of the first states, and a list of them all by name."""

    def __init__(self, parts: Parts, digits: TypedCount) -> None:
        super().__init__()
        self._active, self._theme, self._tools = parts.active, parts.theme, parts.tools
        self._rule: Rule | None = None
        digits.state_typed.connect(self._choose_by_key)
        self.swatches = [QToolButton() for _ in range(_MOST_SWATCHES)]
        for state, swatch in enumerate(self.swatches):
            swatch.setCheckable(True)
            swatch.setIconSize(QSize(_SWATCH, _SWATCH))
            described(swatch, str(state)).clicked.connect(partial(self._choose, state))
        self.names = combo_box(tr("State to draw"), tr("The state that is drawn (0 to 9)"))
        self.names.setMinimumContentsLength(13)
        self.names.setMaxVisibleItems(20)
        self.names.activated.connect(self._choose)
        lay_out_in_bar(self, *self.swatches, self.names, parts.commands.button("picker"))
        parts.active.revised.connect(self._follow_rule)
        parts.tools.chosen.connect(self._show_choice)
        self._theme.changed.connect(self._list_states)
        self._follow_rule()

    def _follow_rule(self) -> None:
        if (rule := self._active.sheet.ground.rule) != self._rule:
            self._rule = rule
            self._list_states()
            if rule.states == 2 or self._tools.brush.state >= rule.states:
                self._choose(1)

    def _list_states(self) -> None:
        rule = self._active.sheet.ground.rule
        inks = self._theme.colours.of_states(rule)
        names = [f"{state}  {shown(rule.state_name(state))}" for state in range(rule.states)]
        self.names.clear()
        for name, ink in zip(names, inks, strict=True):
            self.names.addItem(self._icon(ink), name)
        self.names.view().setMinimumWidth(min(self.names.view().sizeHintForColumn(0) + 30, 600))
        for state, swatch in enumerate(self.swatches):
            swatch.setVisible(state < rule.states)
            if state < rule.states:
                swatch.setIcon(self._icon(inks[state], str(state)))
                described(swatch, names[state], names[state])
        self._show_choice()

    def _show_choice(self) -> None:
        self.names.setCurrentIndex(self._tools.brush.state)
        for state, swatch in enumerate(self.swatches):
            swatch.setChecked(state == self._tools.brush.state)

    def _choose(self, state: int) -> None:
        self._tools.set_brush(replace(self._tools.brush, state=state))

    def _choose_by_key(self, state: int) -> None:
        if (states := self._active.sheet.ground.rule.states) > 2 and state < states:
            self._choose(state)
            if "states" not in self._tools.tool.options or self._tools.tool is PICKER:
                self._tools.choose(PENCIL)
        elif states > 2:
            self._active.notify(tr("This rule has the states 0 to {last}.", last=states - 1))

    def _icon(self, ink: QColor, text: str = "") -> QIcon:
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(QSize(_SWATCH, _SWATCH) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(ink)
        with QPainter(pixmap) as painter:
            painter.setPen(self._theme.colours.faint_text)
            painter.drawRect(0, 0, _SWATCH - 1, _SWATCH - 1)
            painter.setPen(Qt.GlobalColor.black if ink.lightnessF() > 0.55 else Qt.GlobalColor.white)
            painter.drawText(0, 0, _SWATCH, _SWATCH, Qt.AlignmentFlag.AlignCenter, text)
        return QIcon(pixmap)


class PieceOptions(QWidget):
    def __init__(self, parts: Parts, selection: SelectionCommands) -> None:
        super().__init__()
        self.mode = ChoiceBox(tr("Paste mode"), _MODE_NAMES, tr("How a piece lands (Shift+M)"), is_whole=True)
        for index, mode in enumerate(_MODE_NAMES):
            self.mode.setItemData(index, as_tooltip(shown(PASTE_MODES[mode])), Qt.ItemDataRole.ToolTipRole)
        self.mode.activated.connect(lambda: selection.set_paste_mode(self.mode.value))
        parts.hand.changed.connect(lambda: self.mode.show_value(parts.hand.paste_mode))
        buttons = parts.commands.buttons("rotate_clockwise", "flip_x", "flip_y", "earlier", "later")
        lay_out_in_bar(self, *buttons, self.mode)


class FillOptions(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._active, self._tools, commands = parts.active, parts.tools, parts.commands
        commands.bind("fill", self._fill)
        tip = tr("The share of cells that a fill makes alive")
        self.density = NumberField(tr("Density"), 0, 100, 50, tip, unit=tr("%"))
        self.seed = NumberField(tr("Seed"), 0, _LAST_SEED, 1, tr("The same seed gives the same fill"))
        self.fill_button = commands.push_button("fill", tr("Fill"))
        self.shuffle_button = push_button(tr("Another"), tr("Fill with a new seed"), self._fill_anew)
        self.settings_button = small_button(self.density.text(), tr("Density and seed of the fill"))
        self.density.textChanged.connect(self.settings_button.setText)
        self.popup = Popup(self.settings_button)
        form = QFormLayout(verticalSpacing=4)
        form.addRow(tr("Density"), row(self.density, self.fill_button))
        form.addRow(tr("Seed"), row(self.seed, self.shuffle_button))
        lay_out(self.popup, form)
        lay_out_in_bar(self, commands.button("fill"), self.settings_button)

    def _fill_anew(self) -> None:
        self.seed.setValue(random.randint(0, _LAST_SEED))
        self._fill()

    def _fill(self) -> None:
        commit_typing(self.popup)
        symmetry, density, seed = self._tools.brush.symmetry, self.density.value() / 100, self.seed.value()
        label = Message("Fill at Random")
        self._active.edits.submit(
            Edit(label, lambda sheet, progress: sheet.filled(symmetry, density, seed, progress), slow=True)
        )


class SymmetryOptions(QWidget):
    """Its lists show only while symmetry is on."""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._active, self._canvas, self._tools, commands = parts.active, parts.canvas, parts.tools, parts.commands
        self._switch = commands.bind("symmetry", self._toggle)
        self._switch.setCheckable(True)
        commands.bind("centre_symmetry", self._centre_here)
        self.group = ChoiceBox(tr("Symmetry"), GROUP_NAMES, tr("Repeat what you draw or fill (S)"), is_whole=True)
        centres = {False: tr("About a cell"), True: tr("About a corner")}
        self.about = ChoiceBox(tr("Centre"), centres, tr("C puts the centre under the pointer"), is_whole=True)
        lay_out_in_bar(self, commands.button("symmetry"), self.group, self.about)
        for box in (self.group, self.about):
            box.activated.connect(self._turn_on)
            box.hide()

    def _set(self, symmetry: Symmetry) -> None:
        self._tools.set_brush(replace(self._tools.brush, symmetry=symmetry))
        self._switch.setChecked(is_on := symmetry.group is not Group.NONE)
        for box in (self.group, self.about):
            box.setVisible(is_on)

    def _toggle(self) -> None:
        symmetry = self._tools.brush.symmetry
        self._turn_on() if symmetry.group is Group.NONE else self._set(replace(symmetry, group=Group.NONE))

    def _turn_on(self) -> None:
        """The centre starts in the middle of the selection, and in any case within sight."""
        before, camera, selected = self._tools.brush.symmetry, self._canvas.camera, self._active.sheet.region.bounds
        centre = before.centre if camera.visible.holds(before.centre) else camera.middle
        if selected and before.group is Group.NONE:
            centre = selected.middle
            self.about.show_value(selected.width % 2 == 0)
        self._set(Symmetry(self.group.value, centre, about_corner=self.about.value))

    def _centre_here(self) -> None:
        centre = self._canvas.pointer.cell if self._canvas.pointer else self._canvas.camera.middle
        self._set(replace(self._tools.brush.symmetry, group=self.group.value, centre=centre))
