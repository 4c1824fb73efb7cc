"""The ways in which a problem of this kind is set."""

from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import (
    ALPHAS,
    LEVELS,
    SAMPLE_SIZES,
    model_story,
    model_with_predictors,
)
from .kind import KIND


def _row(draw: Draw, sign: int, low: str = "0.6", high: str = "3.6") -> Data:
    error = draw.number("0.12", "2.40", "0.04")
    estimate = rounded(error * draw.number(low, high, "0.05") * sign, 2)
    return {"estimate": estimate, "standard_error": error}


def _output(draw: Draw, count: int, low: str = "0.6") -> Data:
    story, signs = model_with_predictors(draw)
    rows = {name: _row(draw, signs[name], low) for name in draw.sample(list(signs), count)}
    intercept = {
        "estimate": draw.number("30", "90", "0.01"),
        "standard_error": draw.number("3", "9", "0.02"),
    }
    output = {"Intercept": intercept} | rows
    data = {"story": story, "n": draw.choice(SAMPLE_SIZES), "output": output}
    return data | {"term": draw.choice(list(rows)), "decimals": 2}


@KIND.shape("easy")
def interval_from_output(draw: Draw) -> Data:
    return _output(draw, draw.integer(2, 4)) | {
        "level": draw.choice(LEVELS),
        "ask": ["t", "interval"],
    }


@KIND.shape("medium")
def one_sided_test(draw: Draw) -> Data:
    data, sign = _output(draw, draw.integer(2, 3)), draw.choice((1, -1))
    likely_sign = 1 if data["output"][data["term"]]["estimate"] > 0 else -1
    row, value = _row(draw, sign, "1", "2.8"), draw.choice((1, 2, 5)) * likely_sign
    data["output"][data["term"]] = row | {"estimate": rounded(row["estimate"] + value, 2)}
    return data | {
        "hypothesized": value,
        "alternative": "greater" if sign > 0 else "less",
        "alpha": draw.choice(ALPHAS),
        "decimals": 4,
        "ask": ["critical_value", "decision"],
    }


@KIND.shape("medium")
def level_of_significance(draw: Draw) -> Data:
    levels = ["0.10", "0.05", "0.02", "0.01"]
    return _output(draw, draw.integer(2, 4), "1.2") | {
        "levels": levels,
        "ask": ["t", "significance"],
    }


@KIND.shape("medium")
def significant_predictors(draw: Draw) -> Data:
    data = _output(draw, draw.integer(5, 6))
    del data["term"]
    return data | {"alpha": draw.choice(ALPHAS), "ask": "significant_count"}


@KIND.shape("hard")
def test_from_interval(draw: Draw) -> Data:
    lower = draw.number("0.2", "4.0", "0.1")
    upper = rounded(lower + draw.number("1.2", "6.0", "0.2"), 1)
    return {
        "story": model_story(draw),
        "n": draw.choice(SAMPLE_SIZES),
        "predictors": draw.integer(1, 4),
        "lower": lower,
        "upper": upper,
        "level": draw.choice(LEVELS),
        "hypothesized": draw.integer(1, 3),
        "decimals": 2,
        "ask": ["standard_error", "t"],
    }
