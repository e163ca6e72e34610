"""From what a user or a file calls a rule to the rule, whatever its family."""

import re
from collections.abc import Iterable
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
_FILE_NAME = re.compile(r"\w[\w+.'()-]{0,199}")


def parse(text: str, folders: Iterable[Path] = ()) -> Rule:
    name = FIXED_NAMES.get(name_key(text), text.strip())
    if not name:
        raise LifeError(Message("The rule is empty. Write one such as B3/S23."))
    try:
        rule = _from_notation(name)
    except LifeError:
        # A table may have a name that looks like faulty notation, such as B9 or MapleLeaves.
        if table := _from_file(name, folders):
            return table
        raise
    rule = rule or _from_file(name, folders) or _from_notation(NICKNAMES.get(name_key(name), ""))
    if rule is None:
        raise _refusal(name)
    return rule


def _from_notation(text: str) -> Rule | None:
    compact, name = "".join(text.split()), excerpt(text)
    if parsed := notation.parse(compact, name):
        table, states = parsed
        return with_states(TwoStateRule(table), states)
    return range_notation.parse(compact, name)


def _from_file(name: str, folders: Iterable[Path]) -> Rule | None:
    return finding.find(name, folders) if _FILE_NAME.fullmatch(name) else None


def _refusal(name: str) -> LifeError:
    rule = excerpt(name)
    if name_key(name) in _BUILT_INTO_GOLLY:
        return LifeError(
            Message("The rule {rule} is not supported: it is a program built into Golly, not a rule file.", rule=rule)
        )
    if re.match(r"3D(?:[0-9,./]|$)", name, re.IGNORECASE):
        return LifeError(Message("The rule {rule} is not supported: it is for three dimensions.", rule=rule))
    if _FILE_NAME.fullmatch(name):
        return finding.missing(name)
    return LifeError(Message("The rule {rule} is not supported. Write births and survivals, as in B3/S23.", rule=rule))
