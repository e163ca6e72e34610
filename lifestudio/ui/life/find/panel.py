"""The Find panel: a question, its options, how the search stands, and the gallery."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton

from lifestudio.ui.editor.commands import Commands
from lifestudio.ui.life.find.finder import Finder
from lifestudio.ui.life.find.findings import Findings, Phase
from lifestudio.ui.life.find.gallery import Gallery
from lifestudio.ui.settings.text import as_tooltip, number, shown, tr
from lifestudio.ui.settings.theme import Theme
from lifestudio.ui.widgets import dialogs
from lifestudio.ui.widgets.controls import ProblemLabel, column, combo_box, described, label, lay_out, row
from lifestudio.ui.widgets.panel import Panel

_STATE_LINES = 2


class FindPanel(Panel):
    growth = 3

    def __init__(self, finder: Finder, commands: Commands, theme: Theme) -> None:
        super().__init__()
        self._finder, self._theme = finder, theme
        self._filters: list[tuple[str, str | None]] = []
        self.question = combo_box(tr("Question"), tr("What to search for"))
        self.question.setMaxVisibleItems(20)
        for index, search in enumerate(finder.searches):
            self.question.addItem(shown(search.title))
            self.question.setItemData(index, as_tooltip(shown(search.purpose)), Qt.ItemDataRole.ToolTipRole)
        self.question.activated.connect(lambda index: finder.choose(finder.searches[index]))
        self.button = described(QPushButton(), commands["find"].text(), commands["find"].toolTip())
        self.button.clicked.connect(commands["find"].trigger)
        self.state, self.problem = label(wraps=True), ProblemLabel()
        self.state.setAccessibleName(tr("State of the search"))
        # Or the gallery would move under the pointer as the words change.
        self.state.setMinimumHeight(_STATE_LINES * self.fontMetrics().lineSpacing())
        self.state.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.purpose = label(tone="faint", wraps=True)
        self.remedy = described(QPushButton(), tr("What to try next"))
        self.remedy.clicked.connect(self._apply_remedy)
        self.filter = combo_box(tr("Filter by result"))
        self.filter.setMaxVisibleItems(20)
        self.filter.activated.connect(self._narrow)
        self.sort_button = described(QToolButton(), tr("Sort the results"))
        self.sort_button.clicked.connect(self._offer_orders)
        self.gallery = Gallery(theme)
        self.gallery.pointed.connect(finder.point_at)
        self.gallery.chosen.connect(finder.take)
        words = self.purpose, self.state, self.problem, self.remedy
        buttons = row(self.button, self.sort_button, stretch=self.button)

        lay_out(
            self,
            column(self.question, *finder.searches, buttons, *words, self.filter, self.gallery, stretch=self.gallery),
        )
        finder.changed.connect(self._show)
        finder.pointed_changed.connect(lambda: self.gallery.mark(finder.pointed))
        finder.wanted.connect(self.reveal)
        theme.changed.connect(self._recolour)
        self._recolour()
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._finder.chosen.prepare()

    def _show(self) -> None:
        finder, chosen, findings = self._finder, self._finder.chosen, self._finder.findings
        self.question.setCurrentIndex(finder.searches.index(chosen))
        for search in finder.searches:
            search.setVisible(search is chosen)
        self.button.setText(tr("Stop") if finder.is_searching else tr("Find"))
        self.purpose.setText(shown(chosen.purpose))
        self.purpose.setVisible(findings is None)
        self.state.setText(_state(findings, finder.is_outdated) if findings else "")
        self.state.setVisible(bool(self.state.text()))
        self.problem.explain(findings.problem) if findings and findings.problem else self.problem.clear()
        remedy = findings and findings.remark.remedy
        self.remedy.setText(remedy[0] if remedy else "")
        self.remedy.setVisible(bool(remedy))
        self.filter.setVisible(bool(findings and findings.tags))
        self.sort_button.setEnabled(bool(findings and findings.results))
        self.sort_button.setVisible(len(chosen.orders) > 1)
        if findings and not self.filter.view().isVisible():
            self._list_filters(findings)
        self.gallery.show_results(findings.shown if findings else [])
        self.summarise(self.state.text())

    def _list_filters(self, findings: Findings) -> None:
        everything = tr("All")
        leading = [shown(tag) for tag in self._finder.chosen.filters]
        tags = [*leading, *sorted(findings.tags.keys() - leading)]
        filters: list[tuple[str, str | None]] = [(f"{everything} ({number(len(findings.results))})", None)]
        filters += [(f"{tag} ({number(findings.tags[tag])})", tag) for tag in tags]
        with QSignalBlocker(self.filter):
            if filters != self._filters:
                self._filters = filters
                self.filter.clear()
                self.filter.addItems([text for text, _ in filters])
                self.filter.view().setMinimumWidth(self.filter.view().sizeHintForColumn(0) + 30)
            self.filter.setCurrentIndex(tags.index(findings.filter) + 1 if findings.filter in tags else 0)

    def _narrow(self, index: int) -> None:
        self._finder.narrow(self._filters[index][1])
        self.gallery.scrollToTop()

    def _offer_orders(self) -> None:
        if findings := self._finder.findings:
            menu = QMenu(self)
            for order, name in enumerate(self._finder.chosen.orders):
                action = menu.addAction(shown(name), partial(self._sort, order))
                action.setCheckable(True)
                action.setChecked(order == findings.order)
            dialogs.pop_up(menu, self.sort_button.mapToGlobal(self.sort_button.rect().bottomLeft()))

    def _sort(self, order: int) -> None:
        self._finder.sort(order)
        self.gallery.scrollToTop()

    def _apply_remedy(self) -> None:
        if (findings := self._finder.findings) and findings.remark.remedy:
            findings.remark.remedy[1]()

    def _recolour(self) -> None:
        self.sort_button.setIcon(self._theme.icon("sort"))


def _state(findings: Findings, is_outdated: bool) -> str:
    if is_outdated and findings.phase is not Phase.SEARCHING:
        return tr("The design has changed since this search.")
    if findings.awaits_engines:
        return tr("Preparing the engines…")
    sentences, count = [], len(findings.results)
    if findings.phase is Phase.SEARCHING:
        sentences.append(tr("Searching for {seconds} s.", seconds=findings.seconds))
    elif findings.phase is Phase.STOPPED and not findings.problem:
        sentences.append(tr("Stopped after {seconds} s.", seconds=findings.seconds))
    if count:
        sentences.append(tr("Found: {count}.", count=count))
    elif findings.phase is Phase.FINISHED and not findings.remark.text:
        sentences.append(tr("Nothing was found."))
    return " ".join([*sentences, findings.remark.text]).strip()
