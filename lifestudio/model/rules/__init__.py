"""Rules of every family: what each does, and how it is written."""

from lifestudio.model.rules.generations import GenerationsRule as GenerationsRule
from lifestudio.model.rules.parsing import PRESETS as PRESETS
from lifestudio.model.rules.parsing import parse_rule as parse_rule
from lifestudio.model.rules.ranged import NeighbourhoodShape as NeighbourhoodShape
from lifestudio.model.rules.ranged import RangeRule as RangeRule
from lifestudio.model.rules.rule import LIFE as LIFE
from lifestudio.model.rules.rule import Rule as Rule
from lifestudio.model.rules.rule import TwoStateRule as TwoStateRule
from lifestudio.model.rules.tables.finding import MissingRule as MissingRule
from lifestudio.model.rules.tables.rule_file import read_rule_file as read_rule_file
from lifestudio.model.rules.tables.tree import RuleTree as RuleTree
from lifestudio.model.rules.tables.tree import TableRule as TableRule
