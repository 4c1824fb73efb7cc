"""The rates of a two-class confusion matrix, from its cells, its margins or scored cases."""

import functools
from typing import Annotated, Any, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...document import Figure
from ...document.plot import STAR, Plot
from ...errors import FieldError
from ...formulas import Formula, Quantity, Term, greatest, least
from ...numbers import Number
from ...randomness import Draw
from ...solving import About, Kind, Mistake, Rule, Work, deduce
from ...solving.kind import Data
from ...specs import Count, Model, NonNegative, Num, Numbers, Spec

MISSED_ROW = Mistake(
    "wrong-margin",
    "The count is divided by the predicted total in place of the actual one, or the reverse.",
)
OVER_ALL = Mistake("over-all-cases", "The count is divided by all the cases, not by its own class.")
COMPLEMENT = Mistake("complement", "The complement of the rate is given.")
OTHER_CLASS = Mistake("other-class", "The rate is worked out for the other class.")
MEAN_OF_RATES = Mistake("mean-of-rates", "The two rates are simply averaged.")
ONE_CELL = Mistake("one-cell", "Only one of the two cells is counted.")
NO_DOUBLING = Mistake("no-doubling", "The factor 2 is left out of the harmonic mean.")
SWAPPED_COSTS = Mistake("swapped-costs", "The costs of the two kinds of error are swapped.")
PER_ERROR = Mistake("per-error", "The cost is averaged over the errors, not over all the cases.")
ONE_THRESHOLD = Mistake(
    "one-threshold", "One threshold's accuracy is given, but the area uses every threshold."
)
TIES_IGNORED = Mistake("ties-ignored", "Pairs with equal scores count as 0, not as one half.")

_CELLS = {
    "true_positive": "TP",
    "false_positive": "FP",
    "false_negative": "FN",
    "true_negative": "TN",
}
_MARGINS = {
    "total": "n",
    "actual_positive": "P",
    "actual_negative": "N",
    "predicted_positive": r"\hat P",
    "predicted_negative": r"\hat N",
}
_SYMBOLS = _CELLS | _MARGINS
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
        Rule(whole, _SYMBOLS[whole], lambda a, b: a + b, step="complete", given=(first, second)),
        Rule(first, _SYMBOLS[first], lambda a, b: a - b, step="complete", given=(whole, second)),
        Rule(second, _SYMBOLS[second], lambda a, b: a - b, step="complete", given=(whole, first)),
    )
]


class Costs(Model):
    false_positive: NonNegative
    """The cost of one false positive."""
    false_negative: NonNegative
    """The cost of one false negative."""


class Scores(Model):
    positive: Annotated[Numbers, Field(max_length=200)]
    """The scores of the cases that are truly positive."""
    negative: Annotated[Numbers, Field(max_length=200)]
    """The scores of the cases that are truly negative."""


class ConfusionSpec(Spec):
    true_positive: Count | None = None
    """Positive cases that are predicted positive. Any counts that fix the table will do."""
    false_positive: Count | None = None
    """Negative cases that are predicted positive."""
    false_negative: Count | None = None
    """Positive cases that are predicted negative."""
    true_negative: Count | None = None
    """Negative cases that are predicted negative."""
    total: Count | None = None
    """The number of cases."""
    actual_positive: Count | None = None
    """The number that are truly positive."""
    actual_negative: Count | None = None
    """The number that are truly negative."""
    predicted_positive: Count | None = None
    """The number that are predicted positive."""
    predicted_negative: Count | None = None
    """The number that are predicted negative."""
    scores: Scores | None = None
    """Instead of counts: `{positive: [...], negative: [...]}`, the scores by true class."""
    threshold: Num | None = None
    """With scores: a case is predicted positive if its score is this or more."""
    costs: Costs | None = None
    """`{false_positive: 1, false_negative: 4}`, for the expected cost."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.scores:
            self.forbids(*_SYMBOLS, because="with scores")
            self.needs("threshold", because="with scores")
        else:
            self.forbids("threshold", because="without scores")
        return self


def solve(work: Work, spec: ConfusionSpec) -> None:
    known = _complete_table(work, spec)
    tp, fp, fn, tn = (known[name] for name in _CELLS)
    n, actual, others, flagged, passed = (known[name] for name in _MARGINS)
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
        _area_under_curve(work, spec.scores, (tp + tn) / n, balanced)
    _check(work, known)


def _complete_table(work: Work, spec: ConfusionSpec) -> dict[str, Quantity]:
    known = {
        name: work.given(_SYMBOLS[name], getattr(spec, name), name)
        for name in spec.given_fields(*_SYMBOLS)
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
            name: work.record(name, _CELLS[name], count)
            for name, count in zip(_CELLS, counts, strict=True)
        }
    deduce(work, known, _RULES)
    if missing := [name for name in _CELLS if name not in known]:
        raise FieldError(missing[0], "The counts so far do not fix the table. Add this one.")
    if negative := [name for name in _CELLS if known[name].value < 0]:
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


def _area_under_curve(work: Work, scores: Scores, accuracy: Term, balanced: Term) -> None:
    orders = [high.compare(low) for high in scores.positive for low in scores.negative]
    work.step(
        "auc",
        picture=functools.partial(
            _roc_curve, scores, work.values["false_positive_rate"], work.values["sensitivity"]
        ),
    )
    higher, equal = work.record(None, "H", orders.count(1)), work.record(None, "E", orders.count(0))
    pairs = work.given("P", len(scores.positive)) * work.given("N", len(scores.negative))
    area = (higher + equal / 2) / pairs
    work.note(higher=higher, equal=equal)
    mistakes = {
        TIES_IGNORED: higher / pairs,
        COMPLEMENT: 1 - area,
        ONE_THRESHOLD: accuracy,
        MEAN_OF_RATES: balanced,
    }
    auc = work.derive("auc", "AUC", area, mistakes)

    work.check("rank_sum", "auc")
    everyone = [*scores.positive, *scores.negative]
    ranks = sum(
        (
            Number(sum(x < own for x in everyone) + sum(x <= own for x in everyone) + 1) / 2
            for own in scores.positive
        ),
        Number(0),
    )
    count = work.given("P", len(scores.positive))
    work.agree(
        work.derive(None, None, (work.given("R", ranks) - count * (count + 1) / 2) / pairs), auc
    )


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
        work.check("harmonic_mean", "f1", "precision")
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


def _roc_curve(scores: Scores, *operating_point: Any) -> Figure:
    def share(own: list[Number], bar: Number) -> float:
        return sum(score >= bar for score in own) / len(own)

    bars = sorted({*scores.positive, *scores.negative}, reverse=True)
    plot = Plot((0, 1), (0, 1), 110, 110)
    plot.lines([(0, 0), (1, 1)], stroke="muted", dashed=True)
    plot.lines(
        [(0, 0), *((share(scores.negative, bar), share(scores.positive, bar)) for bar in bars)],
        width=1.2,
    )
    plot.points([operating_point], STAR, "the given threshold")
    ticks = [(0.0, "0"), (0.5, "0.5"), (1.0, "1")]
    plot.x_axis("false positive rate", ticks)
    plot.y_axis("sensitivity", ticks)
    return plot.figure("The ROC curve, which climbs from (0, 0) to (1, 1) as the threshold falls.")


def second_route(spec: ConfusionSpec) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if spec.scores:
        positive, negative = (
            np.array([float(x) for x in own])
            for own in (spec.scores.positive, spec.scores.negative)
        )
        bars = np.array(
            [float(spec.threshold or 0), np.inf, *np.unique([*positive, *negative])[::-1]]
        )
        hits, alarms = ((own[:, None] >= bars).sum(axis=0) for own in (positive, negative))
        cells = np.array(
            [hits[0], alarms[0], len(positive) - hits[0], len(negative) - alarms[0]], float
        )
        found["auc"] = np.trapezoid(hits[1:] / len(positive), alarms[1:] / len(negative))
    else:
        masks = dict(
            zip(
                _SYMBOLS,
                ("1000", "0100", "0010", "0001", "1111", "1010", "0101", "1100", "0011"),
                strict=True,
            )
        )
        given = spec.given_fields(*masks)
        cells = np.linalg.lstsq(
            [list(map(float, masks[x])) for x in given], [getattr(spec, x) for x in given]
        )[0].round()
    table = cells.reshape(2, 2) / cells.sum()
    with np.errstate(all="ignore"):
        by_truth, by_prediction = (
            table / table.sum(axis=0),
            table / table.sum(axis=1, keepdims=True),
        )
        found["f1"] = table[0, 0] / np.mean([table[0].sum(), table[:, 0].sum()])
    found |= dict(
        zip(
            ("sensitivity", "false_positive_rate", "false_negative_rate", "specificity"),
            by_truth.flat,
            strict=True,
        )
    )
    found |= dict(
        zip(("precision", "negative_predictive_value"), by_prediction.diagonal(), strict=True)
    )
    if spec.costs:
        found["expected_cost"] = table[0, 1] * float(spec.costs.false_positive) + table[
            1, 0
        ] * float(spec.costs.false_negative)
        found["total_cost"] = found["expected_cost"] * cells.sum()
    return (
        found
        | dict(zip(_CELLS, cells, strict=True))
        | {
            "accuracy": table.trace(),
            "error_rate": 1 - table.trace(),
            "baseline_accuracy": table.sum(axis=0).max(),
        }
    )


KIND = Kind(
    name="confusion-matrix",
    title="The confusion matrix",
    spec=ConfusionSpec,
    solve=solve,
    second_route=second_route,
    values={
        **{
            name: About(f"the number of {name.replace('_', ' ')}s", 0, whole=True)
            for name in _SYMBOLS
        },
        "total": About("the number of cases", 0, whole=True),
        "accuracy": About("the accuracy", 0, 1),
        "error_rate": About("the error rate", 0, 1),
        "sensitivity": About("the sensitivity", 0, 1),
        "specificity": About("the specificity", 0, 1),
        "false_positive_rate": About("the false positive rate", 0, 1),
        "false_negative_rate": About("the false negative rate", 0, 1),
        "precision": About("the precision", 0, 1),
        "negative_predictive_value": About("the negative predictive value", 0, 1),
        "f1": About("the F1 score", 0, 1),
        "baseline_accuracy": About("the accuracy of always predicting the majority class", 0, 1),
        "total_cost": About("the total cost of the errors", 0),
        "expected_cost": About("the expected cost per case", 0),
        "auc": About("the area under the ROC curve", 0, 1),
    },
)

_STORIES = (
    "An insurer tests a model that flags claims as fraudulent, the positive class.",
    "A life insurer tests a model that predicts lapses. A lapse is the positive class.",
    "A lender tests a model that predicts defaults. A default is the positive class.",
    "A health plan tests a model that predicts readmissions. A readmission is the positive class.",
    "A claims department tests a model that predicts lawsuits. A lawsuit is the positive class.",
)


def _cells(draw: Draw) -> Data:
    total = draw.choice((100, 200, 250, 400, 500, 1000))
    actual = total * draw.integer(8, 40) // 100
    hits, alarms = (
        actual * draw.integer(35, 90) // 100,
        (total - actual) * draw.integer(4, 30) // 100,
    )
    counts = (hits, alarms, actual - hits, total - actual - alarms)
    draw.require(len(set(counts)) == len(counts) and all(counts))
    return {"story": draw.choice(_STORIES), **dict(zip(_CELLS, counts, strict=True))}


@KIND.shape("easy")
def rate_from_cells(draw: Draw) -> Data:
    return _cells(draw) | {
        "ask": [
            "accuracy",
            draw.choice(("sensitivity", "specificity", "precision", "false_positive_rate")),
        ]
    }


@KIND.shape("easy")
def majority_baseline(draw: Draw) -> Data:
    return _cells(draw) | {"ask": ["accuracy", "baseline_accuracy"]}


@KIND.shape("medium")
def rate_from_margins(draw: Draw) -> Data:
    story, tp, fp, fn, tn = _cells(draw).values()
    counts = {
        "total": tp + fp + fn + tn,
        "actual_positive": tp + fn,
        "predicted_positive": tp + fp,
        "true_positive": tp,
    }
    return {
        "story": story,
        **counts,
        "ask": ["sensitivity", draw.choice(("specificity", "error_rate", "f1"))],
    }


@KIND.shape("medium")
def expected_cost(draw: Draw) -> Data:
    costs = {"false_positive": draw.integer(1, 8) * 10, "false_negative": draw.integer(2, 12) * 50}
    return _cells(draw) | {"costs": costs, "decimals": 2, "ask": ["total_cost", "expected_cost"]}


@KIND.shape("hard")
def area_under_curve(draw: Draw) -> Data:
    positive = sorted(draw.number("0.30", "0.95", "0.05") for _ in range(draw.integer(3, 5)))
    negative = sorted(draw.number("0.05", "0.75", "0.05") for _ in range(draw.integer(4, 6)))
    draw.require(positive[0] < negative[-1] and bool({*positive} & {*negative}) == draw.aim())
    data = {
        "scores": {"positive": positive, "negative": negative},
        "threshold": draw.number("0.40", "0.60", "0.10"),
    }
    return {"story": draw.choice(_STORIES), **data, "ask": ["sensitivity", "auc"]}
