"""The kind, with its second route and its shapes."""

from typing import Any

lazy import numpy as np

from ....numbers import Number, exact_places
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._least_squares_floats import Floats, array, matching, regress
from .._least_squares_stories import (
    SAMPLE_SIZES,
    direction,
    line_data,
    line_story,
    model_story,
    with_whole_mean,
)
from .observation import relations
from .solve import INFLUENTIAL_COUNT, solve
from .spec import InfluenceSpec


def second_route(spec: InfluenceSpec) -> dict[str, Any]:
    """From the fit without the observation, and the update that adds it back."""
    intercept = spec.cooks_divisor == "coefficients"

    def model(
        predictors: Any, error_df: Any, odds: Any, deleted_se: Any, deleted_residual: Any
    ) -> Floats:
        n, residual = predictors + error_df + 1, deleted_residual / (1 + odds)
        leverage, rss = (
            odds / (1 + odds),
            deleted_se**2 * (error_df - 1) + residual * deleted_residual,
        )
        scaled = deleted_residual / (1 + odds) ** 0.5
        found = {
            "n": n,
            "leverage": leverage,
            "residual": residual,
            "rss": rss,
            "mse": rss / error_df,
            "residual_se": (rss / error_df) ** 0.5,
            "standardized_residual": scaled * (error_df / rss) ** 0.5,
            "cooks_distance": leverage
            * deleted_residual**2
            * error_df
            / rss
            / (predictors + intercept),
            "average_leverage": 1 - error_df / n,
        }
        is_external = spec.studentized == "external"
        return found | {
            "studentized_residual": scaled / deleted_se
            if is_external
            else found["standardized_residual"]
        }

    if spec.leverages:
        return _screened(spec, array(spec.leverages), (spec.predictors or 1) + intercept)
    found = _measured(spec)
    targets = spec.relations.targets(spec, *found) | found
    targets = {
        name: x
        for name, x in targets.items()
        if name not in ("x0", "x_mean", "x_sd", "sxx", "fitted")
    }
    return found | matching(
        model, targets, ("predictors", "error_df", "odds", "deleted_se"), ("deleted_residual",)
    )


def _measured(spec: InfluenceSpec) -> Floats:
    """What data, a hat matrix or the predictor's summaries show of the observation."""
    row, found = (spec.row or 1) - 1, {"predictors": 1.0} if spec.has_one_predictor else {}
    weights = array(spec.hat_row) if spec.hat_row else None
    if spec.x:
        basis = np.linalg.qr(np.vander(array(spec.x), 2))[0]
        weights = basis @ basis[row]
        found["sxx"] = array(spec.x).var() * len(spec.x)
        if spec.y:
            found["rss"] = np.square(regress(array(spec.y), array(spec.x))[1]).sum()
    if weights is not None:
        found |= {"n": len(weights), "leverage": weights[row]}
        if spec.y:
            found["fitted"] = weights @ array(spec.y)
            found["residual"] = float(spec.y[row]) - found["fitted"]
    elif spec.other_leverages:
        n = len(spec.other_leverages) + 1
        found |= {
            "n": n,
            "leverage": 1
            - (n - 1 - (spec.predictors or 1) - (1 - array(spec.other_leverages)).sum()),
        }
    elif spec.n and spec.x0 is not None and spec.x_mean is not None and (spec.sxx or spec.x_sd):
        mean, point = float(spec.x_mean), array([1, spec.x0])
        spread = float(spec.sxx or 0) or float(spec.x_sd or 0) ** 2 * (spec.n - 1)
        moments = spec.n * np.outer([1, mean], [1, mean]) + np.diag([0, spread])
        found["leverage"] = point @ np.linalg.solve(moments, point)
    return found


def _screened(spec: InfluenceSpec, leverages: Any, size: int) -> Floats:
    if spec.residuals:
        scaled = array(spec.residuals) / (
            float(spec.residual_se or 0) or float(spec.mse or 0) ** 0.5
        )
    else:
        scaled = array(spec.standardized_residuals or ()) * np.sqrt(1 - leverages)
    distances = leverages * np.square(scaled / (1 - leverages)) / size
    return {f"cooks_distance.{row}": x for row, x in enumerate(distances, 1)} | {
        "largest_distance": distances.max(),
        "influential_count": (distances > float(spec.threshold) + 1e-12).sum(),
    }


KIND = Kind(
    name="influence",
    title="Leverage and influence",
    spec=InfluenceSpec,
    solve=solve,
    second_route=second_route,
    values=relations(external=True, with_intercept=True).values
    | {
        "y_mean": About("the sample mean of the response"),
        "sxy": About("the sum of products of the deviations"),
        "tss": About("the total sum of squares", 0),
        "slope": About("the estimated slope"),
        "intercept": About("the estimated intercept"),
        "fitted": About("the observation's fitted value"),
        "standardized_residual.*": About("the standardized residual of observation {}"),
        "cooks_distance.*": About("Cook's distance for observation {}", 0),
        "largest_distance": About("the largest Cook's distance", 0),
        "influential_count": INFLUENTIAL_COUNT,
    },
    conventions={
        "studentized": ("external", "internal"),
        "cooks_divisor": ("coefficients", "predictors"),
    },
    vary=lambda draw, spec, data: spec.relations.vary(draw, spec, data),
)


def _observation(draw: Draw) -> Data:
    s = draw.number("2", "12", "0.5")
    return {
        "story": model_story(draw),
        "n": draw.choice(SAMPLE_SIZES),
        "predictors": draw.integer(2, 4),
        "leverage": draw.number("0.20", "0.60", "0.02"),
        "residual": rounded(s * draw.number("0.7", "1.7", "0.1") * direction(draw), 1),
        "residual_se": s,
        "decimals": 3,
    }


@KIND.shape("easy")
def leverage_from_values(draw: Draw) -> Data:
    x = with_whole_mean(sorted(draw.sample(range(1, 16), draw.integer(5, 6))))
    row = draw.choice((1, 2, len(x) - 1, len(x)))
    return {
        "story": line_story(draw),
        "x": x,
        "row": row,
        "decimals": 3,
        "ask": ["sxx", "leverage"],
    }


@KIND.shape("easy")
def cooks_distance(draw: Draw) -> Data:
    return _observation(draw) | {"ask": ["standardized_residual", "cooks_distance"]}


@KIND.shape("medium")
def from_a_hat_row(draw: Draw) -> Data:
    data, row = line_data(draw, 5), draw.integer(0, 4)
    across = [value - sum(data["x"]) // 5 for value in data["x"]]
    spread = sum(value * value for value in across)
    weights = [Number(across[row] * value) / spread + Number(1) / 5 for value in across]
    draw.require(across[row] and all(exact_places(weight, 3) is not None for weight in weights))
    del data["x"]
    ask = ["fitted", draw.choice(("residual", "deleted_residual"))]
    return data | {"hat_row": weights, "row": row + 1, "decimals": 3, "ask": ask}


@KIND.shape("medium")
def influential_observations(draw: Draw) -> Data:
    count = draw.integer(5, 6)
    leverages = [draw.number("0.15", "0.75", "0.01") for _ in range(count)]
    residuals = [
        rounded(draw.number("0.8", "3.0", "0.1") * draw.choice((1, -1)), 1) for _ in range(count)
    ]
    predictors = draw.integer(3, 4)
    draw.require(sum(leverages, Number(1)) < predictors + 1)
    return {
        "story": f"{model_story(draw)} Some observations are picked out for review.",
        "predictors": predictors,
        "leverages": leverages,
        "standardized_residuals": residuals,
        "threshold": draw.choice(("0.25", "0.5", "1")),
        "decimals": 3,
        "ask": ["largest_distance", "influential_count"],
    }


@KIND.shape("hard")
def studentized_residual(draw: Draw) -> Data:
    return _observation(draw) | {"ask": ["deleted_se", "studentized_residual"]}


@KIND.shape("hard")
def cooks_distance_from_data(draw: Draw) -> Data:
    ask = ["leverage", "standardized_residual", "cooks_distance"]
    return line_data(draw, 5) | {"row": draw.choice((1, 5)), "decimals": 3, "ask": ask}


@KIND.shape("hard")
def leverage_from_distance(draw: Draw) -> Data:
    return {
        "story": model_story(draw),
        "predictors": draw.integer(1, 4),
        "standardized_residual": rounded(draw.number("1.4", "2.8", "0.1") * direction(draw), 1),
        "cooks_distance": draw.number("0.15", "0.95", "0.05"),
        "decimals": 3,
        "ask": "leverage",
    }
