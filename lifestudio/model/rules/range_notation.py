"""Reading the notations of rules with a range: Larger than Life's, HROT's, and Kellie Evans's five numbers."""

import re

from lifestudio.model.errors import LifeError
from lifestudio.model.limits import MAX_RANGE
from lifestudio.model.messages import Message
from lifestudio.model.rules.notation import check_count, checked_states
from lifestudio.model.rules.ranged import Shape, Span, range_rule
from lifestudio.model.rules.rule import Rule

_NUMBER = "[0-9]{1,9}"
_SPAN = rf"{_NUMBER}(?:(?:\.\.|-){_NUMBER})?"
_SPANS = rf"(?:{_SPAN}(?:,{_SPAN})*)?"
_FIELDS = re.compile(
    rf"R(?P<range>{_NUMBER}),C(?P<states>{_NUMBER}),(?:M(?P<middle>[01]),)?"
    rf"S(?P<survival>{_SPANS}),?,B(?P<birth>{_SPANS}),?(?:,N(?P<shape>.+))?"
)
_FIVE_NUMBERS = re.compile(",".join([f"({_NUMBER})"] * 5))

_OTHER_SHAPES = {
    "+": Message("cross"),
    "X": Message("saltire"),
    "*": Message("star"),
    "#": Message("hash"),
    "2": Message("Euclidean"),
    "B": Message("checkerboard"),
    "D": Message("aligned checkerboard"),
    "H": Message("hexagonal"),
    "3": Message("tripod"),
    "A": Message("asterisk"),
    "L": Message("triangular"),
    "G": Message("Gaussian"),
    "@": Message("custom"),
    "W": Message("weighted"),
}


def parse(compact: str, name: str) -> Rule | None:
    """None for text in some other notation. `name` is how messages quote the rule."""
    if numbers := _FIVE_NUMBERS.fullmatch(compact):
        compact = "R{0},C0,M1,S{3}..{4},B{1}..{2}".format(*numbers.groups())
    if not re.match("[Rr][0-9]+,", compact):
        return None
    fields = _FIELDS.fullmatch(compact.upper())
    if fields is None:
        raise LifeError(
            Message(
                "The rule {rule} cannot be read. Write it like R5,C0,M1,S34..58,B34..45,NM or R2,C3,S2,4-6,B7-8.",
                rule=name,
            )
        )
    reach, middle, shape = int(fields["range"]), fields["middle"] == "1", _shape(fields["shape"] or "M", name)
    if not 1 <= reach <= MAX_RANGE:
        raise LifeError(Message("The range of the rule {rule} must be from 1 to {most}.", rule=name, most=MAX_RANGE))
    birth, survival = (_spans(fields[part], shape.size(reach), name) for part in ("birth", "survival"))
    survival = [(least - middle, most - middle) for least, most in survival]
    return range_rule(reach, shape, birth, survival, checked_states(max(int(fields["states"]), 2), name), middle)


def _shape(code: str, name: str) -> Shape:
    if code in list(Shape):
        return Shape(code)
    raise LifeError(
        Message(
            "The rule {rule} has the neighbourhood {code} ({kind}), which is not supported. Use NM, NN or NC.",
            rule=name,
            code=f"N{code[0] if code[0] in _OTHER_SHAPES else code[:9]}",
            kind=_OTHER_SHAPES.get(code[0], Message("unknown")),
        )
    )


def _spans(text: str, size: int, name: str) -> list[Span]:
    ends = (re.findall(_NUMBER, span) for span in text.split(",") if span)
    spans = [(int(numbers[0]), int(numbers[-1])) for numbers in ends]
    for least, most in spans:
        if least > most:
            raise LifeError(
                Message("In the rule {rule}, the counts {span} run backwards.", rule=name, span=f"{least}..{most}")
            )
        # Larger than Life lets a limit take in the middle cell, whether or not that is counted.
        if most > size + 1:
            check_count(most, size, name)
    return spans
