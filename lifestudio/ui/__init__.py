"""The window, and the only importer of Qt. docs/architecture.md is the map."""

import builtins

_plain_import = builtins.__import__

import PySide6.QtCore  # noqa: E402, F401

# PySide hooks every later import and reads its source, for `__feature__`. We do not use that, and it slows start-up.
builtins.__import__ = _plain_import
