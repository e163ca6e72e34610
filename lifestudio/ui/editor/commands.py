"""Actions and menus made from the command table."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from lifestudio.model import LifeError
from lifestudio.ui.documents.document import Document
from lifestudio.ui.editor.command_table import COMMANDS, Command, CommandName, Menu
from lifestudio.ui.services import Services
from lifestudio.ui.settings.text import shown
from lifestudio.ui.widgets.controls import described, icon_size, push_button, small_button
from lifestudio.ui.widgets.fields import commit_typing


def is_mac() -> bool:
    return sys.platform == "darwin"


class Commands(QObject):
    """The actions of one widget. Their keys work while it is visible."""

    def __init__(self, owner: QWidget, services: Services, document: Callable[[], Document]) -> None:
        super().__init__(owner)
        self.actions: dict[CommandName, QAction] = {}
        self._owner, self._services, self._document = owner, services, document
        self._icons: dict[CommandName, str] = {}
        services.theme.changed.connect(self._recolour)

    def __getitem__(self, name: CommandName) -> QAction:
        return self.actions[name]

    def bind(self, name: CommandName, handler: Callable[[], object], at_once: bool = False) -> QAction:
        """It comes after what was being typed, and unless `at_once` after a slow edit. Its LifeError is shown."""

        def perform() -> None:
            is_typed_well = commit_typing(self._owner)
            if at_once:
                self._attempt(handler)
            elif is_typed_well:
                self._document().in_turn(partial(self._attempt, handler))

        action = self._action(name)
        action.triggered.connect(perform)
        return action

    def bind_option(
        self, name: CommandName, default: bool, changed: Callable[[], object], remembered: bool = True
    ) -> QAction:
        """A command that is on or off."""
        preferences, key = self._services.preferences, f"{self._owner.objectName()}/{name}"
        action = self._action(name)
        action.setCheckable(True)
        action.setChecked(preferences.get(key, default) if remembered else default)
        if remembered:
            action.toggled.connect(lambda checked: preferences.set(key, checked))
        action.toggled.connect(lambda: self._attempt(changed))
        return action

    def bind_choice(self, handlers: Mapping[CommandName, Callable[[], object]]) -> None:
        """Commands of which one is on at a time: to begin with, the first."""
        group = QActionGroup(self)
        for name, handler in handlers.items():
            group.addAction(self.bind(name, handler, at_once=True)).setCheckable(True)
        group.actions()[0].setChecked(True)

    def set_icon(self, name: CommandName, icon: str) -> None:
        self._icons[name] = icon
        self[name].setIcon(self._services.theme.icon(icon))

    def button(self, name: CommandName, word: str = "") -> QToolButton:
        button = QToolButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setIconSize(icon_size(self._owner))
        if word:
            self[name].setIconText(word)
            style = Qt.ToolButtonStyle
            button.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if name in self._icons else style.ToolButtonTextOnly
            )
        button.setDefaultAction(self[name])
        button.setAccessibleName(self[name].text())
        return button

    def push_button(self, name: CommandName, text: str) -> QPushButton:
        return push_button(text, self[name].toolTip(), self[name].trigger)

    def small_button(self, name: CommandName, text: str) -> QToolButton:
        return described(small_button(text, text, self[name].trigger), self[name].text(), self[name].toolTip())

    def buttons(self, *names: CommandName) -> list[QToolButton]:
        return [self.button(name) for name in names]

    def menu(self, *groups: Sequence[CommandName]) -> QMenu:
        menu = QMenu(self._owner)
        for group in groups:
            menu.addSeparator()
            menu.addActions([self[name] for name in group])
        return menu

    def _action(self, name: CommandName) -> QAction:
        command = COMMANDS[name]
        action = self.actions[name] = QAction(shown(command.text), self._owner)
        keys = command.mac_keys if is_mac() and command.mac_keys else command.keys
        action.setShortcuts([QKeySequence(key) for key in keys.split()])
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.text()} ({key})" if key else action.text())
        action.setIconVisibleInMenu(False)
        action.setShortcutVisibleInContextMenu(True)
        if command.icon:
            self.set_icon(name, command.icon)
        self._owner.addAction(action)
        return action

    def _attempt(self, handler: Callable[[], object]) -> None:
        try:
            handler()
        except LifeError as error:
            self._document().notice.emit(error)

    def _recolour(self) -> None:
        for name, icon in self._icons.items():
            self.set_icon(name, icon)


def build_menu(menu: Menu, actions: Mapping[str, QAction], parent: QWidget) -> QMenu:
    """With only the entries that `actions` has."""
    built = QMenu(shown(menu.text), parent)
    for entry in menu.entries:
        if entry is None:
            built.addSeparator()
        elif isinstance(entry, Menu):
            if not (submenu := build_menu(entry, actions, built)).isEmpty():
                built.addMenu(submenu)
        elif action := actions.get(entry.name if isinstance(entry, Command) else entry):
            built.addAction(action)
    return built
