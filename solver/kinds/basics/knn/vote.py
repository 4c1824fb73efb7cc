"""Deciding by the largest probability, and settling a tied vote."""

from ....formulas import Quantity, total
from ....solving import Work
from . import mistakes
from .estimate import Estimate, class_symbol
from .neighborhood import Row
from .spec import KnnSpec

_RULES = {
    "total-distance": "the class whose neighbors have the smaller total distance",
    "nearest": "the class of the nearest of these neighbors",
    "class-order": "the class that is listed first",
}


def leaders(values: dict[str, Quantity], *, smallest: bool = False) -> list[str]:
    best = (min if smallest else max)(quantity.value for quantity in values.values())
    return [name for name, quantity in values.items() if quantity.value == best]


def predict(work: Work, spec: KnnSpec, estimate: Estimate, label: str) -> str:
    """Record the prediction. A choice shows it beside the probability that it rests on."""
    evidence = estimate.name_of(
        spec,
        spec.roles.positive or max(estimate.by_class, key=lambda x: estimate.by_class[x].value),
    )
    if not spec.roles.positive and not spec.losses:
        work.record(
            evidence := "largest_probability",
            None,
            max(x.value for x in estimate.by_class.values()),
        )
    elif not spec.roles.positive:
        evidence = estimate.name_of(spec, spec.roles.names[0])
    return work.label(
        "prediction", label, evidence=evidence, options=list(spec.roles.losses or spec.roles.names)
    )


def majority_vote(work: Work, spec: KnnSpec, estimate: Estimate, taken: list[Row] | None) -> None:
    work.step("vote", shares=estimate.by_class)
    tied = leaders(estimate.by_class)
    if work.errs(mistakes.SMALLEST_SCORE):
        tied = leaders({name: p for name, p in estimate.by_class.items() if p.value}, smallest=True)
    work.note(leaders=tied)
    for rule in spec.vote_ties or ():
        if len(tied) > 1 and (taken or rule == "class-order"):
            tied = _apply(work, spec, rule, tied, taken or [])
    if len(tied) > 1:
        tied = _unsettled(work, spec, tied, taken)
    label = predict(work, spec, estimate, tied[0])
    if work.run.values_only:
        return
    work.check("fewest_errors", "prediction")
    others = {name: p for name, p in estimate.by_class.items() if name != label}
    risk = work.derive(None, r"\Pr(\text{error})", total(others.values()))
    work.agree(risk, 1 - estimate.by_class.get(label, risk))
    work.confirm(all(risk.value <= 1 - p.value for p in others.values()))
    work.note(label=label, others=others, is_tied=len(leaders(estimate.by_class)) > 1)


def total_distances(
    work: Work, spec: KnnSpec, labels: list[str], taken: list[Row]
) -> dict[str, Quantity]:
    return {
        label: work.derive(
            f"total_distance.{label}",
            class_symbol(spec, "D", label),
            total([x.distance for x in taken if x.outcome == label]),
        )
        for label in labels
    }


def _apply(work: Work, spec: KnnSpec, rule: str, tied: list[str], taken: list[Row]) -> list[str]:
    work.step("settle_vote_tie", rule=rule, among=tied)
    if rule == "class-order":
        left = tied[:1]
    else:
        if rule == "total-distance":
            distances = total_distances(work, spec, tied, taken)
        else:
            distances = {
                label: next(row.distance for row in taken if row.outcome == label) for label in tied
            }
        left = leaders(distances, smallest=not work.errs(mistakes.LARGEST_DISTANCE))
        work.note(distances=distances)
    work.note(left=left)
    return left


def _unsettled(work: Work, spec: KnnSpec, tied: list[str], taken: list[Row] | None) -> list[str]:
    untried = [rule for rule in _RULES if rule not in (spec.vote_ties or ())]
    rules = {
        rule: _RULES[rule] for rule in untried if (spec.classes if rule == "class-order" else taken)
    }
    favors = {f"favor {label}": f"a tie goes to {label}" for label in tied}
    rule = work.tie_rule("vote_ties", None, rules or favors, list(favors) if rules else ())
    if rule in rules:
        return _apply(work, spec, rule, tied, taken or [])
    left = [label for label in tied if rule == f"favor {label}"] or tied[:1]
    work.step("settle_vote_tie", rule="favor", among=tied, left=left)
    return left
