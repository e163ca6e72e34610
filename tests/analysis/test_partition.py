from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels.tracing import NOBODY
from lifestudio.analysis.partition import fewest_merges
from lifestudio.model.rule import LIFE


def stifled_by_either(needy, one, other):
    """Three cells of one group would give birth, but for a cell from each of two others."""
    return [needy, needy, needy, NOBODY, NOBODY, NOBODY, one, NOBODY, other]


def test_a_group_takes_the_one_neighbour_that_it_needs_everywhere():
    doubts = [stifled_by_either(0, 1, 2), stifled_by_either(0, 2, 3), stifled_by_either(0, 4, 2)]
    assert fewest_merges(doubts, LIFE, Budget(10**6)) == {2: 0}


def test_groups_that_cause_no_birth_alone_stay_apart():
    assert fewest_merges([[0, 0, NOBODY, 1, NOBODY, NOBODY, 2, NOBODY, NOBODY]], LIFE, Budget(10**6)) == {}


def test_a_spent_budget_still_leaves_no_group_in_need():
    budget = Budget(1)
    budget.spend(2)
    assert fewest_merges([stifled_by_either(0, 1, 2)], LIFE, budget) == {1: 0, 2: 0}
