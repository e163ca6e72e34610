"""What a script should hear of, though it is no error. The command prints these on standard error."""

import sys
import warnings

from lifestudio.model.messages import Message


def notify(notice: Message | str) -> None:
    """As a warning that names the caller's line, however deep in the package it arises."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("lifestudio."):
        frame, level = frame.f_back, level + 1
    warnings.warn(str(notice), stacklevel=level)
