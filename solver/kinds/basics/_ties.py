"""Taking the k nearest rows when several tie for the last place."""

import itertools
from collections.abc import Callable, Hashable, Sequence

from ...numbers import Number
from ...solving import Work
from ._points import Ranked

DISTANCE_RULES = {
    "include-all": "take all the tied rows",
    "row-order": "take the tied rows that are listed first",
}
_MOST_CLASSES_PAIRED = 5

type Outcome = Callable[[int], str | Number]


def tied_at(ranked: Sequence[Ranked], k: int) -> list[Ranked]:
    """The rows that compete for the k-th place, or none if there is no tie."""
    if len(ranked) <= k or ranked[k].key != ranked[k - 1].key:
        return []
    return [item for item in ranked if item.key == ranked[k].key]


def take_nearest(
    work: Work, ranked: Sequence[Ranked], k: int, outcome: Outcome, classes: Sequence[str]
) -> list[Ranked]:
    """The neighbors under the problem's rule. `classes` is empty for a numeric outcome."""
    if not (tied := tied_at(ranked, k)):
        return list(ranked[:k])
    nearer = [item for item in ranked[:k] if item.key != tied[0].key]
    rule = work.tie_rule(
        "distance_ties", work.spec.distance_ties, DISTANCE_RULES, _extremes(classes)
    )
    if rule == "include-all":
        return nearer + tied
    if rule in ("lowest", "highest"):
        tied.sort(key=lambda item: outcome(item.row), reverse=rule == "highest")
    elif rule == "last-rows":
        tied.reverse()
    elif rule != "row-order":
        favored, shunned = rule
        tied.sort(key=lambda item: (outcome(item.row) == shunned) - (outcome(item.row) == favored))
    return nearer + sorted(tied[: k - len(nearer)], key=lambda item: item.row)


def _extremes(classes: Sequence[str]) -> list[Hashable]:
    """Selections that push the result furthest. If these agree, no other selection differs."""
    if not classes:
        return ["last-rows", "lowest", "highest"]
    if len(classes) <= _MOST_CLASSES_PAIRED:
        return ["last-rows", *itertools.permutations(classes, 2)]
    return ["last-rows", *((name, None) for name in classes), *((None, name) for name in classes)]
