"""Rules that come from Golly's .rule files: finding a file, reading it, and compiling its table or tree."""

from lifestudio.model.rules.tables.finding import MissingRule
from lifestudio.model.rules.tables.rule_file import read_rule_file
from lifestudio.model.rules.tables.table_rule import TableRule
from lifestudio.model.rules.tables.tree import RuleTree

__all__ = ["MissingRule", "RuleTree", "TableRule", "read_rule_file"]
