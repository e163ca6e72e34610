"""From what a user or a file calls a rule to the rule, whatever its family."""

import re
from collections.abc import Sequence
from pathlib import Path

from lifestudio.model.errors import LifeError
from lifestudio.model.messages import Message, excerpt
from lifestudio.model.rules import notation, range_notation
from lifestudio.model.rules.generations import with_states
from lifestudio.model.rules.names import FIXED_NAMES, NICKNAMES, name_key
from lifestudio.model.rules.rule import Rule
from lifestudio.model.rules.tables import finding
from lifestudio.model.rules.two_state import TwoStateRule

_BUILT_INTO_GOLLY = {"jvn29", "nobili32", "hutton32"}


def parse(text: str, folders: Sequence[Path] = ()) -> Rule:
    name = text.strip()
    if not name:
        raise LifeError(Message("The rule is empty. Write one such as B3/S23."))
    if (key := name_key(name)) not in FIXED_NAMES:
        return _from_spelling(name, folders)
    # A pattern's own Maze.rule is what the pattern means by Maze. LifeHistory is always Life, with annotation.
    own = None if key == "lifehistory" else finding.find(name, folders)
    preset = _from_spelling(FIXED_NAMES[key], folders)
    return own if own and own != preset else preset


def _from_spelling(name: str, folders: Sequence[Path]) -> Rule:
    try:
        rule = _from_notation(name)
    except LifeError:
        # A table may have a name that looks like faulty notation, such as B9 or MapleLeaves.
        if table := finding.find(name, finding.search_path(folders)):
            return table
        raise
    rule = rule or finding.find(name, finding.search_path(folders)) or _from_notation(NICKNAMES.get(name_key(name), ""))
    if rule is None:
        raise _refusal(name)
    return rule


def _from_notation(text: str) -> Rule | None:
    compact, name = "".join(text.split()), excerpt(text)
    if parsed := notation.parse(compact, name):
        table, states = parsed
        return with_states(TwoStateRule(table), states)
    return range_notation.parse(compact, name)


def _refusal(name: str) -> LifeError:
    rule = excerpt(name)
    if name_key(name) in _BUILT_INTO_GOLLY:
        return LifeError(
            Message("The rule {rule} is not supported: it is a program built into Golly, not a rule file.", rule=rule)
        )
    if re.match(r"3D(?:[0-9,./]|$)", name, re.IGNORECASE):
        return LifeError(Message("The rule {rule} is not supported: it is for three dimensions.", rule=rule))
    if finding.could_name_a_file(name):
        return finding.missing(name)
    return LifeError(Message("The rule {rule} is not supported. Write births and survivals, as in B3/S23.", rule=rule))
