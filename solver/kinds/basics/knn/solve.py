"""The KNN solver: neighbors, weights, the local estimate, any correction, and then the decision."""

from dataclasses import replace

from ....numbers import Number
from ....numbers.values import Label, Undefined
from ....solving import Work
from .decision import by_losses, by_threshold
from .estimate import Estimate, count_votes, given_estimate, mean_response, vote_shares
from .neighborhood import Neighborhood, Row
from .prevalence import corrected
from .spec import KnnSpec
from .vote import majority_vote, total_distances
from .weights import weigh


def solve(work: Work, spec: KnnSpec) -> None:
    work.asks("prediction")
    if spec.task == "classification":
        work.note(roles=spec.roles, positive=spec.roles.positive, negative=spec.roles.negative)
    if spec.probability is not None:
        _decide(work, spec, given_estimate(work, spec), None)
    elif spec.votes:
        _decide(
            work, spec, vote_shares(work, spec, count_votes(work, spec, None, None), None), None
        )
    else:
        near = Neighborhood(work, spec)
        taken = _predict_from(work, spec, near, near.k)
        if spec.k and len(spec.k) > 1:
            _tabulate(work, spec, near)
        near.check(taken)


def _predict_from(work: Work, spec: KnnSpec, near: Neighborhood, k: int) -> list[Row]:
    taken = near.take(work, k)
    weights = weigh(work, spec, near, taken) if taken else None
    if not taken or (weights and not any(weights.values)):
        _no_estimate(
            work,
            spec,
            "every neighbor has a weight of 0" if taken else "no row lies within the radius",
        )
    elif spec.task == "regression":
        mean_response(work, taken, weights)
    else:
        _decide(
            work,
            spec,
            vote_shares(work, spec, count_votes(work, spec, taken, weights), taken),
            taken,
        )
        if work.wants("total_distance"):
            _other_total_distances(work, spec, taken)
    return taken


def _other_total_distances(work: Work, spec: KnnSpec, taken: list[Row]) -> None:
    present = [x for x in spec.roles.names if any(row.outcome == x for row in taken)]
    if left := [x for x in present if f"total_distance.{x}" not in work.values]:
        work.aside("total_distance")
        total_distances(work, spec, left, taken)


def _no_estimate(work: Work, spec: KnnSpec, reason: str) -> None:
    work.step("no_estimate", reason=reason)
    work.steps[-1].uses_all_before = True
    names = ["prediction"]
    if spec.task == "classification":
        names += [f"probability.{label}" for label in spec.roles.names] + ["probability"] * bool(
            spec.roles.positive
        )
    for name in names:
        work.undefined(name, reason)


def _decide(work: Work, spec: KnnSpec, raw: Estimate, taken: list[Row] | None) -> None:
    estimate = corrected(work, spec, raw)
    if spec.losses:
        by_losses(work, spec, estimate, raw)
    elif spec.has_decision_rule:
        by_threshold(work, spec, estimate, raw)
    else:
        work.note(raw_shares=raw.by_class if estimate is not raw else None)
        majority_vote(work, spec, estimate, taken)
        if spec.probability is not None and spec.corrects:
            work.asks("adjusted_probability")


def _tabulate(work: Work, spec: KnnSpec, near: Neighborhood) -> None:
    """The largest k has been worked in full. The others are solved apart, and give a row each."""
    trials = {}
    for k in spec.k or ():
        trials[k] = trial = Work(spec, work.run._replace(overrides={}))
        trial.step("rank")
        _predict_from(trial, spec, near, k)
        work.offered |= trial.offered
        for name, tie in trial.ties.items():
            work.ties.setdefault(name, replace(tie, steps_before=len(work.steps)))
    work.step("each_k", trials=trials)
    for k, trial in trials.items():
        match trial.values["prediction"]:
            case Label(text):
                work.label(f"prediction.{k}", text, options=spec.roles.names)
            case Number() as value:
                work.record(f"prediction.{k}", None, value)
            case Undefined(reason):
                work.undefined(f"prediction.{k}", reason)
    work.asks(*(f"prediction.{k}" for k in trials))
