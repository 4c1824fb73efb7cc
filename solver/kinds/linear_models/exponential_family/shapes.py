"""The ways in which a problem on the linear exponential family is set."""

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .._glm_draws import CLAIM_SIZES
from .kind import KIND

_COUNTS = (
    "An auto insurer models the number of claims on a fleet policy.",
    "A life insurer models the number of lapses in a group of policies.",
)
_TOTALS = (
    "An auto insurer models the total loss on a policy, in thousands.",
    "A crop insurer models the total loss on a farm, in thousands.",
)


def _severity(draw: Draw) -> Data:
    return {
        "story": draw.choice(CLAIM_SIZES),
        "family": draw.choice(("gamma", "inverse-gaussian")),
        "decimals": 3,
    }


@KIND.shape("easy")
def variance_from_mean(draw: Draw) -> Data:
    data = {"mean": draw.number("1.5", 9, "0.1"), "dispersion": draw.number("0.10", "0.90", "0.05")}
    return _severity(draw) | data | {"ask": "variance"}


@KIND.shape("easy")
def natural_parameter(draw: Draw) -> Data:
    family = draw.choice(("poisson", "binomial", "gamma", "inverse-gaussian"))
    data: Data = {"family": family, "unnamed": True, "mean": draw.number("1.2", "7.5", "0.1")}
    if family == "binomial":
        data["trials"] = draw.integer(8, 20)
    story = draw.choice(_COUNTS if family in ("poisson", "binomial") else CLAIM_SIZES)
    return {"story": story, **data, "ask": "natural_parameter"}


@KIND.shape("medium")
def moments_from_cumulant(draw: Draw) -> Data:
    theta, data = draw.number("-0.45", "-0.05", "0.01"), _severity(draw)
    if draw.chance():
        data["dispersion"] = draw.number("0.2", "0.9", "0.1")
    else:
        family, field = draw.choice((("binomial", "trials"), ("negative-binomial", "size")))
        data |= {"story": draw.choice(_COUNTS), "family": family, field: draw.integer(3, 12)}
        theta = draw.number("-1.80", "-0.40", "0.05")
    return data | {"unnamed": True, "natural_parameter": theta, "ask": ["mean", "variance"]}


@KIND.shape("medium")
def variance_of_another_risk(draw: Draw) -> Data:
    mean, other = draw.sample(range(2, 13), 2)
    data = {"mean": mean, "variance": mean * draw.integer(2, 9), "other_mean": other}
    return _severity(draw) | data | {"ask": ["dispersion", "other_variance"]}


@KIND.shape("hard")
def tweedie_power(draw: Draw) -> Data:
    mean, growth, variance = draw.integer(2, 6), draw.integer(2, 5), draw.integer(8, 60)
    other = rounded(Number(growth) ** draw.number("1.2", "1.8", "0.05") * variance, 0)
    data = {
        "mean": mean,
        "variance": variance,
        "other_mean": mean * growth,
        "other_variance": other,
    }
    return {
        "story": draw.choice(_TOTALS),
        "family": "tweedie",
        **data,
        "decimals": 3,
        "ask": draw.shuffled(["power", "dispersion"]),
    }


@KIND.shape("medium")
def canonical_link(draw: Draw) -> Data:
    family = draw.choice(("normal", "poisson", "binomial", "gamma", "inverse-gaussian"))
    is_count = family in ("poisson", "binomial")
    data = {"trials": draw.integer(3, 40)} if family == "binomial" else {}
    return {
        "story": draw.choice(_COUNTS if is_count else CLAIM_SIZES),
        "family": family,
        "unnamed": True,
        **(data if is_count else {"dispersion": draw.number("0.10", "0.90", "0.05")}),
        "ask": "canonical_link",
    }
