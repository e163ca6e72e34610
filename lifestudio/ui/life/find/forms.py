"""A question's form, which is made from its declaration, and the plan of the search that it asks for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal, SignalInstance
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from lifestudio.api.asking import Number, OneOf, Parameter, Question, Report, Subject, Text, Tick
from lifestudio.api.results import Result
from lifestudio.editing.life.editor_state import EditorState
from lifestudio.model import Message, Progress
from lifestudio.ui.jobs.workers import Needs
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.widgets.controls import ChoiceBox, check_box, described
from lifestudio.ui.widgets.fields import NumberField

_LARGEST_TYPED, _ARROW_ROOM = 999_999, 30

Ticks = Mapping[Message, bool]


@dataclass(frozen=True)
class Plan:
    """
    work           runs on a thread, so it must not touch a widget
    in_place       the results belong where they are in the design; otherwise they are taken in hand
    lights_places  the canvas marks where each result goes
    ticks          the filters that are on, unless the user has said otherwise
    narrowed_by    a filter that the search itself heeds, so that turning it off means searching again
    take           what a click does instead, unless it returns False
    ended          is called as the panel stops saying that it searches, which may be before the thread ends
    seconds_kept   how long all that the form keeps for the tab has taken, if its searches go on where they were
    """

    work: Callable[[Progress], Iterator[Report]]
    needs: Needs = ()
    in_place: bool = False
    lights_places: bool = False
    ticks: Ticks = field(default_factory=dict)
    narrowed_by: Message | None = None
    take: Callable[[Result], object] | None = None
    ended: Callable[[], object] = lambda: None
    seconds_kept: Callable[[], float] | None = None


class FormField(NamedTuple):
    widget: QWidget
    read: Callable[[], Any]
    write: Callable[[Any], object]
    edited: SignalInstance


class Form(QWidget):
    """This one asks about the selection, and its results are taken in hand. A subclass reads more off the canvas."""

    wanted = Signal()
    """A command asks for it to be chosen and started."""
    outdated = Signal()
    """It asks to be started again, if it is the chosen one."""
    withdrawn = Signal()
    """It asks to be stopped, and for its results to be dropped."""

    heeds_pins: ClassVar[bool] = False

    def __init__(self, question: Question, parts: Parts) -> None:
        super().__init__()
        self.question, self.parts = question, parts
        self.fields: dict[str, FormField] = {}
        self.usual: dict[str, Any] = {}
        self.rows = QFormLayout(self, verticalSpacing=4, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        self.rows.setContentsMargins(0, 0, 0, 0)
        for parameter in question.parameters:
            if label := parameter.option.label:
                made, usual = _field_for(parameter, shown(label)), parameter.option.usual
                title = None if isinstance(parameter.option, Tick) else shown(label)
                self.add(parameter.name, title, made, parameter.default if usual is None else usual)

    def add(self, name: str, title: str | None, made: FormField, usual: object, at: int = -1) -> None:
        self.fields[name], self.usual[name] = made, usual
        made.write(usual)
        self.rows.insertRow(at, title, made.widget) if title else self.rows.insertRow(at, made.widget)

    def lead_with(self, field: QWidget, entered: SignalInstance) -> None:
        """For the one field that a question needs: it has the keyboard when that is chosen, and Enter searches."""
        self.setFocusProxy(field)
        entered.connect(self.parts.canvas.setFocus)
        entered.connect(self.wanted)

    def values(self) -> dict[str, Any]:
        return {name: made.read() for name, made in self.fields.items()}

    def show_values(self, values: Mapping[str, Any] | None) -> None:
        """Those of another tab, or with None the usual ones."""
        for name, value in (values or self.usual).items():
            with QSignalBlocker(self.fields[name].widget):
                self.fields[name].write(value)

    @property
    def is_live(self) -> bool:
        """It starts again at every edit, without a progress bar, and its best result is a ghost on the canvas."""
        return False

    def plan(self, state: EditorState, ticks: Ticks) -> Plan:
        """Reads the fields. It must be quick, and may refuse with a LifeError. `ticks` are those that the user set."""
        values, question = self.values(), self.question
        subject = next(one.name for one in question.parameters if isinstance(one.option, Subject))

        def work(progress: Progress) -> Iterator[Report]:
            given, named = question.arguments(values | {subject: state.showing.selection_alone()})
            return question.reports(*given, **named, progress=progress)

        return Plan(work, question.needs)

    def remedy(self, bound: str) -> tuple[str, Callable[[], object]]:
        """The words of a button that raises that bound and searches again, and what it does."""
        made, option = self.fields[bound], next(one.option for one in self.question.parameters if one.name == bound)
        assert isinstance(option, Number) and option.label
        raised = min(2 * made.read(), option.most or _LARGEST_TYPED)

        def search_further() -> None:
            made.write(raised)
            self.wanted.emit()

        return tr("Raise “{bound}” to {value}", bound=option.label, value=raised), search_further


def _field_for(parameter: Parameter, name: str) -> FormField:
    option, tip = parameter.option, shown(parameter.option.help)
    match option:
        case Number(least=least, most=most, blank=blank):
            number = NumberField(name, least, min(most or _LARGEST_TYPED, _LARGEST_TYPED), least, tip)
            number.setSpecialValueText(shown(blank or ""))

            def read() -> int | None:
                return None if blank and number.value() == least else number.value()

            return FormField(number, read, lambda value: number.setValue(value or least), number.valueChanged)
        case Tick():
            box = check_box(name, tip)
            return FormField(box, box.isChecked, lambda value: box.setChecked(bool(value)), box.toggled)
        case OneOf(names=names):
            return choice_field(name, tip, names)
        case Text():
            line = described(QLineEdit(), name, tip)
            return FormField(line, line.text, line.setText, line.textEdited)
    raise TypeError(f"{parameter.name} has a label, but its kind of option has no field")


def choice_field(name: str, tip: str | None, names: Mapping[str, Message]) -> FormField:
    box = ChoiceBox(name, names, tip)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + _ARROW_ROOM)
    return FormField(box, lambda: box.value, box.show_value, box.activated)
