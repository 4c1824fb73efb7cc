"""Random confusion matrices."""

from ....randomness import Draw
from ....solving.kind import Data
from .kind import KIND
from .spec import CELLS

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
    return {"story": draw.choice(_STORIES), **dict(zip(CELLS, counts, strict=True))}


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
