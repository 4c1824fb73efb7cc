"""The bias-variance kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .solve import PARTS, SYMBOLS, solve
from .spec import BiasVarianceSpec


def second_route(spec: BiasVarianceSpec) -> dict[str, Any]:
    given = {x: np.nan if (v := getattr(spec, x)) is None else float(v) for x in SYMBOLS}
    if spec.fits:
        fits = np.array([float(x) for x in spec.fits])
        given |= {"mean_fit": fits.mean(), "variance": fits.var(ddof=int(spec.divisor != "count"))}
    bias = np.fmin(given["bias"], given["mean_fit"] - given["truth"])
    squares = np.fmin(
        np.square([bias, given["noise_sd"]]), [given["squared_bias"], given["noise_variance"]]
    )
    # The signed parts add up to 0, so a single missing one is minus the sum of the rest.
    signed = np.array([squares[0], given["variance"], squares[1], -given["mse"]])
    if np.isnan(signed).sum() == 1:
        signed = np.nan_to_num(signed, nan=-np.nansum(signed))
    found = dict(zip((*PARTS, "mse"), np.abs(signed), strict=True))
    return found | {
        "bias": bias,
        "mean_fit": given["mean_fit"],
        "bias_size": abs(signed[0]) ** 0.5,
        "noise_sd": abs(signed[2]) ** 0.5,
        "reducible": signed[:2].sum(),
    }


KIND = Kind(
    name="bias-variance",
    title="The bias-variance trade-off",
    spec=BiasVarianceSpec,
    solve=solve,
    second_route=second_route,
    conventions={"divisor": ("count", "count-1")},
    values={
        "truth": About("the true mean response"),
        "mean_fit": About("the mean of the fits"),
        "bias": About("the bias"),
        "bias_size": About("the absolute value of the bias", 0),
        "squared_bias": About("the squared bias", 0),
        "variance": About("the variance of the fit", 0),
        "noise_sd": About("the standard deviation of the error term", 0),
        "noise_variance": About("the irreducible error", 0),
        "reducible": About("the reducible error", 0),
        "mse": About("the expected test mean squared error", 0),
    },
)

_STORIES = (
    "An actuary studies a model's prediction of one claim's cost, in thousands.",
    "A health plan studies a model's prediction of one member's days in the hospital.",
    "A lender studies a model's prediction of one loan's loss, in thousands.",
    "A crop insurer studies a model's prediction of one farm's yield, in tons.",
    "A life insurer studies a model's prediction of one block's lapse rate, in percent.",
)


def _parts(draw: Draw) -> Data:
    return {
        "story": draw.choice(_STORIES),
        "bias": rounded(draw.number("0.4", 3, "0.1") * draw.choice((1, -1)), 1),
        "variance": draw.number("0.5", 6, "0.1"),
        "noise_sd": draw.number("1.2", 3, "0.1"),
        "decimals": 2,
    }


@KIND.shape("easy")
def from_the_parts(draw: Draw) -> Data:
    return _parts(draw) | {"ask": ["reducible", "mse"]}


@KIND.shape("medium")
def missing_part(draw: Draw) -> Data:
    data = _parts(draw)
    data["mse"] = data["bias"] ** 2 + data["variance"] + data["noise_sd"] ** 2
    missing, ask = draw.choice((("variance", "variance"), ("bias", "bias_size")))
    del data[missing]
    return data | {"ask": ask}


@KIND.shape("medium")
def best_model(draw: Draw) -> Data:
    biases = sorted((draw.number("0.2", "2.6", "0.1") for _ in range(3)), reverse=True)
    variances = sorted(draw.number("0.3", 5, "0.1") for _ in range(3))
    errors = [bias**2 + variance for bias, variance in zip(biases, variances, strict=True)]
    draw.require(all(len(set(own)) == 3 for own in (biases, variances, errors)))
    names = ("Linear", "Quadratic", "Spline")
    cases = {
        x: {"bias": b, "variance": v} for x, b, v in zip(names, biases, variances, strict=True)
    }
    data = {"noise_variance": draw.number(1, 4, "0.5"), "cases": cases, "decimals": 2}
    return {
        "story": "An actuary compares three models of a claim's cost, in thousands.",
        **data,
        "ask": "smallest(mse)",
    }


@KIND.shape("hard")
def from_replicate_fits(draw: Draw) -> Data:
    truth, shift = draw.integer(10, 40), draw.choice((-3, -2, 2, 3))
    fits = [truth + shift + draw.integer(-4, 4) for _ in range(draw.integer(4, 5))]
    draw.require(len(set(fits)) > 2 and sum(fits) != truth * len(fits))
    data = {"fits": fits, "truth": truth, "noise_sd": draw.number("1.5", 4, "0.5"), "decimals": 2}
    return {"story": draw.choice(_STORIES), **data, "ask": ["variance", "mse"]}
