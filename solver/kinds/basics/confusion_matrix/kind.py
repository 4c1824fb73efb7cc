"""The kind's values, and its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind
from .solve import solve
from .spec import CELLS, SYMBOLS, ConfusionSpec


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
                SYMBOLS,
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
        | dict(zip(CELLS, cells, strict=True))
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
            for name in SYMBOLS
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
