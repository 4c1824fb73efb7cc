"""The kind, with its values and its second route."""

from typing import Any

lazy import numpy as np

from ....solving import About, Kind
from .._least_squares_floats import Floats, array, matching, regress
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
