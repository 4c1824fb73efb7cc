"""The ways in which a problem on a model for counts is set."""

from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._glm_draws import draw_shares
from .kind import KIND

_STORIES = (
    "A health plan models the number of specialist visits that a member makes in a year.",
    "An auto insurer models the number of claims on a fleet policy in a year.",
    "A dental plan models the number of claims that a family files in a year.",
    "A pet insurer models the number of claims on a policy in a year.",
)


def _two_part(draw: Draw, model: str) -> Data:
    field = "probability_of_zero" if model == "hurdle" else "structural_zero"
    share = draw.number("0.10", "0.65", "0.01")
    draw.require(share * 2 != 1)
    return {
        "story": draw.choice(_STORIES),
        "model": model,
        "rate": draw.number("0.6", "2.8", "0.1"),
        field: share,
    }


@KIND.shape("easy")
def zero_inflated_probability(draw: Draw) -> Data:
    data = _two_part(draw, "zero-inflated")
    if draw.chance():
        return data | {"ask": ["mean", "probability_of_zero"]}
    return data | {"count": draw.integer(2, 3), "ask": ["probability_of_zero", "probability"]}


@KIND.shape("medium")
def two_part_variance(draw: Draw) -> Data:
    return _two_part(draw, draw.choice(("zero-inflated", "hurdle"))) | {"ask": ["mean", "variance"]}


@KIND.shape("medium")
def hurdle_probability(draw: Draw) -> Data:
    last = draw.choice(("probability", "at_least"))
    return _two_part(draw, "hurdle") | {"count": draw.integer(2, 3), "ask": ["mean", last]}


@KIND.shape("medium")
def latent_classes(draw: Draw) -> Data:
    rates = [draw.number("0.2", "1.0", "0.1"), draw.number("1.5", "4.0", "0.1")]
    data = {
        "story": draw.choice(_STORIES),
        "model": "latent-class",
        "rates": rates,
        "shares": draw_shares(draw, 2),
    }
    return data | {"count": 2, "ask": draw.shuffled(["variance", "probability"])}


@KIND.shape("hard")
def negative_binomial_from_moments(draw: Draw) -> Data:
    size, odds = draw.integer(2, 6), draw.number("0.20", "0.90", "0.05")
    moments = {"mean": size * odds, "variance": size * odds * (1 + odds)}
    data = {"story": draw.choice(_STORIES), "model": "negative-binomial", **moments}
    return data | {
        "count": draw.integer(1, 3),
        "ask": ["size", draw.choice(("probability", "at_most", "at_least"))],
    }


@KIND.shape("hard")
def zeros_from_moments(draw: Draw) -> Data:
    rate, share = draw.number("1.0", "3.5", "0.1"), draw.number("0.10", "0.45", "0.05")
    mean = rate * (1 - share)
    moments = {"mean": rounded(mean, 2), "variance": rounded(mean * (1 + share * rate), 2)}
    data = {"story": draw.choice(_STORIES), "model": "zero-inflated", **moments}
    return data | {"ask": ["rate", "probability_of_zero"]}
