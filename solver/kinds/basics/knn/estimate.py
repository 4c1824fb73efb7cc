"""The local estimate: each class's probability, or in regression the mean response."""

from dataclasses import dataclass

from ....formulas import Column, Formula, Quantity, Symbol, Term, average, symbol, total
from ....numbers import Number, Real
from ....solving import Mistake, Work
from . import mistakes
from .neighborhood import Row
from .spec import KnnSpec


@dataclass
class Estimate:
    by_class: dict[str, Quantity]
    stem: str = "probability"
    """The name under which these probabilities are values."""

    def name_of(self, spec: KnnSpec, label: str) -> str:
        return (
            self.stem
            if spec.roles.negative and label == spec.roles.positive
            else f"{self.stem}.{label}"
        )


def class_symbol(spec: KnnSpec, letter: str, label: str) -> str | Symbol:
    """The two classes of a problem with a positive one are + and −."""
    if spec.roles.negative:
        return f"{letter}_{'+' if label == spec.roles.positive else '-'}"
    return symbol(f"{letter}_#", label)


def _count_symbol(spec: KnnSpec, count: Real) -> str:
    """A radius, or a tie for the last place, gives a count that is not the stated k."""
    return "k" if spec.radius is None and (not spec.k or count in spec.k) else "n"


def share_out(work: Work, spec: KnnSpec, stem: str, letter: str, positive: Quantity) -> Estimate:
    """Both classes' probabilities, from the positive one's."""
    roles = spec.roles
    assert roles.positive
    assert roles.negative
    work.derive(f"{stem}.{roles.positive}", letter, positive, show=False)
    rest = work.derive(f"{stem}.{roles.negative}", f"1 - {letter}", 1 - positive, show=False)
    return Estimate({roles.positive: positive, roles.negative: rest}, stem)


def given_estimate(work: Work, spec: KnnSpec) -> Estimate:
    assert spec.probability is not None
    work.step("given_estimate")
    return share_out(
        work, spec, "probability", r"\hat p", work.given(r"\hat p", spec.probability, "probability")
    )


def count_votes(
    work: Work, spec: KnnSpec, taken: list[Row] | None, weights: Column | None
) -> dict[str, Quantity]:
    roles, scores = spec.roles, {}
    work.step("add_weights" if weights else "estimate")
    for label in roles.names:
        name, members = (
            f"score.{label}",
            [at for at, row in enumerate(taken or ()) if row.outcome == label],
        )
        if weights:
            own = total([weights[at] for at in members])
            scores[label] = work.derive(
                name, class_symbol(spec, "W", label), own, show=bool(members)
            )
        else:
            count = len(members) if taken is not None else roles.votes.get(label, 0)
            scores[label] = work.record(name, class_symbol(spec, "n", label), count)
    present = {row.outcome for row in taken or ()}
    absent = [x for x in roles.names if x not in present]
    work.note(scores=scores, is_weighted=bool(weights), absent=absent)
    return scores


def vote_shares(
    work: Work, spec: KnnSpec, scores: dict[str, Quantity], taken: list[Row] | None
) -> Estimate:
    roles, is_weighted = spec.roles, work.facts["is_weighted"]
    if is_weighted:
        work.step("estimate")
        whole = work.derive(None, "W", total([x for x in scores.values() if x.value]))
    else:
        count = total(scores.values()).evaluate()
        whole = work.given(_count_symbol(spec, count), count)
    work.note(whole=whole)

    def share(name: str, notation: str | Symbol, label: str) -> Quantity:
        score = scores[label]
        wrong: dict[Mistake, Term] = {}
        if roles.negative:
            wrong = {
                mistakes.OTHER_CLASS: 1 - score / whole,
                mistakes.ODDS_OF_VOTES: score / (whole - score),
            }
        if is_weighted and taken:
            wrong[mistakes.DIVIDED_BY_K] = score / len(taken)
        if counts := roles.training_counts:
            wrong[mistakes.GLOBAL_SHARE] = Number(counts.get(label, 0)) / sum(counts.values())
        if (by_distance := _share_of_distance(spec, scores, taken, label)) is not None:
            wrong[mistakes.TIE_AS_PROBABILITY] = by_distance
        return work.derive(name, notation, score / whole, wrong)

    if roles.positive and roles.negative:
        positive = share("probability", r"\hat p", roles.positive)
        return _checked(
            work, spec, share_out(work, spec, "probability", r"\hat p", positive), scores
        )
    shares = {
        label: share(f"probability.{label}", symbol(r"\hat p_#", label), label)
        for label in roles.names
    }
    if roles.positive:
        work.derive(
            "probability", symbol(r"\hat p_#", roles.positive), shares[roles.positive], show=False
        )
    return _checked(work, spec, Estimate(shares), scores)


def _checked(
    work: Work, spec: KnnSpec, estimate: Estimate, scores: dict[str, Quantity]
) -> Estimate:
    """For a question that stops at the estimate."""
    if work.run.values_only or not spec.ask:
        return estimate
    for label in [spec.roles.positive] if spec.roles.negative else spec.roles.names:
        names = [
            f"probability.{label}",
            f"score.{label}",
            *["probability"] * (label == spec.roles.positive),
        ]
        if any(ask in names for ask in spec.ask):
            work.check("other_votes", *names, label=label)
            others = total([score for name, score in scores.items() if name != label])
            work.agree(
                work.derive(None, None, 1 - others / work.facts["whole"]),
                estimate.by_class[label or ""],
            )
    return estimate


def _share_of_distance(
    spec: KnnSpec, scores: dict[str, Quantity], taken: list[Row] | None, label: str
) -> Formula | None:
    """What a student gets who lets the rule for a tied vote reweigh the two classes."""
    if not (
        taken
        and spec.vote_ties
        and len(scores) == 2
        and len({x.value for x in scores.values()}) == 1
    ):
        return None
    return total([row.distance for row in taken if row.outcome != label]) / total(
        [row.distance for row in taken]
    )


def mean_response(work: Work, taken: list[Row], weights: Column | None) -> None:
    y = work.column(
        "y_i",
        [row.outcome for row in taken if isinstance(row.outcome, Number)],
        [row.name for row in taken],
    )
    work.step("average", is_weighted=bool(weights))
    work.steps[-1].uses_all_before = True
    if weights:
        weighted, whole = (
            work.derive(None, "S", total(weights * y)),
            work.derive(None, "W", total(weights)),
        )
        prediction = work.derive(
            "prediction", r"\hat y", weighted / whole, {mistakes.DIVIDED_BY_K: weighted / len(y)}
        )
    else:
        ordered = sorted(y.values)
        median = average(ordered[(len(y) - 1) // 2 : len(y) // 2 + 1])
        count = work.given(_count_symbol(work.spec, len(y)), len(y))
        wrong = {mistakes.NOT_AVERAGED: total(y), mistakes.MEDIAN: median}
        prediction = work.derive("prediction", r"\hat y", total(y) / count, wrong)
    work.check("balance", "prediction")
    work.agree(
        work.derive(None, None, total(weights * (y - prediction) if weights else y - prediction)), 0
    )
