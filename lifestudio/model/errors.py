"""The errors that a user can cause."""

from lifestudio.model.messages import Message


class LifeError(Exception):
    """The base of every error that a user can cause. Its text is one line that names the cause."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(message)
        self.message = message
