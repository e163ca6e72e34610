"""Symmetry, random fill and paste mode."""

import random
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QPushButton, QWidget

from lifestudio.editing.life.piece import PasteMode
from lifestudio.editing.life.symmetry import Group, Symmetry
from lifestudio.model.messages import Message
from lifestudio.ui.editor.workspace import Workspace
from lifestudio.ui.life.edits import Edit, Edits
from lifestudio.ui.life.selection_commands import PASTE_MODES, SelectionCommands
from lifestudio.ui.life.tool_controller import ToolController
from lifestudio.ui.settings.text import as_tooltip, shown, tr
from lifestudio.ui.widgets.controls import combo_box, described, lay_out, row, spin_box

_GROUPS = {
    Group.NONE: Message("None"),
    Group.LEFT_RIGHT: Message("Left and right"),
    Group.UP_DOWN: Message("Top and bottom"),
    Group.BOTH_WAYS: Message("Both ways"),
    Group.DIAGONAL: Message("Diagonal"),
    Group.HALF_TURNS: Message("Half turn"),
    Group.QUARTER_TURNS: Message("Quarter turn"),
    Group.ALL_EIGHT: Message("All eight"),
}
_MODE_NAMES = {PasteMode.OR: Message("Or"), PasteMode.XOR: Message("Xor"), PasteMode.OVERWRITE: Message("Overwrite")}
_LAST_SEED = 99_999


class DrawingPanel(QWidget):
    def __init__(
        self, tab: Workspace, edits: Edits, tool_controller: ToolController, selection: SelectionCommands
    ) -> None:
        super().__init__()
        self._tab, self._edits, self._tool_controller = tab, edits, tool_controller
        self._last_group = Group.LEFT_RIGHT
        self._switch = tab.commands.bind("symmetry", self._switch_symmetry)
        self._switch.setCheckable(True)
        tab.commands.bind("centre_symmetry", self._centre_here)
        fill = tab.commands.bind("fill", self._fill)

        self.group = combo_box(tr("Symmetry"), tr("Repeat what you draw or fill (S)"))
        self.group.addItems([shown(name) for name in _GROUPS.values()])
        self.about = combo_box(tr("Centre"), tr("C puts the centre under the pointer"))
        self.about.addItems([tr("A cell"), tr("A corner")])
        for box in (self.group, self.about):
            box.activated.connect(self._choose_symmetry)
        self.density = spin_box(tr("Density"), 0, 100, 50, tr("The share of cells that a fill makes alive"))
        self.density.setSuffix(tr("%"))
        self.seed = spin_box(tr("Seed"), 0, _LAST_SEED, 1, tr("The same seed gives the same fill"))
        self.fill_button = described(QPushButton(tr("Fill")), fill.text(), fill.toolTip())
        self.fill_button.clicked.connect(fill.trigger)
        self.shuffle_button = described(QPushButton(tr("Another")), tr("Fill with a new seed"))
        self.shuffle_button.clicked.connect(self._fill_anew)
        self.mode = combo_box(tr("Paste mode"), tr("How a piece lands (Shift+M)"))
        for index, (mode, name) in enumerate(_MODE_NAMES.items()):
            self.mode.addItem(shown(name))
            self.mode.setItemData(index, as_tooltip(shown(PASTE_MODES[mode])), Qt.ItemDataRole.ToolTipRole)
        self.mode.activated.connect(lambda index: selection.set_paste_mode(list(_MODE_NAMES)[index]))
        tool_controller.changed.connect(
            lambda: self.mode.setCurrentIndex(list(_MODE_NAMES).index(tool_controller.paste_mode))
        )

        form = QFormLayout(verticalSpacing=4)
        form.addRow(tr("Symmetry"), self.group)
        form.addRow(tr("Centre"), self.about)
        form.addRow(tr("Density"), row(self.density, self.fill_button))
        form.addRow(tr("Seed"), row(self.seed, self.shuffle_button))
        form.addRow(tr("Pasting"), self.mode)
        lay_out(self, form)

    def _set(self, symmetry: Symmetry) -> None:
        self._tool_controller.symmetry = symmetry
        if symmetry.group is not Group.NONE:
            self._last_group = symmetry.group
        self.group.setCurrentIndex(list(_GROUPS).index(symmetry.group))
        self._switch.setChecked(symmetry.group is not Group.NONE)
        self._tab.canvas.refresh()

    def _choose_symmetry(self) -> None:
        self._turn_on(list(_GROUPS)[self.group.currentIndex()])

    def _switch_symmetry(self) -> None:
        self._turn_on(self._last_group if self._tool_controller.symmetry.group is Group.NONE else Group.NONE)
        if self._switch.isChecked():
            self._tab.reveal("drawing")

    def _turn_on(self, group: Group) -> None:
        """The centre starts in the middle of the selection, and in any case within sight."""
        before, camera, selected = (
            self._tool_controller.symmetry,
            self._tab.canvas.camera,
            self._edits.sheet.region.bounds,
        )
        centre = before.centre if camera.visible.holds(before.centre) else camera.middle
        if selected and before.group is Group.NONE:
            centre = selected.middle
            self.about.setCurrentIndex(selected.width % 2 == 0)
        self._set(Symmetry(group, centre, about_corner=self.about.currentIndex() == 1))

    def _centre_here(self) -> None:
        canvas = self._tab.canvas
        centre = canvas.pointer.cell if canvas.pointer else canvas.camera.middle
        self._set(replace(self._tool_controller.symmetry, group=self._last_group, centre=centre))

    def _fill_anew(self) -> None:
        self.seed.setValue(random.randint(0, _LAST_SEED))
        self._fill()

    def _fill(self) -> None:
        symmetry, density, seed = self._tool_controller.symmetry, self.density.value() / 100, self.seed.value()
        self._edits.submit(
            Edit(
                Message("Fill at Random"), lambda sheet, progress: sheet.filled(symmetry, density, seed, progress), True
            )
        )
