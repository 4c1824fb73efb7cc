"""The ways in which a problem of this kind is set."""

from ....numbers import Number, read_number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._least_squares_stories import direction, model_story
from .kind import KIND


def _setting(draw: Draw) -> Data:
    return {"story": model_story(draw), "decimals": 2}


def _main_fit(draw: Draw) -> Data:
    return _setting(draw) | {
        "n": draw.choice((17, 26, 37, 50, 65, 82, 101)),
        "x_sd": draw.choice(("1.5", "2", "2.5", "3", "4")),
        "residual_se": draw.integer(6, 40),
        "decimals": 3,
    }


def _auxiliary_sums(draw: Draw) -> Data:
    tss = draw.integer(20, 95) * 100
    return {"tss": tss, "rss": tss * draw.integer(40, 300) // 10_000 * 10}


@KIND.shape("easy")
def from_correlation(draw: Draw) -> Data:
    correlation = rounded(draw.number("0.55", "0.97", "0.01") * direction(draw), 2)
    main = draw.number("0.40", "0.95", "0.01")
    return _setting(draw) | {
        "correlation": correlation,
        "response_r_squared": main,
        "decimals": 3,
        "ask": ["r_squared", "vif"],
    }


@KIND.shape("medium")
def verdict_from_sums(draw: Draw) -> Data:
    return (
        _setting(draw)
        | _auxiliary_sums(draw)
        | {
            "response_r_squared": draw.number("0.50", "0.96", "0.01"),
            "threshold": draw.choice((5, 10)),
            "ask": ["r_squared", "verdict"],
        }
    )


@KIND.shape("medium")
def inflated_standard_error(draw: Draw) -> Data:
    return _main_fit(draw) | {
        "r_squared": draw.number("0.40", "0.94", "0.02"),
        "ask": ["vif", "standard_error"],
    }


@KIND.shape("hard")
def from_standard_error(draw: Draw) -> Data:
    data = _main_fit(draw)
    plain = Number(data["residual_se"]) / read_number(data["x_sd"]) / Number(data["n"] - 1).sqrt()
    error = rounded(plain * draw.number("1.3", "3.4", "0.1"), 2)
    return data | {
        "standard_error": error,
        "ask": ["uncorrelated_se", draw.choice(("vif", "r_squared"))],
    }


@KIND.shape("hard")
def from_three_correlations(draw: Draw) -> Data:
    a, b = draw.number("0.40", "0.90", "0.05"), draw.number("0.20", "0.80", "0.05")
    c = draw.number("0.10", "0.70", "0.05")
    draw.require((a * a + b * b + c * c - a * b * c * 2) * 20 < 19)
    return _setting(draw) | {"correlations": [a, b, c], "decimals": 3, "ask": ["r_squared", "vif"]}
