"""The errors that a user can cause."""

from lifestudio.model.messages import Message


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
