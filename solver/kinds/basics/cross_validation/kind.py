"""The cross-validation kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .solve import solve
from .spec import CrossValidationSpec


def second_route(spec: CrossValidationSpec) -> dict[str, Any]:
    if spec.rows:
        folds = spec.folds or spec.rows
        fits = np.prod([folds, spec.candidates, spec.repeats], dtype=float)
        return {
            "fits": fits,
            "held_out_rows": spec.rows / folds,
            "training_rows": spec.rows * (1 - 1 / folds),
        }
    if spec.residuals:
        deleted = np.array(spec.residuals, float) / (1 - np.array(spec.leverages, float))
        return {"press": deleted @ deleted, "estimate": deleted.var() + deleted.mean() ** 2}
    weights = np.array(spec.sizes, float) if spec.average == "by-row" else None
    table = np.array(list(spec.models.values()) if spec.models else [spec.fold_errors or []], float)
    if spec.actual:
        squares = (np.array(spec.actual, float) - np.array(spec.predicted, float)) ** 2
        table = np.array([[squares[rows].mean() for rows in spec.rows_by_fold.values()]])
    if spec.estimate is not None:
        at_zero, at_one = (np.average([*table[0], x], weights=weights) for x in (0, 1))
        return {"missing_error": (float(spec.estimate) - at_zero) / (at_one - at_zero)}
    means = np.average(table, axis=1, weights=weights)
    best = np.flatnonzero(np.isclose(means, means.min()))[-int(spec.model_ties == "last")]
    error = table[best].std(ddof=1) / table.shape[1] ** 0.5
    chosen = best if spec.rule == "minimum" else np.argmax(means <= means[best] + error + 1e-12)
    found = {"estimate": means[0], "least_error": means[best], "standard_error": error}
    found |= {f"estimate.{name}": x for name, x in zip(spec.models or (), means, strict=False)}
    return found | {
        "threshold": means[best] + error,
        "best_model": list(spec.models or [""])[chosen],
    }


KIND = Kind(
    name="cross-validation",
    title="Cross-validation",
    spec=CrossValidationSpec,
    solve=solve,
    second_route=second_route,
    conventions={
        "average": ("by-fold", "by-row"),
        "rule": ("minimum", "one-standard-error"),
        "model_ties": ("first", "last"),
    },
    values={
        "fold_error.*": About("the mean squared error of fold {}", 0),
        "estimate": About("the cross-validation estimate of the test error", 0),
        "estimate.*": About("the cross-validation error of {}", 0),
        "standard_error": About("the standard error of the cross-validation estimate", 0),
        "missing_error": About("the error of the last fold", 0),
        "deleted_residual.*": About("the error in predicting row {} from the other rows"),
        "press": About("the predicted residual sum of squares (PRESS)", 0),
        "least_error": About("the smallest cross-validation error", 0),
        "threshold": About("the largest error that the rule allows", 0),
        "best_model": About("the model that is chosen"),
        "fits": About("the number of fits that the cross-validation needs", 1, whole=True),
        "held_out_rows": About("the mean number of rows held out of a fit", 0),
        "training_rows": About("the mean number of rows that a fit is trained on", 0),
    },
)

_TARGETS = (
    "the cost of auto claims",
    "health plan members' annual spending",
    "the loss on defaulted loans",
    "the days that injured workers are away",
    "crop yields",
    "the cost of roof repairs",
)


def _story(draw: Draw, what: str = "a model") -> Data:
    return {
        "story": f"An actuary uses cross-validation to judge {what} of {draw.choice(_TARGETS)}.",
        "decimals": 2,
    }


def _models(draw: Draw) -> Data:
    level, count = draw.integer(15, 40), draw.integer(3, 4)
    shifts = draw.shuffled([0, draw.integer(1, 2), draw.integer(2, 7)])
    folds = [level + draw.integer(-5, 5) for _ in range(count)]
    models = {
        name: [fold + shift + draw.integer(-2, 2) for fold in folds]
        for name, shift in zip(("Linear", "Quadratic", "Cubic"), shifts, strict=True)
    }
    return _story(draw, "three models") | {"models": models}


@KIND.shape("easy")
def counting_fits(draw: Draw) -> Data:
    folds = draw.choice((4, 5, 8, 10))
    data = {
        "rows": folds * draw.integer(4, 40) * 5,
        "folds": folds,
        "candidates": draw.integer(2, 12),
    }
    data |= {"repeats": draw.integer(1, 5)}
    return _story(draw, "several models") | data | {"ask": ["training_rows", "fits"]}


@KIND.shape("easy")
def from_fold_errors(draw: Draw) -> Data:
    errors = [draw.number(8, 40, "0.5") for _ in range(draw.integer(3, 5))]
    data = {"fold_errors": errors, "fold_sizes": [draw.integer(2, 8) * 5 for _ in errors]}
    return _story(draw) | data | {"average": draw.choice(("by-fold", "by-row")), "ask": "estimate"}


@KIND.shape("medium")
def from_held_out_fits(draw: Draw) -> Data:
    actual = [draw.integer(10, 40) for _ in range(6)]
    data = {"actual": actual, "predicted": [y + draw.integer(-7, 7) for y in actual]}
    folds = draw.integer(2, 3)
    return (
        _story(draw)
        | data
        | {"fold": [row * folds // 6 + 1 for row in range(6)], "ask": "estimate"}
    )


@KIND.shape("medium")
def least_error(draw: Draw) -> Data:
    return _models(draw) | {"ask": "best_model"}


@KIND.shape("hard")
def from_leverages(draw: Draw) -> Data:
    """A real straight-line fit, so that the residuals and the leverages belong together."""
    x = draw.choice(
        ((-2, -1, 0, 1, 2), (-3, -1, 1, 3), (-1, -1, 0, 1, 1), (-3, -1, 0, 1, 3), (-2, -1, 1, 2))
    )
    n, squares, y = len(x), sum(a * a for a in x), [draw.integer(0, 12) for _ in x]
    slope, mean = (
        Number(sum(a * b for a, b in zip(x, y, strict=True))) / squares,
        Number(sum(y)) / n,
    )
    rows = draw.shuffled(
        [
            (b - mean - slope * a, Number(a * a) / squares + Number(1) / n)
            for a, b in zip(x, y, strict=True)
        ]
    )
    draw.require(all(e for e, _ in rows))
    residuals, leverages = ([rounded(x, 2) for x in column] for column in zip(*rows, strict=True))
    data = {"residuals": residuals, "leverages": leverages}
    return _story(draw, "a linear model") | data | {"ask": ["press", "estimate"]}


@KIND.shape("hard")
def one_standard_error(draw: Draw) -> Data:
    data = _models(draw)
    folds = list(data["models"].values())
    totals, count = list(map(sum, folds)), len(folds[0])
    best = totals.index(min(totals))
    draw.require(best)
    # A gap in totals is within the rule if its square is at most this, over count − 1.
    spread = count * sum(x * x for x in folds[best]) - totals[best] ** 2
    is_simpler = (min(totals[:best]) - totals[best]) ** 2 * (count - 1) <= spread
    draw.require(is_simpler == draw.aim(60))
    return data | {"rule": "one-standard-error", "ask": ["least_error", "best_model"]}
