"""Text for users, kept apart from its values so that the window can translate it."""

from collections.abc import Callable


class Message:
    """An English template with `{named}` values. The template must be a literal, for Qt Linguist to find it.

    An int is a quantity, shown with thousands separators; pass a line number, year or coordinate as a str.
    A value may itself be a Message.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str], number: Callable[[int], str]) -> str:
        def shown(value: object) -> object:
            if isinstance(value, Message):
                return value.render(translate, number)
            return number(value) if isinstance(value, int) else value

        return translate(self.template).format(**{name: shown(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render(str, "{:,}".format)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


def excerpt(text: str, longest: int = 60) -> str:
    """A user's text made fit to quote in a one-line message."""
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text[:longest])
    return shown + "…" if len(text) > longest else shown
