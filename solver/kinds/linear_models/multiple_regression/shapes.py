"""The ways in which a problem of this kind is set."""

import itertools

from ....numbers import Number, exact_places
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_matrices import Matrix, dot, inverted
from .._least_squares_stories import direction, model_story
from .kind import KIND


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
