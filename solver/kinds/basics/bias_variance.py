"""The expected test MSE as squared bias, variance and irreducible error."""

import functools
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np

from ...document import Figure
from ...document.plot import STAR, Plot, padded
from ...errors import FieldError
from ...formulas import Column, Quantity, sqrt, total
from ...numbers import Number
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Rule, Work, deduce
from ...solving.kind import Data
from ...specs import NonNegative, Num, Numbers, Spec

BIAS_NOT_SQUARED = Mistake("bias-not-squared", "The bias and its square are mixed up.")
SD_FOR_VARIANCE = Mistake("sd-for-variance", "The noise's standard deviation is not squared.")
VARIANCE_SQUARED = Mistake(
    "variance-squared", "The variance is squared, but it is a square already."
)
NO_NOISE = Mistake("no-noise", "The irreducible error is left out.")
NO_BIAS = Mistake("no-bias", "The squared bias is left out.")
NO_VARIANCE = Mistake("no-variance", "The variance of the fit is left out.")
WITH_NOISE = Mistake("with-noise", "The irreducible error is counted as reducible.")
OTHER_DIVISOR = Mistake("other-divisor", "The divisors $m$ and $m - 1$ are mixed up.")
ABOUT_THE_TRUTH = Mistake(
    "about-the-truth", "The variance is taken about the true value, which counts the bias twice."
)
REVERSED = Mistake("reversed", "The bias is taken as the truth minus the mean fit.")
ADDED = Mistake("added", "A known part is added to the total, not taken off it.")

_SYMBOLS = {
    "truth": "f",
    "mean_fit": r"\bar f",
    "bias": r"\text{Bias}",
    "squared_bias": r"\text{Bias}^2",
    "variance": r"\text{Var}",
    "noise_sd": r"\sigma",
    "noise_variance": r"\sigma^2",
    "mse": "MSE",
}
_PARTS = ("squared_bias", "variance", "noise_variance")


def _rule(name: str, formula: Any, mistakes: dict[Mistake, Any], step: str | None = None) -> Rule:
    return Rule(name, _SYMBOLS[name], formula, mistakes, step)


_RULES = [
    _rule(
        "bias",
        lambda mean_fit, truth: mean_fit - truth,
        {REVERSED: lambda mean_fit, truth: truth - mean_fit},
    ),
    _rule("squared_bias", lambda bias: bias**2, {BIAS_NOT_SQUARED: lambda bias: bias}),
    _rule(
        "noise_variance", lambda noise_sd: noise_sd**2, {SD_FOR_VARIANCE: lambda noise_sd: noise_sd}
    ),
    _rule(
        "mse",
        lambda squared_bias, variance, noise_variance: squared_bias + variance + noise_variance,
        {
            NO_NOISE: lambda squared_bias, variance: squared_bias + variance,
            NO_BIAS: lambda variance, noise_variance: variance + noise_variance,
            NO_VARIANCE: lambda squared_bias, noise_variance: squared_bias + noise_variance,
            VARIANCE_SQUARED: lambda squared_bias, variance, noise_variance: (
                squared_bias + variance**2 + noise_variance
            ),
        },
    ),
    _rule(
        "variance",
        lambda mse, squared_bias, noise_variance: mse - squared_bias - noise_variance,
        {
            NO_NOISE: lambda mse, squared_bias: mse - squared_bias,
            NO_BIAS: lambda mse, noise_variance: mse - noise_variance,
            ADDED: lambda mse, squared_bias, noise_variance: mse + squared_bias - noise_variance,
        },
        "remainder",
    ),
    _rule(
        "squared_bias",
        lambda mse, variance, noise_variance: mse - variance - noise_variance,
        {
            NO_NOISE: lambda mse, variance: mse - variance,
            NO_VARIANCE: lambda mse, noise_variance: mse - noise_variance,
            VARIANCE_SQUARED: lambda mse, variance, noise_variance: (
                mse - variance**2 - noise_variance
            ),
        },
        "remainder",
    ),
    _rule(
        "noise_variance",
        lambda mse, squared_bias, variance: mse - squared_bias - variance,
        {
            NO_BIAS: lambda mse, variance: mse - variance,
            NO_VARIANCE: lambda mse, squared_bias: mse - squared_bias,
        },
        "remainder",
    ),
]


class BiasVarianceSpec(Spec):
    bias: Num | None = None
    """The bias of the fit at the test point. Any three of the four parts give the other."""
    squared_bias: NonNegative | None = None
    """Instead of bias, its square."""
    variance: NonNegative | None = None
    """The variance of the fit over training sets."""
    noise_variance: NonNegative | None = None
    """The variance of the error term, which is the irreducible error."""
    noise_sd: NonNegative | None = None
    """Instead of noise_variance, its square root."""
    mse: NonNegative | None = None
    """The expected test mean squared error."""
    truth: Num | None = None
    """The true mean response at the test point."""
    mean_fit: Num | None = None
    """With truth, the mean of the fit over training sets."""
    fits: Annotated[Numbers, Field(min_length=2)] | None = None
    """Instead of mean_fit and variance, the fit from each of several training sets."""
    divisor: Literal["count", "count-1"] = "count"
    """The fits are all the equally likely outcomes (count), or a sample of them (count-1)."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.fits:
            self.forbids("mean_fit", "variance", because="with fits")
        else:
            self.forbids("divisor", because="without fits")
        if self.mean_fit is not None:
            self.needs("truth", because="with mean_fit")
        elif not self.fits:
            self.forbids("truth", because="without fits or mean_fit")
        return self


def solve(work: Work, spec: BiasVarianceSpec) -> None:
    known = {x: work.given(_SYMBOLS[x], getattr(spec, x), x) for x in spec.given_fields(*_SYMBOLS)}
    fits = _from_fits(work, spec, known) if spec.fits else None
    deduce(
        work, known, [x for x in _RULES if x.name not in known or getattr(spec, x.name) is not None]
    )
    for name in _PARTS:
        if name in known and known[name].value < 0:
            raise FieldError("mse", "The other parts add up to more than this. Check them.")
    if "squared_bias" in known:
        work.aside("bias_size")
        squared = known["squared_bias"]
        work.derive("bias_size", r"|\text{Bias}|", sqrt(squared), {BIAS_NOT_SQUARED: squared})
    if {"squared_bias", "variance"} <= known.keys():
        work.aside("reducible")
        squared, variance = known["squared_bias"], known["variance"]
        mistakes = {NO_BIAS: variance, NO_VARIANCE: squared} | (
            {WITH_NOISE: known["mse"]} if "mse" in known else {}
        )
        known["reducible"] = work.derive(
            "reducible", r"\text{Reducible}", squared + variance, mistakes
        )
    found = [
        x for x in ("mse", "reducible", *_PARTS) if x in known and getattr(spec, x, None) is None
    ]
    if not found:
        raise FieldError((), "Give three of bias, variance, noise_variance and mse, or give fits.")
    work.asks(next((x for x in found if x != "reducible" and "mse" in known), found[0]))
    _check(work, spec, known, fits)


def _from_fits(work: Work, spec: BiasVarianceSpec, known: dict[str, Quantity]) -> Column:
    fits = work.column(r"\hat f_i", spec.fits or ())
    count = work.given("m", len(fits))
    work.step("mean_fit", picture=functools.partial(_scatter, fits.values, spec.truth))
    mean = known["mean_fit"] = work.derive("mean_fit", r"\bar f", total(fits) / count)
    work.step("variance_of_fits")
    center = known["truth"] if "truth" in known and work.errs(ABOUT_THE_TRUTH) else mean
    is_count = (spec.divisor == "count") != work.errs(OTHER_DIVISOR)
    formula = total((fits - center) ** 2) / (count if is_count else count - 1)
    known["variance"] = work.derive("variance", _SYMBOLS["variance"], formula)
    return fits


def _check(
    work: Work, spec: BiasVarianceSpec, known: dict[str, Quantity], fits: Column | None
) -> None:
    everything = (*_SYMBOLS, "reducible", "bias_size")
    if fits is not None and "truth" in known and spec.divisor == "count":
        work.check("about_truth", *everything)
        direct = work.derive(None, None, total((fits - known["truth"]) ** 2) / len(fits))
        work.agree(direct, work.derive(None, None, known["squared_bias"] + known["variance"]))
    elif fits is not None:
        work.check("raw_squares", *everything)
        squares = total(fits**2) - len(fits) * known["mean_fit"] ** 2
        again = squares / (len(fits) - (spec.divisor != "count"))
        work.agree(work.derive(None, _SYMBOLS["variance"], again), known["variance"])
    elif "mse" in known and all(name in known for name in _PARTS):
        work.check("parts", *everything, is_forward=spec.mse is None)
        squared, variance, noise = (known[name] for name in _PARTS)
        if spec.mse is None:
            work.agree(work.derive(None, noise.symbol, known["mse"] - variance - squared), noise)
        else:
            work.agree(work.derive(None, "MSE", squared + variance + noise), known["mse"])
    elif "reducible" in known:
        work.check("variance_back", *everything)
        again = known["reducible"] - known["squared_bias"]
        work.agree(work.derive(None, _SYMBOLS["variance"], again), known["variance"])


def _scatter(fits: list[Number], truth: Number | None) -> Figure:
    plot = Plot(padded([*fits, truth if truth is not None else fits[0]]), (0, 1), 200, 26)
    plot.points([(fit, 0.35) for fit in fits], 5, "fits")
    if truth is not None:
        plot.points([(truth, 0.8)], STAR, "true value")
    plot.x_axis("")
    return plot.figure("The fits on a number line, with the true value if it is known.")


def second_route(spec: BiasVarianceSpec) -> dict[str, Any]:
    given = {x: np.nan if (v := getattr(spec, x)) is None else float(v) for x in _SYMBOLS}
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
    found = dict(zip((*_PARTS, "mse"), np.abs(signed), strict=True))
    return found | {
        "bias": bias,
        "mean_fit": given["mean_fit"],
        "bias_size": abs(signed[0]) ** 0.5,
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
