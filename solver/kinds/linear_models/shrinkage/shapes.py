"""The ways in which a ridge or lasso problem is set."""

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .kind import KIND

_STORIES = (
    "An auto insurer fits a penalized linear model of claim severity.",
    "A health plan fits a penalized linear model of the cost of a hospital stay.",
    "A pension fund fits a penalized linear model of salary growth.",
    "A crop insurer fits a penalized linear model of yield shortfalls.",
)


def _setting(draw: Draw) -> Data:
    return {"story": draw.choice(_STORIES), "penalty": draw.choice(("ridge", "lasso"))}


def _slopes(draw: Draw, count: int) -> list[Number]:
    """Of different sizes, and with both signs."""
    signs = draw.shuffled([1, -1, 1, -1][:count])
    tenths = draw.sample(range(3, 46), count)
    return [rounded(Number(sign * size) / 10, 1) for sign, size in zip(signs, tenths, strict=True)]


def _size(slopes: list[Number], penalty: str) -> Number:
    return sum((x * x if penalty == "ridge" else abs(x) for x in slopes), Number(0))


def _candidates(draw: Draw, count: int, penalty: str) -> list[Data]:
    """Larger slopes buy a closer fit."""
    sets = sorted((_slopes(draw, 2) for _ in range(count)), key=lambda x: -_size(x, penalty))
    fits = sorted(draw.sample(range(20, 70), count))
    rows = zip(sets, fits, strict=True)
    return draw.shuffled(
        [{"intercept": draw.number(1, 4, "0.1"), "slopes": x, "rss": rss} for x, rss in rows]
    )


@KIND.shape("easy")
def objective_value(draw: Draw) -> Data:
    fit = {
        "intercept": draw.number(1, 6, "0.1"),
        "slopes": _slopes(draw, 3),
        "rss": draw.integer(30, 150),
    }
    return _setting(draw) | {
        "tuning": draw.integer(2, 8),
        "candidates": [fit],
        "decimals": 2,
        "ask": "objective.1",
    }


@KIND.shape("easy")
def orthonormal_slope(draw: Draw) -> Data:
    slopes, tuning, j = _slopes(draw, 3), draw.number("0.4", 3, "0.2"), draw.integer(1, 3)
    draw.require(abs(slopes[j - 1]) * 2 > tuning)
    return _setting(draw) | {
        "tuning": tuning,
        "least_squares": slopes,
        "decimals": 3,
        "ask": f"slope.{j}",
    }


@KIND.shape("medium")
def best_objective(draw: Draw) -> Data:
    data = _setting(draw)
    candidates = _candidates(draw, 4, data["penalty"])
    tuning = draw.integer(2, 4 if data["penalty"] == "ridge" else 9)
    return data | {
        "tuning": tuning,
        "candidates": candidates,
        "decimals": 2,
        "ask": ["objective.1", "best"],
    }


@KIND.shape("medium")
def best_within_budget(draw: Draw) -> Data:
    data = _setting(draw)
    candidates = _candidates(draw, 5, data["penalty"])
    sizes = sorted(_size(candidate["slopes"], data["penalty"]) for candidate in candidates)
    cut = draw.integer(1, 3)
    budget = rounded((sizes[cut] + sizes[cut + 1]) / 2, 1)
    return data | {
        "budget": budget,
        "candidates": candidates,
        "decimals": 2,
        "ask": "intercept + slope.1 + slope.2",
    }


@KIND.shape("hard")
def single_predictor(draw: Draw) -> Data:
    deviations = draw.choice(((-2, -1, 0, 1, 2), (-3, -1, 1, 3), (-3, -1, 0, 4), (-2, -1, 1, 2)))
    center, slope = draw.integer(4, 8), draw.integer(1, 3)
    x = [center + deviation for deviation in deviations]
    y = [5 + slope * value + draw.integer(-2, 2) for value in x]
    draw.require(sum(y) % len(y) == 0)
    data = {"x": x, "y": y, "tuning": draw.integer(2, 12), "decimals": 3}
    return _setting(draw) | data | {"ask": "slope.1"}


@KIND.shape("hard")
def tuning_from_budget(draw: Draw) -> Data:
    data, slopes = _setting(draw), _slopes(draw, draw.integer(3, 4))
    budget = rounded(_size(slopes, data["penalty"]) * draw.integer(20, 65) / 100, 1)
    return data | {"budget": budget, "least_squares": slopes, "decimals": 3, "ask": "tuning"}
