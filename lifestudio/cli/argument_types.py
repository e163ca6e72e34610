"""Values on the command line, for argparse's `type`."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from lifestudio.model.errors import LifeError
from lifestudio.model.limits import MAX_GENERATION_DIGITS
from lifestudio.model.messages import excerpt

Value = TypeVar("Value")

_PLAIN = re.compile(r"[0-9]+|[0-9]{1,3}(?:[,_][0-9]{3})+")
_POWER = re.compile(r"([0-9]{1,9})(e|\^|\*\*)([0-9]{1,4})")


def whole_number(text: str) -> int:
    """0 or more, written as 1000000, 1,000,000, 1e6 or 10^6."""
    if power := _POWER.fullmatch(text.strip().lower()):
        base, exponent = int(power[1]), int(power[3])
        number = base * 10**exponent if power[2] == "e" else base**exponent
    elif _PLAIN.fullmatch(text.strip()):
        number = int(re.sub(r"\D", "", text).lstrip("0")[: MAX_GENERATION_DIGITS + 1] or 0)
    else:
        raise ArgumentTypeError(f"{excerpt(text)!r} is not a whole number of 0 or more, such as 1000, 1e6 or 2^20")
    if number >= 10**MAX_GENERATION_DIGITS:
        raise ArgumentTypeError(f"the number passes the limit of {MAX_GENERATION_DIGITS} digits")
    return number


def parsed_by(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """The type for a parser that raises LifeError, such as `Rule.parse`."""

    def convert(text: str) -> Value:
        try:
            return parse(text)
        except LifeError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert
