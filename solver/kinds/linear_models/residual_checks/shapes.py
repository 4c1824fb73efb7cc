"""The ways in which a problem of this kind is set."""

from math import prod, sumprod

from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import ALPHAS, SAMPLE_SIZES, direction, model_story
from .kind import KIND, residual_pairs


def _model_size(draw: Draw) -> Data:
    return {
        "story": model_story(draw),
        "n": draw.choice(SAMPLE_SIZES),
        "predictors": draw.integer(2, 4),
        "decimals": 3,
    }


@KIND.shape("easy")
def partial_from_t(draw: Draw) -> Data:
    error = draw.number("0.20", "1.60", "0.05")
    estimate = rounded(error * draw.number("1.4", "4.4", "0.2") * direction(draw), 2)
    return _model_size(draw) | {
        "estimate": estimate,
        "standard_error": error,
        "ask": ["t", "partial_correlation"],
    }


@KIND.shape("easy")
def variance_test(draw: Draw) -> Data:
    variables = draw.integer(1, 4)
    return {
        "story": model_story(draw),
        "variables": variables,
        "auxiliary_ss": draw.number("4", 16 + 4 * variables, "0.2"),
        "alpha": draw.choice(ALPHAS),
        "decimals": 3,
        "ask": ["critical_value", "decision"],
    }


@KIND.shape("medium")
def partial_from_correlations(draw: Draw) -> Data:
    given = {pair: draw.number("0.20", "0.80", "0.05") for pair in ("yx", "yz", "xz")}
    given["xz"] = rounded(given["xz"] * direction(draw), 2)
    return {
        "story": model_story(draw),
        "correlations": given,
        "decimals": 3,
        "ask": "partial_correlation",
    }


@KIND.shape("medium")
def partial_from_residuals(draw: Draw) -> Data:
    pairs = residual_pairs(draw, draw.integer(5, 6))
    of_y, of_x = pairs.values()
    products, *squares = (sumprod(*x) for x in ((of_y, of_x), (of_y, of_y), (of_x, of_x)))
    draw.require(10 * products**2 > prod(squares))
    return {
        "story": model_story(draw),
        **pairs,
        "decimals": 3,
        "ask": ["estimate", "partial_correlation"],
    }


@KIND.shape("hard")
def level_from_unscaled_squares(draw: Draw) -> Data:
    data, mse = _model_size(draw) | {"n": draw.integer(8, 24) * 5}, draw.integer(3, 12)
    return data | {
        "variables": draw.integer(1, data["predictors"]),
        "rss": mse * (data["n"] - data["predictors"] - 1),
        "squares_ss": mse * mse * draw.integer(30, 260) // 10,
        "levels": ["0.05", "0.025", "0.01", "0.005"],
        "ask": ["statistic", "significance"],
    }


@KIND.shape("hard")
def variance_test_from_residuals(draw: Draw) -> Data:
    """Each value of z has a pair of opposite residuals, as a least squares fit on z could leave."""
    sizes, start, stride = (
        sorted(draw.sample(range(1, 10), 3)),
        draw.integer(1, 6),
        draw.integer(1, 4),
    )
    return {
        "story": f"{model_story(draw)} The predictor is z.",
        "predictors": 1,
        "z": [start + stride * step for step in (0, 0, 1, 1, 2, 2)],
        "residuals": [size * sign for size in sizes for sign in draw.shuffled((1, -1))],
        "form": draw.choice(("frees", "frees", "original")),
        "decimals": 3,
        "ask": ["mse", "statistic"],
    }
