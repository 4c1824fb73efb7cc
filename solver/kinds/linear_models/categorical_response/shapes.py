"""The ways in which a nominal or cumulative logit problem is set."""

from ....randomness import Draw
from ....solving.kind import Data
from .._glm_draws import draw_shares
from .kind import KIND

_NOMINAL = (
    (
        "A life insurer models what happens to a policy in a year, from its duration.",
        "lapse convert continue",
        "duration",
    ),
    (
        "An auto insurer models the type of a claim, from the age of the car.",
        "theft glass collision",
        "age",
    ),
    (
        "An employer models which health plan a worker picks, from the number of dependents.",
        "HMO PPO indemnity",
        "dependents",
    ),
)
_ORDERED = (
    (
        "An auto insurer models the severity of an injury, from a score for the impact.",
        "minor moderate serious critical",
        "impact",
    ),
    (
        "A lender models the risk grade of a borrower, from its leverage.",
        "low medium high extreme",
        "leverage",
    ),
    (
        "A disability insurer models the length of a claim, from the number of conditions.",
        "brief short long permanent",
        "conditions",
    ),
)


def _nominal(draw: Draw) -> Data:
    story, categories, predictor = draw.choice(_NOMINAL)
    slopes = [draw.number("0.05", "0.25", "0.01"), draw.number("-0.20", "-0.03", "0.01")]
    return {
        "story": story,
        "model": "nominal",
        "categories": categories.split(),
        "intercepts": [draw.number("-1.8", "-0.4", "0.1"), draw.number("0.1", "0.9", "0.1")],
        "slopes": {predictor: slopes},
        "at": {predictor: draw.integer(2, 6)},
    }


def _ordered(draw: Draw) -> Data:
    story, categories, predictor = draw.choice(_ORDERED)
    sign, slope = draw.choice(("plus", "plus", "minus")), draw.number("0.10", "0.35", "0.01")
    ranges = (("-1.0", "0.0"), ("0.5", "1.4"), ("1.9", "3.0"))
    return {
        "story": story,
        "model": "cumulative",
        "sign": sign,
        "categories": categories.split(),
        "intercepts": [draw.number(low, high, "0.1") for low, high in ranges],
        "slopes": {predictor: -slope if sign == "plus" else slope},
        "at": {predictor: draw.integer(2, 5)},
    }


@KIND.shape("easy")
def cumulative_probability(draw: Draw) -> Data:
    data = _ordered(draw)
    return data | {"ask": f"cumulative.{draw.choice(data['categories'][1:3])}"}


@KIND.shape("medium")
def nominal_probability(draw: Draw) -> Data:
    data = _nominal(draw)
    return data | {
        "ask": [f"odds.{data['categories'][0]}", f"probability.{draw.choice(data['categories'])}"]
    }


@KIND.shape("medium")
def middle_category(draw: Draw) -> Data:
    data = _ordered(draw)
    name = draw.choice(data["categories"][1:3])
    return data | {"ask": [f"cumulative.{name}", f"probability.{name}"]}


@KIND.shape("hard")
def from_reference_probabilities(draw: Draw) -> Data:
    data = draw.choice((_nominal, _ordered))(draw)
    del data["intercepts"]
    name = data["categories"][1]
    shares = sorted(draw_shares(draw, len(data["categories"])), reverse=data["model"] != "nominal")
    return data | {"probabilities": shares, "ask": [f"intercept.{name}", f"probability.{name}"]}
