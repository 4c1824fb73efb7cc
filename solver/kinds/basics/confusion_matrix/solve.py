"""Completing the table, its rates and its expected cost."""

from ....errors import FieldError
from ....formulas import Formula, Quantity, Term, greatest, least
from ....numbers import Number
from ....solving import Mistake, Rule, Work, deduce
from .mistakes import (
    COMPLEMENT,
    MEAN_OF_RATES,
    MISSED_ROW,
    NO_DOUBLING,
    ONE_CELL,
    OTHER_CLASS,
    OVER_ALL,
    PER_ERROR,
    SWAPPED_COSTS,
)
from .roc import area_under_curve
from .spec import CELLS, MARGINS, SYMBOLS, ConfusionSpec, Costs

_SUMS = (
    ("actual_positive", "true_positive", "false_negative"),
    ("actual_negative", "false_positive", "true_negative"),
    ("predicted_positive", "true_positive", "false_positive"),
    ("predicted_negative", "false_negative", "true_negative"),
    ("total", "actual_positive", "actual_negative"),
    ("total", "predicted_positive", "predicted_negative"),
)
_COMPLEMENTS = {
    "sensitivity": ("false_negative", "actual_positive"),
    "specificity": ("false_positive", "actual_negative"),
    "false_positive_rate": ("true_negative", "actual_negative"),
    "false_negative_rate": ("true_positive", "actual_positive"),
    "precision": ("false_positive", "predicted_positive"),
    "negative_predictive_value": ("false_negative", "predicted_negative"),
}
_RULES = [
    rule
    for whole, first, second in _SUMS
    for rule in (
        Rule(whole, SYMBOLS[whole], lambda a, b: a + b, step="complete", given=(first, second)),
        Rule(first, SYMBOLS[first], lambda a, b: a - b, step="complete", given=(whole, second)),
        Rule(second, SYMBOLS[second], lambda a, b: a - b, step="complete", given=(whole, first)),
    )
]


def solve(work: Work, spec: ConfusionSpec) -> None:
    known = _complete_table(work, spec)
    tp, fp, fn, tn = (known[name] for name in CELLS)
    n, actual, others, flagged, passed = (known[name] for name in MARGINS)
    work.asks("accuracy", "sensitivity", "specificity", "precision")

    def rate(
        name: str,
        symbol: str,
        top: Formula,
        bottom: Formula,
        empty: str,
        mistakes: dict[Mistake, Term],
    ) -> None:
        work.step(name)
        formula = top / bottom
        if bottom.evaluate():
            work.derive(name, rf"\text{{{symbol}}}", formula, mistakes | {COMPLEMENT: 1 - formula})
        else:
            work.undefined(name, empty)

    no_positives, no_negatives = "no case is truly positive", "no case is truly negative"
    balanced = (tp / actual + tn / others) / 2
    rate("accuracy", "accuracy", tp + tn, n, "", {MEAN_OF_RATES: balanced, ONE_CELL: tn / n})
    rate(
        "error_rate", "error rate", fp + fn, n, "", {MEAN_OF_RATES: 1 - balanced, ONE_CELL: fp / n}
    )
    rate(
        "sensitivity",
        "sensitivity",
        tp,
        tp + fn,
        no_positives,
        {MISSED_ROW: tp / flagged, OVER_ALL: tp / n, OTHER_CLASS: tn / others},
    )
    rate(
        "specificity",
        "specificity",
        tn,
        tn + fp,
        no_negatives,
        {MISSED_ROW: tn / passed, OVER_ALL: tn / n, OTHER_CLASS: tp / actual},
    )
    rate(
        "false_positive_rate",
        "FPR",
        fp,
        fp + tn,
        no_negatives,
        {MISSED_ROW: fp / flagged, OVER_ALL: fp / n, OTHER_CLASS: fn / actual},
    )
    rate(
        "false_negative_rate",
        "FNR",
        fn,
        fn + tp,
        no_positives,
        {MISSED_ROW: fn / passed, OVER_ALL: fn / n, OTHER_CLASS: fp / others},
    )
    rate(
        "precision",
        "precision",
        tp,
        tp + fp,
        "no case is predicted positive",
        {MISSED_ROW: tp / actual, OVER_ALL: tp / n, OTHER_CLASS: tn / passed},
    )
    rate(
        "negative_predictive_value",
        "NPV",
        tn,
        tn + fn,
        "no case is predicted negative",
        {MISSED_ROW: tn / others, OVER_ALL: tn / n, OTHER_CLASS: tp / flagged},
    )
    f1_mistakes: dict[Mistake, Term] = {
        MEAN_OF_RATES: (tp / actual + tp / flagged) / 2,
        NO_DOUBLING: tp / (actual + flagged),
        OTHER_CLASS: 2 * tn / (others + passed),
    }
    rate(
        "f1",
        "F1",
        2 * tp,
        2 * tp + fp + fn,
        "no case is positive, truly or as predicted",
        f1_mistakes,
    )

    work.step("baseline", is_rare=actual.value < others.value)
    work.derive(
        "baseline_accuracy",
        r"\text{baseline}",
        greatest([actual, others]) / n,
        {
            COMPLEMENT: 1 - greatest([actual, others]) / n,
            MISSED_ROW: greatest([flagged, passed]) / n,
            ONE_CELL: greatest([tp, tn]) / n,
            MEAN_OF_RATES: Number(1) / 2,
        },
    )
    if spec.costs:
        _expected_cost(work, spec.costs, fp, fn, n)
    if spec.scores:
        area_under_curve(work, spec.scores, (tp + tn) / n, balanced)
    _check(work, known)


def _complete_table(work: Work, spec: ConfusionSpec) -> dict[str, Quantity]:
    known = {
        name: work.given(SYMBOLS[name], getattr(spec, name), name)
        for name in spec.given_fields(*SYMBOLS)
    }
    if spec.scores and spec.threshold is not None:
        work.step("classify")
        hits, alarms = (
            sum(x >= spec.threshold for x in own)
            for own in (spec.scores.positive, spec.scores.negative)
        )
        counts = (
            hits,
            alarms,
            len(spec.scores.positive) - hits,
            len(spec.scores.negative) - alarms,
        )
        known = {
            name: work.record(name, CELLS[name], count)
            for name, count in zip(CELLS, counts, strict=True)
        }
    deduce(work, known, _RULES)
    if missing := [name for name in CELLS if name not in known]:
        raise FieldError(missing[0], "The counts so far do not fix the table. Add this one.")
    if negative := [name for name in CELLS if known[name].value < 0]:
        raise FieldError((), f"These counts make {negative[0]} negative. Check them.")
    if not known["total"].value:
        raise FieldError((), "The table has no cases. Give a count above 0.")
    return known


def _expected_cost(work: Work, costs: Costs, fp: Quantity, fn: Quantity, n: Quantity) -> None:
    alarm, miss = (
        work.given("C_{FP}", costs.false_positive),
        work.given("C_{FN}", costs.false_negative),
    )
    work.step("expected_cost")
    spent = work.derive(
        "total_cost",
        "C",
        alarm * fp + miss * fn,
        {SWAPPED_COSTS: miss * fp + alarm * fn, ONE_CELL: miss * fn},
    )
    work.derive("expected_cost", r"\bar C", spent / n, {PER_ERROR: spent / (fp + fn)})


def _check(work: Work, known: dict[str, Quantity]) -> None:
    rates, n = work.quantities, known["total"]
    if "sensitivity" in rates and "specificity" in rates:
        work.check(
            "weighted_rates",
            "accuracy",
            "error_rate",
            "sensitivity",
            "specificity",
        )
        blend = (
            known["actual_positive"] * rates["sensitivity"]
            + known["actual_negative"] * rates["specificity"]
        ) / n
        work.agree(work.derive(None, None, blend), rates["accuracy"])
    else:
        work.check("complements", "accuracy", "error_rate")
        work.agree(rates["accuracy"], 1 - rates["error_rate"])
    for name, (hits, whole) in _COMPLEMENTS.items():
        if name in rates:
            work.check("complement", name, rate=rates[name])
            work.steps[-1].optional = True
            work.agree(work.derive(None, None, 1 - known[hits] / known[whole]), rates[name])
    work.check("minority_missed", "baseline_accuracy")
    work.steps[-1].optional = True
    minority = least([known["actual_positive"], known["actual_negative"]])
    work.agree(work.derive(None, None, 1 - minority / n), rates["baseline_accuracy"])
    if "precision" in rates and known["true_positive"].value:
        work.check("harmonic_mean", "f1")
        work.agree(
            work.derive(None, None, 2 / (1 / rates["precision"] + 1 / rates["sensitivity"])),
            rates["f1"],
        )
    if "expected_cost" in rates:
        costs = work.spec.costs
        work.check("cost_by_share", "expected_cost", "total_cost")
        shares = [
            work.given(None, getattr(costs, name)) * (known[name] / n)
            for name in ("false_positive", "false_negative")
        ]
        work.agree(work.derive(None, None, shares[0] + shares[1]), rates["expected_cost"])
