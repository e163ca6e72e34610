"""Rules of every family: what each does, and how it is written."""

from lifestudio.model.rules.generations import GenerationsRule
from lifestudio.model.rules.parsing import PRESETS, parse_rule
from lifestudio.model.rules.ranged import NeighbourhoodShape, RangeRule
from lifestudio.model.rules.rule import LIFE, Rule, TwoStateRule
from lifestudio.model.rules.tables.finding import MissingRule
from lifestudio.model.rules.tables.rule_file import read_rule_file
from lifestudio.model.rules.tables.tree import RuleTree, TableRule
