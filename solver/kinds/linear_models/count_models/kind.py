"""The declaration of the kind, with its second route."""

import math
from typing import Any

lazy import numpy as np

from ....randomness import Draw
from ....solving import About, Kind
from ....solving.kind import Data
from .._glm_draws import draw_shares
from .._glm_route import root
from .solve import solve
from .spec import SYMBOLS, CountSpec


def second_route(spec: CountSpec) -> dict[str, Any]:
    """The whole distribution is tabulated, so it must also reproduce any moments that are given."""
    given = {name: float(getattr(spec, name)) for name in spec.given_fields(*SYMBOLS)}
    found: Data = {}
    if spec.rates:
        rates = np.array(spec.rates, float)
        masses = np.array(spec.shares, float) @ [_poisson(rate, rates.max()) for rate in rates]
    elif spec.model == "negative-binomial":
        masses = _negative_binomial(given, found)
    else:
        masses = _modified_poisson(spec.model, given, found)
    mean = masses @ np.arange(len(masses))
    found |= {
        "mean": mean,
        "variance": masses @ (np.arange(len(masses)) - mean) ** 2,
        "probability_of_zero": masses[0],
    }
    if (count := spec.count) is not None:
        found |= {
            "probability": masses[count],
            "at_most": 1 - masses[count + 1 :].sum(),
            "at_least": masses[count:].sum(),
        }
    return found


def _normalized(ratios: Any) -> Any:
    logs = np.append(0, np.log(ratios).cumsum())
    masses = np.exp(logs - logs.max())
    return masses / masses.sum()


def _poisson(rate: float, largest: float) -> Any:
    return _normalized(rate / np.arange(1, 150 + 3 * largest))


def _negative_binomial(given: dict[str, float], found: Data) -> Any:
    size, mean, variance, zero = map(given.get, ("size", "mean", "variance", "probability_of_zero"))
    if "p" in given:
        odds = 1 / given["p"] - 1
    elif mean:
        odds = variance / mean - 1 if variance else mean / given["size"]
    elif variance:
        odds = float(np.roots([1, 1, -variance / given["size"]]).real.max())
    else:
        odds = math.expm1(-math.log(given["probability_of_zero"]) / given["size"])
    mean = mean or (variance or 0) / (1 + odds)
    size = size or mean / odds or -math.log(zero or 1) / math.log1p(odds)
    found |= {"size": size, "p": 1 / (1 + odds)}
    j = np.arange(150 + min(50 * (1 + odds) * (1 + size), 1e6))
    return _normalized((size + j) / (1 + j) * odds / (1 + odds))


def _modified_poisson(model: str, given: dict[str, float], found: Data) -> Any:
    """All three are a multiple of the Poisson above 0, with the rest of the probability at 0."""
    mean, variance, zero, extra = map(
        given.get, ("mean", "variance", "probability_of_zero", "structural_zero")
    )
    if "zero_logit" in given:
        share = (1 + math.tanh(given["zero_logit"] / 2)) / 2
        zero, extra = (share, extra) if model == "hurdle" else (zero, share)
    multiple = 1.0 if model == "poisson" else None if extra is None else 1 - extra
    if "rate" in given or "log_rate" in given:
        rate = given.get("rate") or math.e ** given["log_rate"]
    elif mean:
        rate = mean / multiple if multiple else (given["variance"] + mean * mean - mean) / mean
    elif zero is not None:
        rate = root(lambda x: -math.expm1(-x), (1 - zero) / (multiple or 1), 0, 1e4)
    else:
        rate = variance or 0
    masses = _poisson(rate, rate)
    masses *= multiple or (mean / rate if mean else (1 - (zero or 0)) / masses[1:].sum())
    found |= {"rate": rate, "weight": masses.sum(), "structural_zero": 1 - masses.sum()}
    masses[0] += 1 - masses.sum()
    return masses


def vary(draw: Draw, spec: CountSpec, data: Data) -> Data:
    return data | {"shares": draw_shares(draw, len(spec.shares))} if spec.shares else data


KIND = Kind(
    name="count-models",
    title="Models for counts",
    spec=CountSpec,
    solve=solve,
    second_route=second_route,
    vary=vary,
    values={
        "log_rate": About("the logarithm of the Poisson mean"),
        "zero_logit": About("the logit of the model for zeros"),
        "rate": About("the mean of the Poisson part", 0),
        "structural_zero": About("the probability of the class that always has a count of 0", 0, 1),
        "weight": About("the factor by which the Poisson probabilities above 0 are scaled", 0),
        "size": About("the parameter $r$", 0),
        "p": About("the parameter $p$", 0, 1),
        "mean": About("the mean of the count", 0),
        "variance": About("the variance of the count", 0),
        "probability_of_zero": About("the probability that the count is 0", 0, 1),
        "probability": About("the probability of the stated count", 0, 1),
        "at_most": About("the probability of at most the stated count", 0, 1),
        "at_least": About("the probability of at least the stated count", 0, 1),
    },
)
