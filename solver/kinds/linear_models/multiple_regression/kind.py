"""The kind, with its second route and its shapes."""

import itertools
from typing import Any

lazy import numpy as np

from ....numbers import Number, exact_places, read_number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._least_squares_floats import array
from .._least_squares_stories import direction, model_story
from .matrices import Matrix, dot, inverted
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
        "mean_se": About("the standard error of the estimated mean response", 0),
        "contrast": About("the estimate of the combination of coefficients"),
        "contrast_se": About("the standard error of the combination of coefficients", 0),
    },
    vary=_vary,
)


def _design(draw: Draw) -> tuple[Data, Matrix]:
    """X′X of two predictors with whole means, whose inverse has short decimals."""
    n, scale = draw.choice((10, 20, 25, 40, 50)), draw.choice((10, 20, 25, 50))
    a, b, c = draw.choice(
        ((2, 1, 1), (1, 1, 2), (3, 1, 2), (2, 1, 3), (5, 2, 1), (3, 2, 3), (2, 2, 4))
    )
    b *= draw.choice((1, -1))
    means = (1, draw.integer(1, 3), draw.integer(1, 4))
    centered = ((0, 0, 0), (0, a, b), (0, b, c))
    xtx = [
        [Number(n * first * second + scale * cell) for second, cell in zip(means, row, strict=True)]
        for first, row in zip(means, centered, strict=True)
    ]
    inverse = inverted(xtx) or []
    draw.require(all(cell and exact_places(cell, 3) is not None for row in inverse for cell in row))
    return {"story": model_story(draw), "inverse": inverse, "n": n, "decimals": 3}, xtx


def _estimates(draw: Draw) -> list[Number]:
    slopes = (draw.number("0.4", "3.6", "0.2") * direction(draw) for _ in range(2))
    return [draw.number(8, 20), *slopes]


def _with_response(draw: Draw) -> tuple[Data, Number]:
    """A design with X′y, and the sum of its squared fitted values."""
    (data, xtx), b = _design(draw), _estimates(draw)
    xty = [dot(row, b) for row in xtx]
    draw.require(min(xty) > 0)
    return data | {"xty": xty}, dot(b, xty)


@KIND.shape("easy")
def coefficient_from_inverse(draw: Draw) -> Data:
    return _with_response(draw)[0] | {"ask": ["coefficient.0", f"coefficient.{draw.integer(1, 2)}"]}


@KIND.shape("easy")
def standard_error_from_inverse(draw: Draw) -> Data:
    ask = ["mse", f"standard_error.{draw.integer(1, 2)}"]
    return _design(draw)[0] | {"rss": draw.integer(12, 95) * 10, "ask": ask}


@KIND.shape("medium")
def error_of_a_difference(draw: Draw) -> Data:
    weights = draw.choice(((0, 1, -1), (0, 1, -1), (0, 1, 1), (0, 2, -1), (0, 1, -2)))
    scale = {"residual_se": draw.number("2", "12", "0.5"), "contrast": list(weights)}
    return _design(draw)[0] | scale | {"ask": ["covariance.1.2", "contrast_se"]}


@KIND.shape("medium")
def prediction_from_data(draw: Draw) -> Data:
    """Two indicators, with each of their four combinations seen twice."""
    base, first, second = draw.integer(10, 30), draw.integer(3, 9), draw.integer(-6, 8)
    cells = draw.shuffled(list(itertools.product((0, 1), repeat=2)) * 2)
    rows = [[a, b, base + first * a + second * b + draw.integer(-3, 3)] for a, b in cells]
    return {
        "story": f"{model_story(draw)} Both predictors are indicators.",
        "data": {"columns": ["x1", "x2", "y"], "rows": rows},
        "point": list(draw.choice(((1, 0), (0, 1), (1, 1)))),
        "decimals": 3,
        "ask": ["coefficient.1", "prediction"],
    }


@KIND.shape("hard")
def t_from_matrices(draw: Draw) -> Data:
    (data, explained), index = _with_response(draw), draw.integer(1, 2)
    yty = rounded(explained + (data["n"] - 3) * draw.integer(3, 20), 0)
    return data | {"yty": yty, "ask": ["mse", f"t.{index}"]}


@KIND.shape("hard")
def error_of_a_fitted_mean(draw: Draw) -> Data:
    point = {"point": [draw.integer(1, 4), draw.integer(1, 5)], "mse": draw.integer(4, 60)}
    return (
        _design(draw)[0]
        | point
        | {"coefficients": _estimates(draw), "ask": ["prediction", "mean_se"]}
    )
