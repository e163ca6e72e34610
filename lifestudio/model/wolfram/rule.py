"""Wolfram's 256 elementary rules, in which a cell's next state depends on itself and its two neighbours in a row."""

import operator
import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from lifestudio.model.messages import LifeError, Message, excerpt

RULE_COUNT = 256
# A neighbourhood is the number 4·left + 2·centre + right. Tables show them from 111 down to 000.
NEIGHBOURHOODS = range(7, -1, -1)
_ALL_ALIVE = 0b111


@dataclass(frozen=True, order=True)
class WolframRule:
    """Bit n of the number is what neighbourhood n becomes."""

    number: int

    def __post_init__(self) -> None:
        if not 0 <= self.number < RULE_COUNT:
            raise _no_such_rule(str(self.number))

    @classmethod
    def parse(cls, text: str) -> "WolframRule":
        if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
            raise _no_such_rule(text)
        return cls(int(text))

    def outcome(self, neighbourhood: int) -> int:
        return self.number >> neighbourhood & 1

    def toggled(self, neighbourhood: int) -> "WolframRule":
        return WolframRule(self.number ^ 1 << neighbourhood)

    @property
    def bits(self) -> str:
        return f"{self.number:08b}"

    @property
    def mirrored(self) -> "WolframRule":
        """The rule with left and right exchanged."""
        return WolframRule(sum(self.outcome(int(f"{n:03b}"[::-1], 2)) << n for n in NEIGHBOURHOODS))

    @property
    def complemented(self) -> "WolframRule":
        """The rule with alive and dead exchanged."""
        return WolframRule(sum((1 - self.outcome(n ^ _ALL_ALIVE)) << n for n in NEIGHBOURHOODS))

    @cached_property
    def equivalents(self) -> tuple["WolframRule", ...]:
        """The other rules that draw the same pictures, mirrored, in negative or both."""
        return tuple(sorted({self.mirrored, self.complemented, self.mirrored.complemented} - {self}))

    @property
    def is_representative(self) -> bool:
        """Whether it is one of the 88 rules that are the lowest among their equivalents."""
        return all(self < other for other in self.equivalents)

    @cached_property
    def terms(self) -> tuple[int, ...]:
        """The rule as an exclusive or of products: term n is present, or not, and multiplies the cells set in n."""
        return tuple(sum(self.outcome(part) for part in range(8) if part & term == part) % 2 for term in range(8))

    @property
    def formula(self) -> str:
        """A shortest expression in p, q and r, which are the left, centre and right cells."""
        return _formulas()[self.number]

    def __str__(self) -> str:
        return str(self.number)


ALL_RULES = tuple(map(WolframRule, range(RULE_COUNT)))


def _no_such_rule(text: str) -> LifeError:
    return LifeError(Message("A Wolfram rule is a whole number from 0 to 255, not {text}.", text=excerpt(text)))


@cache
def _formulas() -> dict[int, str]:
    """Builds every expression from shorter ones. An expression's truth table is the number of its rule."""
    formulas = {0: "0", 255: "1", 0b11110000: "p", 0b11001100: "q", 0b10101010: "r"}
    by_size = [[0b11110000, 0b11001100, 0b10101010]]
    outermost: dict[int, str] = {}

    def operand(number: int, of: str) -> str:
        return formulas[number] if outermost.get(number, of) == of else f"({formulas[number]})"

    while len(formulas) < RULE_COUNT:
        size, known = len(by_size), len(formulas)
        for word, operation in ("and", operator.and_), ("or", operator.or_), ("xor", operator.xor):
            for left_size in range(size):
                for left, right in product(by_size[left_size], by_size[size - 1 - left_size]):
                    if (number := operation(left, right)) not in formulas:
                        formulas[number] = f"{operand(left, word)} {word} {operand(right, word)}"
                        outermost[number] = word
        for number in by_size[-1]:
            if number ^ 255 not in formulas:
                formulas[number ^ 255], outermost[number ^ 255] = f"not {operand(number, '')}", "not"
        by_size.append(list(formulas)[known:])
    return formulas
