"""Predicting every row of a table from its neighbors."""

from collections import Counter
from dataclasses import dataclass

from ....numbers import ZERO, Number
from ....solving import Work
from .._points import Ranked
from .._ties import take_nearest, tied_at
from .spec import KnnErrorSpec, Target

MOST_ROWS_PRINTED = 15
_VOTE_RULES = {
    "nearest": "the class of the nearest of the tied neighbors",
    "total-distance": "the class whose neighbors have the smaller total distance",
}
_EXTREMES = {"for": "a tie goes to the true class", "against": "a tie goes to another class"}


@dataclass(frozen=True)
class Prediction:
    neighbors: list[Ranked]
    value: str | Number


def predict_all(
    work: Work, spec: KnnErrorSpec, targets: list[Target], k: int, *, leave_out: bool
) -> list[Prediction]:
    """With `leave_out`, a row is dropped by its position, so a duplicate of it stays."""
    found = []
    alike: dict[object, Prediction] = {}
    for row, target in enumerate(targets):
        ranked = spec.ranking(target)
        # Deep inside a large tie, rows that share a point and a response fare alike.
        is_apart = row < MOST_ROWS_PRINTED or len(ranked) < 4 * k + 20
        if is_apart or (leave_out and any(x.row == row for x in ranked[: k + 1] + ranked[-k:])):
            key: object = row
        else:
            key = (id(ranked), target.truth)
        if key not in alike:
            others = [x for x in ranked if x.row != row] if leave_out else ranked
            alike[key] = _predict(work, spec, target, others, min(k, len(others)))
        found.append(alike[key])
    return found


def _predict(
    work: Work, spec: KnnErrorSpec, target: Target, ranked: list[Ranked], k: int
) -> Prediction:
    outcomes = spec.outcomes
    if spec.distance_ties == "row-order" or len(ranked) <= k or ranked[k].key != ranked[k - 1].key:
        neighbors = ranked[:k]
    else:
        neighbors = _among_tied(work, spec, target, ranked, k)
    if spec.task == "regression":
        values = (x for item in neighbors if isinstance(x := outcomes[item.row], Number))
        return Prediction(neighbors, sum(values, ZERO) / len(neighbors))
    votes = Counter(outcomes[item.row] for item in neighbors)
    most = max(votes.values())
    leaders = [str(label) for label, count in votes.items() if count == most]
    for rule in spec.vote_ties or ():
        leaders = _settled(spec, rule, leaders, neighbors, target)
    if len(leaders) > 1:
        if "vote_ties" not in work.ties:
            work.step("vote_tie", row=target.name, k=k, leaders=leaders)
        rules = {x: why for x, why in _VOTE_RULES.items() if x not in (spec.vote_ties or ())}
        chosen = work.tie_rule("vote_ties", None, rules or _EXTREMES, [*_EXTREMES] if rules else [])
        leaders = _settled(spec, chosen, leaders, neighbors, target)
    return Prediction(neighbors, leaders[0])


def _among_tied(
    work: Work, spec: KnnErrorSpec, target: Target, ranked: list[Ranked], k: int
) -> list[Ranked]:
    outcomes = spec.outcomes
    if spec.distance_ties is None and "distance_ties" not in work.ties:
        tied = [spec.training.names[item.row] for item in tied_at(ranked, k)]
        work.step("distance_tie", row=target.name, k=k, tied=tied)
    if spec.task == "regression" or spec.distance_ties:
        return take_nearest(work, ranked, k, outcomes.__getitem__, ())
    # The error is least if every tie helps the true class, and most if it helps the chief rival.
    last = ranked[k].key
    rivals = Counter(
        outcomes[x.row] for x in ranked if outcomes[x.row] != target.truth and x.key <= last
    )
    roles = {label: "rival" for label, _ in rivals.most_common(1)} | {target.truth: "true"}
    return take_nearest(
        work, ranked, k, lambda row: roles.get(outcomes[row], ""), ("true", "rival")
    )


def _settled(
    spec: KnnErrorSpec, rule: str, leaders: list[str], neighbors: list[Ranked], target: Target
) -> list[str]:
    def rank(label: str) -> Number:
        if rule in _EXTREMES:
            return Number(int((label == target.truth) != (rule == "for")))
        if rule == "class-order":
            return Number((spec.classes or []).index(label))
        keys = [item.key for item in neighbors if spec.outcomes[item.row] == label]
        return min(keys) if rule == "nearest" else sum(map(spec.space.distance, keys), ZERO)

    if len(leaders) == 1:
        return leaders
    ranks = {label: rank(label) for label in leaders}
    return [label for label in leaders if ranks[label] == min(ranks.values())]
