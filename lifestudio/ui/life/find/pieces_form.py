"""Adding pieces to the design: collisions, one piece everywhere, or several catalysts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QToolButton, QWidget

from lifestudio import analysis, formats
from lifestudio.analysis.library import built_in, translated_name
from lifestudio.api.asking import Question, Remark, Report
from lifestudio.api.colliding import Collision
from lifestudio.api.effects import PIECES_SURVIVE, is_spaceship
from lifestudio.api.placing import FROM_AFAR, NAMED_SIGNALS, Placement
from lifestudio.api.questions import collide
from lifestudio.api.results import Result
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.editing.life.open_area import selected_area
from lifestudio.editing.life.sheet import Sheet
from lifestudio.model import Cells, Design, LifeError, Message, Pattern, Progress, Rect, Universe, portion
from lifestudio.ui.canvas.thumbnail import icon_of, thumbnail
from lifestudio.ui.life.find.findings import ONE_OF_EACH
from lifestudio.ui.life.find.forms import Form, FormField, Plan, Ticks, choice_field
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import as_menu_text, shown, tr
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import described, small_button

_SHIPS = "glider", "lightweight-spaceship"
_OFFERED = *_SHIPS, "eater-1", "block", "boat", "tub", "beehive", "loaf", "ship", *(f"eater-{n}" for n in range(2, 6))
_SIDE, _IN_A_ROW = 22, 4
_MOST_CELLS_IN_A_COLLISION = 1_000
_GOALS = {
    "anything": Message("Anything"),
    "spaceship": Message("Spaceship"),
    **{key: kind.name for key, kind in NAMED_SIGNALS.items()},
    "selection": Message("The selection"),
}


class NamedPiece(NamedTuple):
    name: str
    cells: Cells


@cache
def _built_in(stem: str) -> tuple[Message | str, Cells]:
    entry = next(entry for entry in built_in() if entry.path.stem == stem)
    return translated_name(entry.name), formats.load(entry.path).universe.live


def _offered(stem: str) -> NamedPiece:
    name, cells = _built_in(stem)
    return NamedPiece(shown(name), cells)


class PieceTray(QWidget):
    """The pieces as pictures, and a button that adds one. A click takes one out."""

    changed = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.pieces: tuple[NamedPiece, ...] = ()
        self.buttons: list[QToolButton] = []
        self._parts, self._grid = parts, QGridLayout(self)
        self._grid.setSpacing(2)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(_IN_A_ROW, 1)
        self.adder = small_button("+", tr("Add a piece"))
        self.adder.setMinimumSize(_SIDE + 8, _SIDE + 8)
        self.adder.clicked.connect(self._offer)
        parts.theme.changed.connect(lambda: self.hold(self.pieces))

    def hold(self, pieces: Sequence[NamedPiece]) -> None:
        self.pieces = tuple(dict.fromkeys(pieces))
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = list(map(self._button, self.pieces))
        for place, button in enumerate([*self.buttons, self.adder]):
            self._grid.addWidget(button, *divmod(place, _IN_A_ROW))
        self.changed.emit()

    def from_hand(self) -> NamedPiece | None:
        if not (held := self._parts.hand.piece):
            return None
        self._parts.hand.hold(None)
        return _own(held.cells)

    def _button(self, piece: NamedPiece) -> QToolButton:
        button = described(small_button("", ""), piece.name, tr("{piece}. Click to take it out.", piece=piece.name))
        button.setIcon(icon_of(thumbnail(piece.cells, _SIDE, self._parts.theme.colours.text, self.devicePixelRatioF())))
        button.setIconSize(QSize(_SIDE, _SIDE))
        button.clicked.connect(lambda: self.hold([other for other in self.pieces if other != piece]))
        return button

    def _offer(self) -> None:
        menu, sheet, ink = QMenu(self), self._parts.active.sheet, self._parts.theme.colours.text
        for piece in map(_offered, _OFFERED):
            icon = icon_of(thumbnail(piece.cells, _SIDE, ink, self.devicePixelRatioF()))
            menu.addAction(icon, as_menu_text(piece.name), partial(self._add, piece))
        menu.addSeparator()
        menu.addAction(tr("The selection"), self._add_selection).setEnabled(sheet.has_selection)
        in_hand = menu.addAction(
            tr("The piece in hand, from the library or pasted"), lambda: self._add(self.from_hand())
        )
        in_hand.setEnabled(self._parts.hand.piece is not None)
        dialogs.pop_up(menu, self.adder.mapToGlobal(self.adder.rect().bottomLeft()))

    def _add_selection(self) -> None:
        """It is then a piece, and no longer what the pieces are tried against."""
        active = self._parts.active
        if cells := active.sheet.selected_piece().cells:
            self._add(_own(cells))
            active.edits.apply(None, Sheet.deselected, slow=False)

    def _add(self, piece: NamedPiece | None) -> None:
        self.hold([*self.pieces, *filter(None, [piece])])


def _own(cells: Cells) -> NamedPiece:
    return NamedPiece(tr("Your piece of {count} cells", count=cells.population), cells)


class PiecesForm(Form):
    """A spaceship meets a periodic selection in every way. Otherwise the pieces go in every place in or round it."""

    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__(question, parts)
        self.tray = PieceTray(parts)
        tray = FormField(self.tray, lambda: self.tray.pieces, self.tray.hold, self.tray.changed)
        self.add("choices", tr("Pieces"), tray, (_offered("eater-1"),), at=0)
        tip = tr("Keep only the pieces that make this, and that survive if it is led away")
        self.add("makes", tr("Comes out"), choice_field(tr("Comes out"), tip, _GOALS), "anything", at=1)
        parts.commands.bind("collisions", self._collide)

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        if held := self.tray.from_hand():
            self._try_alone(held)
        values, sheet = self.values(), state.showing
        rule, is_several = sheet.ground.rule, values["pieces"] > 1
        if not (choices := [Universe(piece.cells, rule) for piece in values.pop("choices")]):
            raise LifeError(Message("Give at least one piece to place."))
        if (goal := values.pop("makes")) != "anything":
            return self._plan_for(goal, sheet, choices, values)
        must_survive = ticks.get(PIECES_SURVIVE, True)

        def work(progress: Progress) -> Iterator[Report]:
            starting = portion(progress, 0, 0)
            ships = [piece for piece in choices if is_spaceship(piece, starting)]
            if not sheet.universe.live and len(choices) <= 2 and ships:
                target = next((piece for piece in choices if piece is not ships[0]), ships[0])
                yield from collide.reports(ships[0], target, progress=progress)
            elif len(choices) == len(ships) == 1 and not is_several and (periodic := _periodic(sheet, starting)):
                for one in collide.reports(ships[0], periodic, progress=progress):
                    yield one.within(sheet.universe, periodic.live, progress) if isinstance(one, Collision) else one
            else:
                within = _room(sheet, choices, values["generations"])
                values["surviving" if is_several else "restored"] = must_survive and not ships
                yield Remark(area=Cells.filled(within) if within else Cells())
                yield from self.question.reports(
                    sheet.universe, *choices, **values, stepwise=True, fates=True, within=within, progress=progress
                )

        in_place = bool(sheet.universe.live) and sheet.topology.is_plane
        usual = {PIECES_SURVIVE: True, FROM_AFAR: True, ONE_OF_EACH: is_several}
        narrowed_by = PIECES_SURVIVE if must_survive else None
        return Plan(work, self.question.needs, in_place, in_place and not is_several, usual, narrowed_by)

    def _plan_for(self, goal: str, sheet: Sheet, choices: Sequence[Universe], values: dict[str, Any]) -> Plan:
        """A picked object is tried alone, and is taken in hand with its pieces, as the input of a new part."""
        design, within, is_picked = sheet.universe, None, False
        makes = Universe(sheet.selected_piece().cells, design.rule) if goal == "selection" else goal
        if isinstance(makes, Universe):
            design = replace(design, pattern=Pattern.of(design.live - makes.live))
        elif area := selected_area(sheet):
            within = area.bounds
        elif is_picked := bool(sheet.piece):
            design = sheet.selection_alone()

        def work(progress: Progress) -> Iterator[Report]:
            search = partial(self.question.reports, design, *choices, **values, makes=makes, within=within)
            found = yield from search(stepwise=True, progress=progress)
            # Welds take far longer, so they are tried only if nothing else gives a part.
            if values["pieces"] > 1 and not any(one.is_part for one in found):
                next(reports := search(weld=True, progress=progress))  # Its first remark has been made already.
                yield Remark((Message("No part was found without welds, which take far longer to try."),))
                yield from (one for one in reports if not isinstance(one, Placement) or one.is_welded)

        def take(result: Result) -> None:
            self.parts.hand.take(Design(Universe(design.live | result.added, design.rule)))

        return Plan(work, self.question.needs, True, ticks={ONE_OF_EACH: True}, take=take if is_picked else None)

    def _collide(self) -> None:
        """With the spaceship in hand or in the tray, or else a glider."""
        active, pieces = self.parts.active, self.tray.pieces
        rule, own = active.sheet.ground.rule, set(pieces).difference(map(_offered, _OFFERED))

        def ships(progress: Progress) -> list[NamedPiece]:
            return [piece for piece in pieces if is_spaceship(Universe(piece.cells, rule), progress)]

        def start(found: list[NamedPiece]) -> None:
            self._try_alone(found[0] if found else _offered("glider"))
            self.wanted.emit()

        if own and rule.two_state:  # Only running them tells.
            active.edits.prepare(ships, start, active.notify)
        else:
            start([piece for piece in pieces if piece in own or piece in map(_offered, _SHIPS)])

    def _try_alone(self, piece: NamedPiece) -> None:
        self.tray.hold([piece])
        self.fields["pieces"].write(1)
        self.fields["makes"].write("anything")


def _periodic(sheet: Sheet, progress: Progress) -> Universe | None:
    """The selection, or else the design, if a spaceship can come at it from afar."""
    cells = sheet.selected_piece().cells if sheet.has_selection else sheet.universe.live
    target = Universe(cells, sheet.ground.rule)
    return (
        target if 0 < cells.population <= _MOST_CELLS_IN_A_COLLISION and analysis.motion_of(target, progress) else None
    )


def _room(sheet: Sheet, choices: Sequence[Universe], generations: int) -> Rect | None:
    """A selected area; or as far round a picked object as it could reach at half the speed of light."""
    if area := selected_area(sheet):
        return area.bounds
    largest = max(max(piece.bounds[2:]) for piece in choices if piece.bounds)
    return sheet.piece.bounds.grown(generations // 2 + largest) if sheet.piece else None
