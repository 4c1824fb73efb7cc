"""The ways in which a problem of this kind is set."""

from ....numbers import Number, exact_places
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import (
    SAMPLE_SIZES,
    direction,
    line_data,
    line_story,
    model_story,
    with_whole_mean,
)
from .kind import KIND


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
