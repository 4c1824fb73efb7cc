"""The kind, with its values and its second route."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind, Work
from ....solving.kind import Data
from .._least_squares_floats import Floats, array, matching, regress
from .._least_squares_matrices import dot
from .._least_squares_stories import direction
from .._testing import TEST_VALUES
from .._testing_floats import chi_square_tail, estimates
from .partial import RELATIONS, solve_partial
from .spec import ResidualChecksSpec
from .variance import solve_variance


def solve(work: Work, spec: ResidualChecksSpec) -> None:
    (solve_partial if spec.is_partial else solve_variance)(work, spec)


def second_route(spec: ResidualChecksSpec) -> dict[str, Any]:
    return _partial_route(spec) if spec.is_partial else _variance_route(spec)


def _partial_route(spec: ResidualChecksSpec) -> Floats:
    def model(predictors: Any, error_df: Any, standard_error: Any, t: Any) -> Floats:
        angle = np.arctan(t / error_df**0.5)
        return {
            "n": predictors + error_df + 1,
            "estimate": t * standard_error,
            "partial_correlation": np.sin(angle),
        }

    found: Floats = {}
    if spec.correlations:
        yx, yz, xz = (float(value) for _, value in spec.correlations)
        precision = np.linalg.pinv([[1, yx, yz], [yx, 1, xz], [yz, xz, 1]])
        found = {
            "predictors": 2,
            "partial_correlation": -precision[0, 1] / (precision[0, 0] * precision[1, 1]) ** 0.5,
        }
    elif spec.y_residuals and spec.x_residuals:
        u, w = array(spec.y_residuals), array(spec.x_residuals)
        cosine = (u / np.linalg.norm(u)) @ (w / np.linalg.norm(w))
        found = {
            "n": len(u),
            "partial_correlation": cosine,
            "estimate": np.linalg.lstsq(w[:, None], u)[0][0],
        }
    targets = RELATIONS.targets(spec, *found) | found
    return found | matching(model, targets, ("predictors", "error_df", "standard_error"), ("t",))


def _variance_route(spec: ResidualChecksSpec) -> Floats:
    n = len(spec.residuals) if spec.residuals else spec.n or 0
    rss, raw, share = (
        float(spec.rss or 0),
        float(spec.squares_ss or 0),
        float(spec.auxiliary_r_squared or 0),
    )
    if spec.residuals and spec.z:
        squares = np.square(array(spec.residuals))
        rss, raw = squares.sum(), (squares - regress(squares, array(spec.z))[1]).var() * n
        share = raw / (squares.var() * n or 1)
    divisor = n - (spec.predictors or 0) - 1 if spec.form == "frees" else n
    mse = float(spec.mse or 0) or (rss and rss / divisor)
    scaled = raw / mse / mse if mse else float(spec.auxiliary_ss or 0)
    statistic = share * n if spec.form == "koenker" else scaled * 0.5
    found = {
        "statistic": statistic,
        "mse": mse,
        "auxiliary_ss": scaled,
        "squares_ss": raw,
        "auxiliary_r_squared": share,
    }
    return found | estimates(
        statistic, chi_square_tail, (spec.variables or 1,), spec.alpha, levels=spec.levels
    )


def _vary(draw: Draw, spec: ResidualChecksSpec, data: Data) -> Data:
    """New residuals must add up to 0, and be uncorrelated with a predictor such as z."""
    if spec.residuals and spec.z:
        return data | {"residuals": _residuals_around(draw, spec.z)}
    if spec.y_residuals:
        return data | residual_pairs(draw, len(spec.y_residuals))
    return RELATIONS.vary(draw, spec, data)


KIND = Kind(
    name="residual-checks",
    title="Partial correlation and the Breusch–Pagan test",
    spec=ResidualChecksSpec,
    solve=solve,
    second_route=second_route,
    values=RELATIONS.values
    | TEST_VALUES
    | {
        "predictors": About("the number of predictors", 1, whole=True),
        "mse": About("the variance estimate that scales the squared residuals", 0),
        "squares_ss": About("the regression sum of squares of the squared residuals", 0),
        "auxiliary_ss": About("the regression sum of squares of the scaled squared residuals", 0),
        "auxiliary_r_squared": About("the auxiliary regression's $R^2$", 0, 1),
        "statistic": About("the Breusch–Pagan statistic", 0),
    },
    conventions={"form": ("frees", "original", "koenker")},
    vary=_vary,
)


def _summing_to_zero(values: list[int]) -> list[int]:
    return [*values[:-1], -sum(values[:-1])]


def residual_pairs(draw: Draw, count: int) -> Data:
    of_x, slope = _summing_to_zero([draw.integer(-4, 4) for _ in range(count)]), direction(draw)
    of_y = _summing_to_zero([slope * value + draw.integer(-4, 4) for value in of_x])
    draw.require(count > 20 or max(map(abs, of_x + of_y)) < 10)
    return {"y_residuals": of_y, "x_residuals": of_x}


def _residuals_around(draw: Draw, z: list[Number]) -> list[Number]:
    """Residuals that fan out with z, with their own trend in z taken out."""
    low, mean = min(z), sum(z, Number(0)) / len(z)
    across, span = [value - mean for value in z], max(z) - low
    raw = [draw.noise(1) * ((value - low) / span * 5 + 1) for value in z]
    slope = dot(across, raw) / dot(across, across)
    level = sum(raw, Number(0)) / len(z)
    return [rounded(value - level - slope * a, 1) for value, a in zip(raw, across, strict=True)]
