"""The last step in telling objects apart: stifled births that involve three groups of cells or more.

A group that would cause such a birth alone needs company, but there may be a choice of whose. Some still lifes come
apart in three pieces and in no two, so the finest split has to be searched for.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lifestudio.analysis.budget import Budget
from lifestudio.analysis.kernels.tracing import NOBODY
from lifestudio.model.rules import TwoStateRule

# The label of the cell at each bit of a neighbourhood's state.
Doubt = Sequence[int]
# Where a label has been merged into another.
Merges = dict[int, int]

# The choices tried in one tangle, times the doubts in it.
_SEARCH_SIZE = 5_000
_DOUBT_WORK = 60


def fewest_merges(doubts: Iterable[Doubt], rule: TwoStateRule, budget: Budget, search: bool = True) -> Merges:
    """Leaves no group that would behave otherwise alone. Each merged label maps straight to its group."""
    merges: Merges = {}
    for tangle in _tangles(list(doubts), budget):
        best = _untangle(tangle, _SEARCH_SIZE // len(tangle) if search else 0, rule, budget)
        merges |= {label: _group(best, label) for label in best}
    return merges


def _group(merges: Merges, label: int) -> int:
    while label in merges:
        merges[label] = merges.get(merges[label], merges[label])
        label = merges[label]
    return label


def _merge(merges: Merges, groups: Iterable[int]) -> None:
    first, *others = sorted(groups)
    merges.update(dict.fromkeys(others, first))


def _shares(doubt: Doubt, merges: Merges) -> dict[int, int]:
    """The part of the neighbourhood that each group holds."""
    shares: dict[int, int] = defaultdict(int)
    for bit, label in enumerate(doubt):
        if label != NOBODY:
            shares[_group(merges, label)] |= 1 << bit
    return shares


def _tangles(doubts: list[Doubt], budget: Budget) -> Iterable[list[Doubt]]:
    """Doubts that share no label, however indirectly, can be settled apart."""
    everything: Merges = {}
    for doubt in doubts:
        budget.spend(_DOUBT_WORK)
        _merge(everything, _shares(doubt, everything))
    tangles = defaultdict(list)
    for doubt in doubts:
        tangles[_group(everything, max(doubt))].append(doubt)
    return tangles.values()


def _untangle(doubts: list[Doubt], tries: int, rule: TwoStateRule, budget: Budget) -> Merges:
    """Depth first. Once the tries are used up, the best split so far stands: sound, if not the finest."""
    best: Merges | None = None
    waiting: list[Merges] = [{}]
    while waiting and (best is None or tries > 0):
        merges = waiting.pop()
        tries -= 1
        choice = _force(doubts, merges, rule, budget, greedy=tries <= 0 or budget.left < 0)
        if best is not None and len(merges) + len(choice[:1]) >= len(best):
            continue
        if not choice:
            best = merges
        for pair in choice:
            waiting.append(dict(merges))
            _merge(waiting[-1], pair)
    return best or {}


def _force(
    doubts: list[Doubt], merges: Merges, rule: TwoStateRule, budget: Budget, greedy: bool
) -> list[tuple[int, int]]:
    """Makes the merges that leave no choice, or all if greedy. Returns the pairs of one choice that remains."""
    while True:
        before = len(merges)
        choice: list[tuple[int, int]] = []
        for doubt in doubts:
            budget.spend(_DOUBT_WORK)
            shares = _shares(doubt, merges)
            needy = next((group for group, share in shares.items() if rule.table[share]), None)
            pairs = [(needy, group) for group in shares if group != needy] if needy is not None else []
            if len(pairs) > 1 and not greedy:
                choice = pairs
            elif pairs:
                _merge(merges, pairs[0])
        if len(merges) == before:
            return choice
