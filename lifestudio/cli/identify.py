"""Say what a pattern is, or what it becomes."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lifestudio import analysis
from lifestudio.analysis.circuit.wording import findings
from lifestudio.cli import designs
from lifestudio.cli.terminal import progress_bar
from lifestudio.model.messages import excerpt

_EFFORT = 24
_LONGEST_CODE = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a pattern file in any format")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a sentence and a table")


def execute(arguments: Namespace) -> None:
    universe = designs.load(arguments.file).universe
    with progress_bar("Running") as progress:
        fate = analysis.fate_of(universe, _EFFORT, progress)
        circuit = None if arguments.json else analysis.circuit_of(universe, fate, _EFFORT, progress)
    print(json.dumps(_fields(fate)) if arguments.json else _report(fate, circuit))


def counts(fate: analysis.Fate) -> dict[str, int] | None:
    """The census for JSON. None where the pattern has no final objects that can be counted."""
    return None if fate.settles_at is None or fate.caveat else {row.apgcode: row.count for row in fate.census}


def shortened(apgcode: str) -> str:
    """For a table. JSON keeps codes whole."""
    return excerpt(apgcode, _LONGEST_CODE)


def _fields(fate: analysis.Fate) -> dict[str, object]:
    fields: dict[str, object] = {
        "kind": fate.kind,
        "period": fate.period,
        "displacement": fate.displacement,
        "apgcode": fate.apgcode,
        "name": fate.name and str(fate.name),
        "settles_at": fate.settles_at,
        "reached": fate.reached,
        "census": counts(fate),
    }
    if fate.outputs and fate.period:
        fields["census"] = {row.apgcode: row.count for row in fate.outputs.census}
        fields["outputs"] = [
            {"apgcode": kind.apgcode, "displacement": displacement, "count": kind.count * fate.period // interval}
            for kind, displacement, interval, *_ in fate.outputs.streams
        ]
    return {key: value for key, value in fields.items() if value is not None}


def _report(fate: analysis.Fate, circuit: analysis.Circuit | None) -> str:
    rows = [(f"{row.count:,}", str(row.name or ""), shortened(row.apgcode)) for row in fate.objects]
    lines = [str(sentence) for sentence in (fate.sentence, fate.caveat) if sentence]
    if fate.apgcode and fate.apgcode not in (row.apgcode for row in fate.objects):
        lines.append(f"As a whole: {shortened(fate.apgcode)}")
    lines += [str(finding.text) for finding in findings(fate, circuit)]
    if rows:
        rows.insert(0, ("Count", "Object", "apgcode"))
        count_width, name_width = (max(len(row[column]) for row in rows) for column in (0, 1))
        lines += ["", *(f"{count:>{count_width}}  {name:<{name_width}}  {code}" for count, name, code in rows)]
    return "\n".join(lines)
