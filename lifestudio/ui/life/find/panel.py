"""The Find panel: the questions; or one of them with its form, how the search stands, its filter and the gallery."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from lifestudio.api.asking import Question
from lifestudio.model import Cells, Message, Pattern
from lifestudio.ui.canvas.thumbnail import thumbnail
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.find.findings import EXACTLY, Filter, Findings, Phase
from lifestudio.ui.life.find.gallery import Gallery
from lifestudio.ui.life.parts import Parts
from lifestudio.ui.settings.text import shown, tr
from lifestudio.ui.settings.theme import Theme, mixed
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import (
    Note,
    Scroller,
    bare,
    check_box,
    column,
    described,
    holder,
    label,
    lay_out,
    row,
    small_button,
)
from lifestudio.ui.widgets.panel import Panel

_STATE_LINES, _PICTURE_SIDE = 2, 45
_LOADING_SECONDS = 5


class QuestionCard(QAbstractButton):
    """A picture, a name and a line."""

    def __init__(self, question: Question, theme: Theme) -> None:
        super().__init__()
        title, purpose = shown(question.title or ""), shown(question.purpose or "")
        self._question, self._theme, self._picture = question, theme, QLabel()
        self._picture.setMinimumSize(_PICTURE_SIDE, _PICTURE_SIDE)
        name = label(title, tone="strong", wraps=True)
        words = bare(column(None, name, label(purpose, tone="faint", wraps=True), None))
        self.setLayout(layout := row(self._picture, words))
        layout.setStretch(1, 1)
        layout.setSpacing(8)
        layout.setContentsMargins(3, 5, 2, 5)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        described(self, title, purpose)
        theme.changed.connect(self._recolour)

    def showEvent(self, event: QShowEvent) -> None:
        if self._picture.pixmap().isNull():
            self._recolour()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.underMouse() or self.hasFocus():
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), mixed(self._theme.colours.window, self._theme.colours.accent, 0.14))

    def _recolour(self) -> None:
        self._picture.setPixmap(QPixmap.fromImage(self._drawn()))

    def _drawn(self) -> QImage:
        rows, colours = self._question.picture.split(" / "), self._theme.colours
        given, added = (
            Cells.from_points([(x, y) for y, line in enumerate(rows) for x, sign in enumerate(line) if sign == wanted])
            for wanted in "*+"
        )
        inks = [colours.text, colours.text, colours.accent]
        return thumbnail(Pattern.of(given).painted(added, 2), _PICTURE_SIDE, inks, self.devicePixelRatioF())


class FindPanel(Panel):
    growth = 3

    def __init__(self, parts: Parts, finder: Finder) -> None:
        super().__init__()
        self._finder, self._theme = finder, parts.theme
        self.cards = [QuestionCard(form.question, parts.theme) for form in finder.forms]
        for card, form in zip(self.cards, finder.forms, strict=True):
            card.clicked.connect(lambda _=False, form=form: finder.choose(form))
        self.questions = Scroller(bare(column(*self.cards, None)))
        self.back = small_button("‹", tr("All the questions"), partial(finder.choose, None))
        self.title = label(tone="strong", wraps=True)
        self.button = parts.commands.push_button("find", parts.commands["find"].text())
        self.state, self.problem = Note(), Note("warning")
        self.state.setAccessibleName(tr("State of the search"))
        # Or the gallery would move under the pointer as the words change.
        self.state.setMinimumHeight(_STATE_LINES * self.fontMetrics().lineSpacing())
        self.state.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.purpose = label(tone="faint", wraps=True)
        self.remedy = described(QPushButton(), tr("What to try next"))
        self.remedy.clicked.connect(self._apply_remedy)
        tip = tr("Objects by name, kind or heading, parted by commas")
        self.wanted_objects = described(QLineEdit(clearButtonEnabled=True), tr("What is left"), tip)
        self.wanted_objects.setPlaceholderText(tr("Leaves: pond, 2 gliders…"))
        self.wanted_objects.textChanged.connect(lambda text: self._narrow({}, text))
        self.ticks: dict[Message, QCheckBox] = {}
        self._tick_column = bare(column())
        self.sort_button = described(QToolButton(), tr("Sort the results"))
        self.sort_button.clicked.connect(self._offer_orders)
        self.gallery = Gallery(parts.theme)
        self.gallery.pointed.connect(finder.point_at)
        self.gallery.chosen.connect(finder.take)
        self._asking: QWidget = holder(
            column(
                row(self.back, self.title, stretch=self.title),
                self.purpose,
                *finder.forms,
                row(self.button, self.sort_button, stretch=self.button),
                *(self.state, self.problem, self.remedy, self.wanted_objects, self._tick_column, self.gallery),
                stretch=self.gallery,
            )
        )
        lay_out(self, column(self.questions, self._asking))
        finder.changed.connect(self._show)
        finder.pointed_changed.connect(lambda: self.gallery.mark(finder.pointed))
        finder.wanted.connect(self.reveal)
        parts.theme.changed.connect(self._recolour)
        self._recolour()
        self._show()

    def _show(self) -> None:
        finder, chosen, findings = self._finder, self._finder.chosen, self._finder.findings
        self.questions.setVisible(chosen is None)
        self._asking.setVisible(chosen is not None)
        for form in finder.forms:
            form.setVisible(form is chosen)
        if chosen:
            self.title.setText(shown(chosen.question.title or ""))
            self.purpose.setText(shown(chosen.question.purpose or ""))
        self.purpose.setVisible(findings is None)
        self.button.setText(tr("Stop") if finder.is_searching else tr("Find"))
        self.state.say(_state(findings, finder.is_outdated) if findings else None)
        self.problem.say(findings.problem if findings else None)
        bound = findings and findings.remark.bound
        self.remedy.setText(chosen.remedy(bound)[0] if chosen and bound else "")
        self.remedy.setVisible(bool(bound))
        self.sort_button.setVisible(bool(findings and findings.tiles and len(findings.tiles[0].result.ORDERS) > 1))
        self._show_filter(findings)
        is_added = findings and findings.plan.in_place and findings.tiles and not findings.tiles[0].result.scope
        self.gallery.backdrop = findings.basis.live if findings and is_added else Cells()
        self.gallery.show_tiles(findings.shown if findings else [])
        self.summarise(self.state.text())

    def _show_filter(self, findings: Findings | None) -> None:
        ticks, text = (findings.ticks, findings.filter.text) if findings else ({}, "")
        self.wanted_objects.setVisible(bool(findings and (findings.is_searchable or text)))
        if text != self.wanted_objects.text():
            with QSignalBlocker(self.wanted_objects):
                self.wanted_objects.setText(text)
        for trait in ticks:
            if trait not in self.ticks:
                box = self.ticks[trait] = check_box(shown(trait))
                box.clicked.connect(lambda is_on, trait=trait: self._narrow({trait: is_on}, self.wanted_objects.text()))
                self._tick_column.insertWidget(0 if trait == EXACTLY else -1, box)
        for trait, box in self.ticks.items():
            box.setVisible(trait in ticks)
            box.setChecked(ticks.get(trait, False))
        if EXACTLY in ticks:
            self.ticks[EXACTLY].setText(shown(EXACTLY) if text.strip() else tr("Nothing else is left"))

    def _narrow(self, ticks: dict[Message, bool], text: str) -> None:
        if findings := self._finder.findings:
            self._finder.narrow(Filter({**findings.filter.ticks, **ticks}, text))
            self.gallery.scrollToTop()

    def _offer_orders(self) -> None:
        if (findings := self._finder.findings) and findings.tiles:
            menu = QMenu(self)
            for order, name in enumerate(findings.tiles[0].result.ORDERS):
                action = menu.addAction(shown(name), partial(self._sort, order))
                action.setCheckable(True)
                action.setChecked(order == findings.order)
            dialogs.pop_up(menu, self.sort_button.mapToGlobal(self.sort_button.rect().bottomLeft()))

    def _sort(self, order: int) -> None:
        self._finder.sort(order)
        self.gallery.scrollToTop()

    def _apply_remedy(self) -> None:
        chosen, findings = self._finder.chosen, self._finder.findings
        if chosen and findings and findings.remark.bound:
            chosen.remedy(findings.remark.bound)[1]()

    def _recolour(self) -> None:
        self.sort_button.setIcon(self._theme.icon("sort"))


def _state(findings: Findings, is_outdated: bool) -> str:
    if is_outdated and findings.phase is not Phase.SEARCHING:
        return tr("The design has changed since this search.")
    if findings.awaits_engines:
        why = tr("{seconds} s so far. This takes a few minutes, the first time only.", seconds=findings.seconds)
        return tr("Preparing the engines…") + f" {why}" * (findings.seconds >= _LOADING_SECONDS)
    sentences, count, remark = [], len(findings.tiles), findings.remark
    if findings.phase is Phase.SEARCHING:
        sentences.append(tr("Searching for {seconds} s.", seconds=findings.seconds))
    elif findings.phase is Phase.STOPPED and not findings.problem:
        sentences.append(tr("Stopped after {seconds} s.", seconds=findings.seconds))
    if len(findings.shown) < count:
        sentences.append(tr("Shown: {shown} of {count}.", shown=len(findings.shown), count=count))
    elif (count and not remark.is_partial) or (findings.phase is Phase.FINISHED and not remark.area | remark.culprits):
        sentences.append(tr("Found: {count}.", count=count))
    if count or not findings.problem:
        sentences += map(shown, remark.sentences)
    if remark.culprits:
        sentences.append(tr("The lit cells conflict."))
    return " ".join(sentences)
