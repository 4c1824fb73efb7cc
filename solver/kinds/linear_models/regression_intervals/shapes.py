"""The ways in which a problem of this kind is set."""

from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import LEVELS, SAMPLE_SIZES, fitted_line, line_data, model_story
from .kind import KIND


def _setting(draw: Draw) -> Data:
    return {"n": draw.choice(SAMPLE_SIZES), "level": draw.choice(LEVELS), "decimals": 2}


def _summaries(draw: Draw) -> Data:
    x_mean = draw.integer(7, 12)
    x0 = x_mean + draw.choice((-5, -4, -3, 3, 4, 5, 6))
    return fitted_line(draw) | _setting(draw) | {"x_mean": x_mean, "x0": x0}


def _several(draw: Draw) -> Data:
    data = {"story": model_story(draw), "predictors": draw.integer(2, 4)}
    return data | _setting(draw) | {"residual_se": draw.number("4", "12", "0.5")}


@KIND.shape("easy")
def from_standard_errors(draw: Draw) -> Data:
    data = _several(draw)
    return data | {
        "prediction": draw.integer(60, 180),
        "mean_se": rounded(data["residual_se"] * draw.number("0.3", "0.7", "0.05"), 1),
        "ask": ["prediction_se", draw.choice(("prediction_upper", "prediction_width"))],
    }


@KIND.shape("medium")
def mean_interval(draw: Draw) -> Data:
    return _summaries(draw) | {
        "sxx": draw.integer(8, 24) * 10,
        "residual_se": draw.number("2", "8", "0.5"),
        "ask": ["mean_se", "mean_interval"],
    }


@KIND.shape("medium")
def prediction_interval(draw: Draw) -> Data:
    data = _summaries(draw)
    return data | {
        "x_sd": draw.number("2", "3.5", "0.5"),
        "rss": draw.integer(3, 12) * (data["n"] - 2),
        "ask": ["prediction_se", "prediction_interval"],
    }


@KIND.shape("hard")
def from_data(draw: Draw) -> Data:
    data = line_data(draw, draw.integer(5, 6))
    x0 = draw.integer(data["x"][0], data["x"][-1])
    draw.require(x0 * len(data["x"]) != sum(data["x"]))
    ask = ["residual_se", draw.choice(("mean_width", "prediction_width"))]
    return data | {"x0": x0, "level": draw.choice(LEVELS[:2]), "decimals": 2, "ask": ask}


@KIND.shape("hard")
def from_the_other_interval(draw: Draw) -> Data:
    data, center = _several(draw), draw.integer(60, 180)
    # At any of the levels and sample sizes, this keeps the leverage above 1/n.
    margin = data["residual_se"] * draw.number("1.1", "1.8", "0.1")
    return data | {
        "mean_lower": rounded(center - rounded(margin, 1), 1),
        "mean_upper": rounded(center + rounded(margin, 1), 1),
        "ask": ["mean_se", "prediction_interval"],
    }


@KIND.shape("hard")
def gap_between_widths(draw: Draw) -> Data:
    data = _summaries(draw)
    del data["intercept"], data["slope"]
    return data | {
        "sxx": draw.integer(8, 24) * 10,
        "mse": draw.integer(4, 40),
        "ask": ["mean_width", "abs(prediction_width - mean_width)"],
    }
