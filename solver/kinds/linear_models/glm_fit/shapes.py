"""The ways in which a problem on the fit of a GLM is set."""

from ....numbers import ZERO, Number
from ....randomness import Draw, rounded
from ....solving.kind import Data
from .kind import KIND

_STORIES = {
    "poisson": (
        "An auto insurer models the number of claims on its fleet policies.",
        "A health plan models the number of clinic visits by its members.",
    ),
    "gamma": (
        "A property insurer models the size of its fire claims, in thousands.",
        "A liability insurer models the size of its settlements, in thousands.",
    ),
    "bernoulli": (
        "A life insurer models whether a policy lapses (1) or not (0).",
        "A lender models whether a loan defaults (1) or not (0).",
    ),
}


def _rows(draw: Draw, count: int, *families: str) -> Data:
    family = draw.choice(families)
    if family == "bernoulli":
        fitted = [draw.number("0.12", "0.88", "0.02") for _ in range(count)]
        observed = [int(draw.chance(int(p * 100))) for p in fitted]
    else:
        fitted = [draw.number("1.5", "8.0", "0.5" if count > 1 else "0.1") for _ in range(count)]
        lowest = int(family == "gamma" or count == 1)
        observed = [
            max(lowest, int(rounded(x, 0)) + draw.choice((-3, -2, -1, 2, 3, 4))) for x in fitted
        ]
    signs = {x.compare(Number(y)) for x, y in zip(fitted, observed, strict=True)}
    draw.require(0 not in signs and len(signs) == min(count, 2))
    return {
        "story": draw.choice(_STORIES[family]),
        "family": family,
        "observed": observed,
        "fitted": fitted,
        "decimals": 3,
    }


def _balanced_rows(draw: Draw, count: int, *families: str) -> Data:
    """The fitted means add up to the responses, as they do under a canonical link."""
    data = _rows(draw, count, *families)
    *others, last = data["observed"]
    data["fitted"][-1] = fit = rounded(sum(others) + last - sum(data["fitted"][:-1], ZERO), 1)
    draw.require(fit >= 1 and 0 < abs(fit - last) <= 4)
    return data


def _likelihoods(draw: Draw) -> Data:
    best = -draw.number(60, 200, "0.1")
    fit = best - draw.number(25, 90, "0.1")
    null: Number = fit - draw.number(8, 45, "0.1")
    return {
        "story": draw.choice(_STORIES["poisson"]),
        "family": "poisson",
        "log_likelihood": rounded(fit, 1),
        "null_log_likelihood": rounded(null, 1),
        "saturated_log_likelihood": rounded(best, 1),
    }


@KIND.shape("easy")
def pearson_residual(draw: Draw) -> Data:
    return _rows(draw, 1, "poisson", "gamma", "bernoulli") | {"ask": "pearson_residual.1"}


@KIND.shape("easy")
def from_log_likelihoods(draw: Draw) -> Data:
    return _likelihoods(draw) | {
        "decimals": 3,
        "ask": draw.shuffled(["deviance", "pseudo_r_squared"]),
    }


@KIND.shape("medium")
def deviance_residual(draw: Draw) -> Data:
    return _rows(draw, 1, "poisson", "poisson", "bernoulli") | {
        "ask": ["pearson_residual.1", "deviance_residual.1"]
    }


@KIND.shape("medium")
def dispersion(draw: Draw) -> Data:
    return _balanced_rows(draw, 5, "poisson", "gamma") | {
        "parameters": 2,
        "ask": ["pearson", "dispersion"],
    }


@KIND.shape("hard")
def deviance_from_rows(draw: Draw) -> Data:
    return _rows(draw, 3, "poisson", "poisson", "gamma", "bernoulli") | {
        "ask": ["pearson", "deviance"]
    }


@KIND.shape("hard")
def deviance_from_pseudo_r_squared(draw: Draw) -> Data:
    data = _likelihoods(draw)
    del data["saturated_log_likelihood"]
    gain = data["log_likelihood"] - data["null_log_likelihood"]
    share = rounded(gain / (gain + draw.integer(20, 55)), 2)
    return data | {
        "pseudo_r_squared": share,
        "decimals": 2,
        "ask": ["saturated_log_likelihood", "deviance"],
    }
