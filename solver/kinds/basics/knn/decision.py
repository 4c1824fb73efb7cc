"""Deciding by costs, a given threshold or a loss matrix."""

import functools
from fractions import Fraction

from ....formulas import Quantity, Term, symbol, total
from ....solving import Mistake, Work
from . import mistakes
from .estimate import Estimate, class_symbol
from .spec import Costs, KnnSpec
from .vote import leaders, predict
lazy from . import figures


def by_threshold(work: Work, spec: KnnSpec, estimate: Estimate, raw: Estimate) -> None:
    roles = spec.roles
    positive, negative = roles.positive or "", roles.negative or ""
    p = estimate.by_class[positive]
    if spec.costs:
        threshold, false_positive, false_negative = _cost_threshold(work, spec.costs)
    else:
        threshold = work.given("t", spec.threshold or 0, "threshold")
    work.step("decide", p=p, raw=raw.by_class[positive] if raw is not estimate else None)
    order = p.value.compare(
        Fraction(1, 2) if work.errs(mistakes.MAJORITY_VOTE) else threshold.value
    )
    work.note(
        order=order,
        picture=functools.partial(
            figures.threshold_line, spec, p, threshold, raw.by_class[positive]
        ),
    )
    tied = [positive, negative] if not order else [positive if order > 0 else negative]
    predict(work, spec, estimate, _settled(work, spec, tied))
    if not work.wants("loss"):
        return
    if not spec.costs:
        work.check("other_side", "prediction", "probability")
        rest, rest_bar = (work.derive(None, None, 1 - x) for x in (p, threshold))
        work.note(rest=rest, rest_bar=rest_bar)
        work.confirm(rest_bar.value.compare(rest.value) == order)
        return
    about = ("prediction", "threshold", "probability", f"loss.{positive}", f"loss.{negative}")
    # The losses check the threshold, unless they are what is asked.
    if is_asked := any("loss." in ask.casefold() for ask in spec.ask or ()):
        work.step("expected_losses", is_asked=True)
    else:
        work.check("expected_losses", *about, is_asked=False)
    when_positive = work.derive(
        f"loss.{positive}",
        "L_+",
        false_positive * (1 - p),
        {mistakes.WRONG_SIDE: false_positive * p},
    )
    when_negative = work.derive(
        f"loss.{negative}",
        "L_-",
        false_negative * p,
        {mistakes.WRONG_SIDE: false_negative * (1 - p)},
    )
    work.note(
        losses=(when_positive, when_negative),
        picture=functools.partial(figures.loss_lines, spec, p, threshold),
    )
    if is_asked:
        work.check("threshold_agrees", *about, p=p, bar=threshold)
        work.steps[-1].used += [threshold, when_positive]
    work.confirm(when_negative.value.compare(when_positive.value) == order)


def _cost_threshold(work: Work, costs: Costs) -> tuple[Quantity, Quantity, Quantity]:
    work.step("cost_threshold")
    values = [costs.false_positive, costs.false_negative]
    if work.errs(mistakes.SWAPPED_COSTS):
        values.reverse()
    false_positive, false_negative = (
        work.given("C_{FP}", values[0]),
        work.given("C_{FN}", values[1]),
    )
    formula = false_positive / (false_positive + false_negative)
    threshold = work.derive(
        "threshold", "t", formula, {mistakes.COST_RATIO: false_positive / false_negative}
    )
    return threshold, false_positive, false_negative


def by_losses(work: Work, spec: KnnSpec, estimate: Estimate, raw: Estimate) -> None:
    matrix, shares = spec.roles.losses, estimate.by_class
    work.step("weigh_losses")
    expected = {}
    for decision, row in matrix.items():
        wrong: dict[Mistake, Term] = {
            mistakes.FREE_WHEN_RIGHT: total([shares[x] * row[x] for x in row if x != decision])
        }
        if set(matrix) == set(shares):
            wrong[mistakes.SWAPPED_COSTS] = total([shares[x] * matrix[x][decision] for x in row])
        terms = [work.given(None, loss) * shares[name] for name, loss in row.items()]
        notation = (
            class_symbol(spec, "L", decision) if decision in shares else symbol("L_#", decision)
        )
        expected[decision] = work.derive(f"loss.{decision}", notation, total(terms), wrong)
    best = leaders(expected, smallest=not work.errs(mistakes.LARGEST_LOSS))
    if work.errs(mistakes.MAJORITY_VOTE):
        best = leaders(shares)[:1]
    uncorrected = {
        x: Quantity(None, total([raw.by_class[c] * row[c] for c in row]).evaluate())
        for x, row in matrix.items()
    }
    work.step(
        "least_loss",
        best=best,
        expected=expected,
        likeliest=leaders(shares),
        uncorrected=leaders(uncorrected, smallest=True) if raw is not estimate else None,
    )
    label = _settled(work, spec, best)
    work.record("least_loss", None, expected.get(label, next(iter(expected.values()))).value)
    label = work.label("prediction", label, evidence="least_loss", options=list(matrix))
    _check_losses(work, spec, shares, expected, label)


def _check_losses(
    work: Work,
    spec: KnnSpec,
    shares: dict[str, Quantity],
    expected: dict[str, Quantity],
    label: str,
) -> None:
    roles, matrix = spec.roles, spec.roles.losses
    about = ("prediction", "least_loss", *(f"loss.{name}" for name in matrix))
    if roles.positive and roles.negative and set(matrix) == set(shares):
        yes, no = roles.positive, roles.negative
        if matrix[yes][no] > matrix[no][no] and matrix[no][yes] > matrix[yes][yes]:
            work.check("regret_threshold", *about, "threshold", p=shares[yes], label=label)
            false_positive = work.derive(
                None, "C_{FP}", work.given(None, matrix[yes][no]) - matrix[no][no]
            )
            false_negative = work.derive(
                None, "C_{FN}", work.given(None, matrix[no][yes]) - matrix[yes][yes]
            )
            threshold = work.derive(
                "threshold", "t", false_positive / (false_positive + false_negative)
            )
            work.confirm(
                shares[yes].value.compare(threshold.value)
                == expected[no].value.compare(expected[yes].value)
            )
            return
    if label in matrix:
        rival = min(
            (name for name in matrix if name != label), key=lambda name: expected[name].value
        )
        work.check("loss_gap", *about, label=label, rival=rival)
        gaps = [
            (work.given(None, matrix[rival][name]) - matrix[label][name]) * p
            for name, p in shares.items()
        ]
        gap = work.derive(None, None, total(gaps))
        work.agree(gap, expected[rival] - expected[label])
        work.confirm(gap.value >= 0)
        work.note(gap=gap)


def _settled(work: Work, spec: KnnSpec, tied: list[str]) -> str:
    """One of the equally good decisions."""
    if len(tied) == 1:
        return tied[0]
    others = [name for name in tied if name != spec.roles.positive]
    by_rule = (
        {"positive": spec.roles.positive, "negative": others[0]} if len(others) < len(tied) else {}
    )
    if len(others) > 1:
        by_rule.pop("negative", None)
    stated = spec.threshold_ties if spec.threshold_ties in by_rule else None
    if stated is None and len(others) > 1:
        by_rule = {
            f"favor {name}": name
            for name in (others if spec.threshold_ties == "negative" else tied)
        }
    rule = work.tie_rule(
        "threshold_ties", stated, {rule: f"a tie goes to {name}" for rule, name in by_rule.items()}
    )
    label = by_rule.get(rule) or tied[0]
    work.step("settle_threshold_tie", label=label)
    return label
