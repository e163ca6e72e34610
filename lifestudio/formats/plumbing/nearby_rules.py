"""The rule files that come with a pattern: inside its file, in the same zip, or in the same folder."""

from collections.abc import Iterable
from pathlib import Path

from lifestudio.model.rules import Rule, read_rule_file
from lifestudio.model.rules.tables.rule_file import defines_a_rule


class NearbyRules:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._folders = tuple(folders)
        self._files: dict[str, tuple[str, int]] = {}

    def add(self, name: str, rule_file: str, first_line: int = 1) -> bool:
        """Says whether the file defines a rule; some only give colours. It is not compiled unless it is asked for."""
        if defines := defines_a_rule(rule_file):
            self._files[name] = rule_file, first_line
        return defines

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def parse(self, name: str) -> Rule:
        """A file that came with the pattern outranks every other meaning of its name."""
        return read_rule_file(*self._files[name], name) if name in self else Rule.parse(name, self._folders)
