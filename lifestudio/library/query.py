"""Searching the library: by words, period, speed or apgcode, or for a given pattern."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from fractions import Fraction
from functools import partial

from lifestudio.library.facts import Facts
from lifestudio.library.index import Item
from lifestudio.model.messages import unaccented
from lifestudio.model.orbit import SPEED, Motion

_PERIOD = re.compile(r"p(\d{1,18})")
_TERM = re.compile(rf"{SPEED.pattern}(?!\S)|\S+")
_APGCODE = re.compile(r"x[spq]\d+_[0-9a-z]+")


class Match(IntEnum):
    NONE = 0
    MENTIONS = 1
    IS = 2
    NAMED = 3


Test = Callable[[Item], Match]
Velocity = list[Fraction]
"""Cells in a generation along each axis, the lesser first."""


def ranked(items: Iterable[Item], test: Test) -> list[Item]:
    """The items of just that name, those that are what is sought, then those that only mention or hold it."""
    matches = [(item, match) for item in items if (match := test(item))]
    return [item for item, _ in sorted(matches, key=lambda pair: -pair[1])]


def asking(text: str) -> Test:
    """Every word of the text must match."""
    tests = [_test_of(term) for term in _TERM.finditer(unaccented(text))]
    name = " ".join(unaccented(text).split())

    def test(item: Item) -> Match:
        worst = Match.IS
        for one in tests:
            if not (worst := min(worst, one(item))):
                break
        return Match.NAMED if worst is Match.IS and name in item.folded_name.splitlines() else worst

    return test


def resembling(sought: Facts) -> Test:
    """An object that has an apgcode is found in any phase, and anything else in the phase that it is in."""
    keys = {sought.apgcode, sought.shape} - {""}

    def test(item: Item) -> Match:
        facts = item.facts
        if facts.rule != sought.rule:
            return Match.NONE
        if facts.apgcode in keys or facts.shape in keys:
            return Match.IS
        return Match.MENTIONS if facts.kept in keys or sought.apgcode in facts.holds else Match.NONE

    return test


def likeliest_name(items: Iterable[Item], sought: Facts) -> str | None:
    """Of a file that is the pattern, or else of one that is the pattern with its input."""
    matches = ranked(items, test := resembling(sought))
    return next(
        (item.name for item in matches if test(item) is Match.IS or item.facts.kept == sought.shape != ""), None
    )


def _test_of(term: re.Match[str]) -> Test:
    word = term[0]
    # An expression that opens with a letter is found many times sooner, so each looks behind only after that.
    if period := _PERIOD.fullmatch(word):
        return partial(_has_period, int(period[1]), re.compile(rf"p(?<![a-z]p)(?:eriod[ -])?{period[1]}(?!\d)"))
    if int(term["period"] or 0):  # Without one, "c" or "co" is only how a name begins.
        literal, velocities = re.escape(word), list(map(_velocity, Motion.named_by(term)))
        return partial(_has_speed, velocities, re.compile(rf"{literal}(?<![\d)]{literal})(?!\d)"))
    return partial(_has_code if _APGCODE.fullmatch(word) else _has_word, word)


def _velocity(motion: Motion) -> Velocity:
    return sorted(Fraction(abs(distance), motion.period) for distance in motion.displacement)


def _has_word(word: str, item: Item) -> Match:
    return Match.IS if word in item.folded_name else Match.MENTIONS if word in item.folded_text else Match.NONE


def _has_code(code: str, item: Item) -> Match:
    if code == item.facts.apgcode:
        return Match.IS
    return Match.MENTIONS if code in item.facts.holds or code in item.folded_text else Match.NONE


def _has_period(period: int, in_words: re.Pattern[str], item: Item) -> Match:
    return Match.IS if item.facts.period == period else _claims(in_words, item)


def _has_speed(velocities: list[Velocity], in_words: re.Pattern[str], item: Item) -> Match:
    motion = item.facts.motion
    return Match.IS if motion and motion.moves and _velocity(motion) in velocities else _claims(in_words, item)


def _claims(in_words: re.Pattern[str], item: Item) -> Match:
    """Notes are believed only where nothing was measured, since they often speak of other patterns."""
    text = item.folded_name if item.facts.period else item.folded_text
    return Match.MENTIONS if in_words.search(text) else Match.NONE
