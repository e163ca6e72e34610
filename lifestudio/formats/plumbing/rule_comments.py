"""Telling a rule on a # line from prose that happens to begin with an R."""

import re

from lifestudio.formats.plumbing import golly
from lifestudio.formats.plumbing.nearby_rules import NearbyRules
from lifestudio.model.errors import LifeError

_MARKED = re.compile(r"#(?P<mark>rules?\b|r)(?P<gap>[\s=:]*)(?P<words>[^\s=:].{0,2000})", re.IGNORECASE)
_WITH_REMARK = re.compile(r"(\S*/\S+)\s+[(A-Za-z][A-Za-z].*")
_NOTATION = re.compile(r"[0-9]*/|[0-9]+[BS][0-9]|[BSRW][0-9/]|MAP\S{6}", re.IGNORECASE)
_NAME = re.compile(r"\S*[A-Za-z]\S*")


def rule_on(line: str, rules: NearbyRules) -> str | None:
    """The rule of a line such as #r B36S23, #R23/36 or #Rule: Day & Night.

    What is plainly meant as a rule is returned even if it is faulty, so that it is refused and not passed over.
    """
    if not (marked := _MARKED.fullmatch(line)):
        return None
    words = remark[1] if (remark := _WITH_REMARK.fullmatch(marked["words"])) else marked["words"]
    if _NOTATION.match(words) or (len(marked["mark"]) == 1 and marked["gap"] and _NAME.fullmatch(words)):
        return words
    try:
        golly.parse(words, rules)
    except LifeError:
        return None
    return words
