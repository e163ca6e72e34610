"""Text for users, kept apart from its values so that the window can translate it, and the error that carries it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import reduce

_ACCENTS = re.compile("[\u0300-\u036f]")


class Message:
    """An English template with `{named}` values. The template must be a literal, for Qt Linguist to find it.

    A number is a quantity, shown with thousands separators; pass a line number, year or coordinate as a str.
    A value may itself be a Message.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str], number: Callable[[float], str]) -> str:
        def shown(value: object) -> object:
            if isinstance(value, Message):
                return value.render(translate, number)
            return number(value) if isinstance(value, int | float) else value

        return translate(self.template).format(**{name: shown(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render(str, "{:,}".format)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


def in_a_list(items: Sequence[Message | str]) -> Message:
    first = items[0] if isinstance(items[0], Message) else Message("{name}", name=items[0])
    return reduce(lambda some, one: Message("{first}, {rest}", first=some, rest=one), items[1:], first)


def excerpt(text: str, longest: int = 60) -> str:
    """A user's text made fit to quote in a one-line message."""
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text[:longest])
    return shown + "…" if len(text) > longest else shown


def unaccented(text: str) -> str:
    """For searching and sorting as a dictionary does, whatever the case and the accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("’", "'").replace("œ", "oe")


class LifeError(Exception):
    """The base of every error that a user can cause. Its text is one line that names the cause."""

    __module__ = "lifestudio"  # As tracebacks should name it.

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message

    def __reduce__(self) -> tuple:
        # An exception is usually unpickled by calling its class with `args`, which a subclass may not accept.
        return _restored, (type(self), self.args), self.__dict__


def _restored(kind: type[LifeError], args: tuple) -> LifeError:
    return kind.__new__(kind, *args)
