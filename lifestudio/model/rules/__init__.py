"""Rules of every family: what each does, and how it is written."""

from lifestudio.model.rules.generations import GenerationsRule
from lifestudio.model.rules.names import PRESETS
from lifestudio.model.rules.ranged import RangeRule, Shape
from lifestudio.model.rules.rule import Rule
from lifestudio.model.rules.tables import MissingRule, RuleTree, TableRule, read_rule_file
from lifestudio.model.rules.two_state import LIFE, TwoStateRule

__all__ = [
    "LIFE",
    "PRESETS",
    "GenerationsRule",
    "MissingRule",
    "RangeRule",
    "Rule",
    "RuleTree",
    "Shape",
    "TableRule",
    "TwoStateRule",
    "read_rule_file",
]
