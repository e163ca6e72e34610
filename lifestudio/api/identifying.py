"""What a pattern is, or what it becomes."""

from dataclasses import dataclass, field
from html import escape
from typing import Literal

from lifestudio import analysis
from lifestudio.analysis.circuit.wording import findings
from lifestudio.analysis.cycle import Cycle, cycle_of
from lifestudio.api.census import Census, census_of, final
from lifestudio.api.files import Source, universe_of
from lifestudio.model import Progress, Universe, excerpt, unwatched

Kind = Literal["still_life", "oscillator", "spaceship", "dies", "settles", "growing", "unsettled", "too_large"]

# A pattern that can be taken apart is both surveyed and scouted, so less effort takes as long.
_EFFORT, _EFFORT_FOR_OBJECTS = 24, 5
_MOST_CELLS_IN_AN_ENDLESS_CIRCUIT = 2_000


@dataclass(frozen=True)
class Output:
    """Objects of one kind and heading that a gun or a puffer makes: `count` of them in each of its periods."""

    apgcode: str
    displacement: tuple[int, int]
    count: int


@dataclass(frozen=True)
class RuleRange:
    """A periodic pattern runs the same in these two rules, in every one between them, and in no other."""

    least: str
    greatest: str


@dataclass(frozen=True)
class Outcome:
    """docs/outcome.md defines the terms. What does not apply is None.

    `objects` is the census as a designer counts, with eaters 3 and 5 as one object each. `report` says it all in words.
    """

    kind: Kind
    period: int | None
    displacement: tuple[int, int] | None
    apgcode: str | None
    name: str | None
    settles_at: int | None
    reached: int | None
    growth: Literal["linear", "quadratic"] | None
    census: Census | None
    outputs: tuple[Output, ...] | None
    heat: float | None
    volatility: float | None
    rules: RuleRange | None
    objects: Census = field(repr=False)
    report: str = field(repr=False)

    def _repr_html_(self) -> str:
        words = "".join(f"<p>{escape(line)}</p>" for line in self.report.splitlines())
        return words + self.objects._repr_html_() if self.objects else words


def identify(universe: Source, *, circuit: bool = False, progress: Progress = unwatched) -> Outcome:
    """With `circuit`, the report also says what the objects do to each other, which takes longer."""
    universe = universe_of(universe)
    effort = _EFFORT_FOR_OBJECTS if universe.rule.two_state and not universe.walls else _EFFORT
    fate = analysis.fate_of(universe, effort, progress)
    census, outputs, cycle = final(fate), None, cycle_of(universe, fate, progress)
    if fate.outputs and fate.period:
        census = census_of(fate.outputs.census)
        outputs = tuple(
            Output(kind.apgcode, displacement, kind.count * fate.period // interval)
            for kind, displacement, interval, *_ in fate.outputs.streams
        )
    return Outcome(
        fate.kind.value,
        fate.period,
        fate.displacement,
        fate.apgcode,
        str(fate.name) if fate.name else None,
        fate.settles_at,
        fate.reached,
        fate.growth,
        census,
        outputs,
        cycle.heat,
        cycle.volatility,
        cycle.rules and RuleRange(*map(str, cycle.rules)),
        census_of(fate.objects),
        _report(fate, cycle, _circuit(universe, fate, progress) if circuit else None),
    )


def _circuit(universe: Universe, fate: analysis.Fate, progress: Progress) -> analysis.CircuitReport | None:
    """Where there are no final objects, a large design's report would keep the verdict waiting for minutes."""
    if final(fate) is None and universe.population > _MOST_CELLS_IN_AN_ENDLESS_CIRCUIT:
        return None
    return analysis.circuit_of(universe, fate, _EFFORT if fate.reached is None else _EFFORT_FOR_OBJECTS, progress)


def _report(fate: analysis.Fate, cycle: Cycle, circuit: analysis.CircuitReport | None) -> str:
    lines = [str(sentence) for sentence in (fate.sentence, cycle.sentence, fate.caveat) if sentence]
    if cycle.rules:
        lines.append("It runs the same in every rule from {} to {}.".format(*cycle.rules))
    if fate.apgcode and fate.apgcode not in (row.apgcode for row in fate.objects):
        lines.append(f"As a whole: {excerpt(fate.apgcode)}")
    return "\n".join([*lines, *(str(finding.text) for finding in findings(fate, circuit))])
