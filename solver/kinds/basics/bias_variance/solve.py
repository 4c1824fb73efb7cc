"""The expected test MSE as squared bias, variance and irreducible error."""

import functools
from typing import Any

from ....document import Figure
from ....document.plot import STAR, Plot, padded
from ....errors import FieldError
from ....formulas import Column, Quantity, sqrt, total
from ....numbers import Number
from ....solving import Mistake, Rule, Work, deduce
from .spec import BiasVarianceSpec

BIAS_NOT_SQUARED = Mistake("bias-not-squared", "The bias and its square are mixed up.")
SD_FOR_VARIANCE = Mistake("sd-for-variance", "The noise's standard deviation is not squared.")
VARIANCE_SQUARED = Mistake(
    "variance-squared", "The variance is squared, but it is a square already."
)
NO_ROOT = Mistake("no-root", "The noise's variance is given, not its square root.")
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

SYMBOLS = {
    "truth": "f",
    "mean_fit": r"\bar f",
    "bias": r"\text{Bias}",
    "squared_bias": r"\text{Bias}^2",
    "variance": r"\text{Var}",
    "noise_sd": r"\sigma",
    "noise_variance": r"\sigma^2",
    "mse": "MSE",
}
PARTS = ("squared_bias", "variance", "noise_variance")


def _rule(name: str, formula: Any, mistakes: dict[Mistake, Any], step: str | None = None) -> Rule:
    return Rule(name, SYMBOLS[name], formula, mistakes, step)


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


def solve(work: Work, spec: BiasVarianceSpec) -> None:
    known = {x: work.given(SYMBOLS[x], getattr(spec, x), x) for x in spec.given_fields(*SYMBOLS)}
    fits = _from_fits(work, spec, known) if spec.fits else None
    deduce(
        work, known, [x for x in _RULES if x.name not in known or getattr(spec, x.name) is not None]
    )
    for name in PARTS:
        if name in known and known[name].value < 0:
            raise FieldError("mse", "The other parts add up to more than this. Check them.")
    if "noise_variance" in known and spec.noise_sd is None:
        work.aside("noise_sd")
        noise = known["noise_variance"]
        work.derive("noise_sd", SYMBOLS["noise_sd"], sqrt(noise), {NO_ROOT: noise})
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
        x for x in ("mse", "reducible", *PARTS) if x in known and getattr(spec, x, None) is None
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
    known["variance"] = work.derive("variance", SYMBOLS["variance"], formula)
    return fits


def _check(
    work: Work, spec: BiasVarianceSpec, known: dict[str, Quantity], fits: Column | None
) -> None:
    everything = (*SYMBOLS, "reducible", "bias_size")
    if fits is not None and "truth" in known and spec.divisor == "count":
        work.check("about_truth", *everything)
        direct = work.derive(None, None, total((fits - known["truth"]) ** 2) / len(fits))
        work.agree(direct, work.derive(None, None, known["squared_bias"] + known["variance"]))
    elif fits is not None:
        work.check("raw_squares", *everything)
        squares = total(fits**2) - len(fits) * known["mean_fit"] ** 2
        again = squares / (len(fits) - (spec.divisor != "count"))
        work.agree(work.derive(None, SYMBOLS["variance"], again), known["variance"])
    elif "mse" in known and all(name in known for name in PARTS):
        work.check("parts", *everything, is_forward=spec.mse is None)
        squared, variance, noise = (known[name] for name in PARTS)
        if spec.mse is None:
            work.agree(work.derive(None, noise.symbol, known["mse"] - variance - squared), noise)
        else:
            work.agree(work.derive(None, "MSE", squared + variance + noise), known["mse"])
    elif "reducible" in known:
        work.check("variance_back", *everything)
        again = known["reducible"] - known["squared_bias"]
        work.agree(work.derive(None, SYMBOLS["variance"], again), known["variance"])


def _scatter(fits: list[Number], truth: Number | None) -> Figure:
    plot = Plot(padded([*fits, truth if truth is not None else fits[0]]), (0, 1), 200, 26)
    plot.points([(fit, 0.35) for fit in fits], 5, "fits")
    if truth is not None:
        plot.points([(truth, 0.8)], STAR, "true value")
    plot.x_axis("")
    return plot.figure("The fits on a number line, with the true value if it is known.")
