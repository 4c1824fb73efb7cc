"""The kind, with its values and its second route."""

import itertools
from typing import Any

lazy import numpy as np

from ....numbers import Number, read_number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._least_squares_floats import array
from .._least_squares_matrices import dot
from .solve import solve
from .spec import MultipleRegressionSpec


def second_route(spec: MultipleRegressionSpec) -> dict[str, Any]:
    """By a triangular root of X′X, whose inverse is never formed from the solver's."""
    n, yty = spec.n, spec.yty
    xty = array(spec.xty) if spec.xty else None
    if spec.data:
        names = (*spec.predictor_names, spec.response_name)
        *columns, y = (array(spec.data.numbers(name, "data")) for name in names)
        design = np.column_stack([np.ones(len(y)), *columns])
        root, xty, n, yty = np.linalg.pinv(design), design.T @ y, len(y), y @ y
    elif spec.xtx:
        root, n = (
            np.linalg.inv(np.linalg.cholesky([array(row) for row in spec.xtx])).T,
            int(spec.xtx[0][0]),
        )
    else:
        root = np.linalg.cholesky([array(row) for row in spec.inverse or ()])
    b = array(spec.coefficients or [0] * len(root)) if xty is None else root @ (root.T @ xty)
    rss = float(spec.rss or 0)
    if yty is not None and xty is not None:
        rss = max(0, float(yty) - np.square(root.T @ xty).sum())
    mse = rss / (n - len(b)) if n and n > len(b) else np.nan
    if spec.given_fields("mse", "residual_se"):
        mse = float(spec.mse or 0) + float(spec.residual_se or 0) ** 2
    spread = root * mse**0.5
    found = {"rss": rss, "mse": mse, "residual_se": mse**0.5}
    for j, error in enumerate(np.linalg.norm(spread, axis=1)):
        found |= {
            f"coefficient.{j}": b[j],
            f"standard_error.{j}": error,
            f"t.{j}": b[j] / (error or 1),
        }
    for j, k in itertools.combinations(range(len(b)), 2):
        found[f"covariance.{j}.{k}"] = spread[j] @ spread[k]
    if spec.point:
        row = array([1, *spec.point])
        found |= {"prediction": row @ b, "mean_se": np.linalg.norm(row @ spread)}
    if spec.contrast:
        row = array(spec.contrast)
        found |= {"contrast": row @ b, "contrast_se": np.linalg.norm(row @ spread)}
    return found


def _vary(draw: Draw, spec: MultipleRegressionSpec, data: Data) -> Data:
    """Keep y′y above what the new X′y explains, and a designed X as it is."""
    if spec.data:
        response = spec.data.columns.index(spec.response_name)
        rows = zip(spec.data.rows, data["data"]["rows"], strict=True)
        kept = [[*old[:response], new[response], *old[response + 1 :]] for old, new in rows]
        return data | {"data": data["data"] | {"rows": kept}}
    if spec.yty is None or not spec.xty:
        return data

    def explained(xty: list[Number]) -> Number:
        return dot([dot(row, xty) for row in spec.moments.inverse], xty)

    left = (spec.yty - explained(spec.xty)) * draw.number("0.6", "1.5", "0.1")
    return data | {"yty": rounded(explained([read_number(x) for x in data["xty"]]) + left + 1, 0)}


KIND = Kind(
    name="multiple-regression",
    title="Multiple regression in matrix form",
    spec=MultipleRegressionSpec,
    solve=solve,
    second_route=second_route,
    values={
        "coefficient.*": About("the estimate of coefficient {}"),
        "standard_error.*": About("the standard error of coefficient {}", 0),
        "t.*": About("the $t$ statistic of coefficient {}"),
        "covariance.*.*": About("the estimated covariance of coefficients {} and {}"),
        "rss": About("the residual sum of squares", 0),
        "mse": About("the mean squared error", 0),
        "residual_se": About("the residual standard error", 0),
        "prediction": About("the predicted response"),
        "mean_se": About("the standard error of the estimated mean response at the point", 0),
        "contrast": About("the estimate of the combination of coefficients"),
        "contrast_se": About("the standard error of the combination of coefficients", 0),
    },
    vary=_vary,
)
