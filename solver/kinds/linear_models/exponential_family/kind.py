"""The declaration of the kind, with its second route."""

import cmath
import math
from collections.abc import Callable
from typing import Any

from ....solving import About, Kind
from .._glm_route import root
from .solve import solve
from .spec import SYMBOLS, FamilySpec

_CUMULANTS: dict[str, Callable[[complex], complex]] = {
    "normal": lambda t: t * t / 2,
    "poisson": cmath.exp,
    "bernoulli": lambda t: cmath.log(1 + cmath.exp(t)),
    "binomial": lambda t: cmath.log(1 + cmath.exp(t)),
    "negative-binomial": lambda t: -cmath.log(1 - cmath.exp(t)),
    "gamma": lambda t: -cmath.log(-t),
    "inverse-gaussian": lambda t: -cmath.sqrt(-2 * t),
}
_LINKS = {
    "normal": "identity",
    "poisson": "log",
    "negative-binomial": "ln(μ/(r + μ))",
    "gamma": "inverse",
    "inverse-gaussian": "inverse square",
}


class _Numerical:
    """b is differentiated numerically, so no derivative is written here."""

    def __init__(self, spec: FamilySpec) -> None:
        self.family, self.multiple = spec.family, float(spec.extra)
        self.is_negative = spec.family in ("gamma", "inverse-gaussian", "negative-binomial")

    def mean(self, theta: float) -> float:
        return self.multiple * _CUMULANTS[self.family](complex(theta, 1e-60)).imag * 1e60

    def curvature(self, theta: float) -> float:
        step = 1e-5 * (abs(theta) if self.is_negative or self.family == "normal" else 1) or 1
        return (self.mean(theta + step) - self.mean(theta - step)) / (2 * step)

    def theta(self, target: float, rising: Callable[[float], float] | None = None) -> float:
        function = rising or self.mean
        if self.is_negative:
            return -math.exp(-root(lambda x: function(-math.exp(-x)), target, -60, 60))
        return target if self.family == "normal" else root(function, target, -60, 60)


def second_route(spec: FamilySpec) -> dict[str, Any]:
    found: dict[str, Any] = {x: float(getattr(spec, x)) for x in spec.given_fields(*SYMBOLS)}
    functions = _tweedie(found) if spec.family == "tweedie" else _named(spec, found)
    for prefix, function in functions.items():
        if f"{prefix}variance" in found:
            found.setdefault("dispersion", found[f"{prefix}variance"] / function)
    for prefix, function in functions.items():
        found[f"{prefix}variance_function"] = function
        found[f"{prefix}variance"] = function * found.get("dispersion", 1)
    return found


def _tweedie(found: dict[str, Any]) -> dict[str, float]:
    if "mean" not in found and {"variance", "dispersion", "power"} <= found.keys():
        found["mean"] = math.exp(math.log(found["variance"] / found["dispersion"]) / found["power"])
    means = {x: found[f"{x}mean"] for x in ("", "other_") if f"{x}mean" in found}
    if "power" not in found and "other_variance" not in found:
        found["power"] = math.log(found["variance"] / found["dispersion"], means[""])
    if "power" not in found:
        found["power"] = math.log(
            found["other_variance"] / found["variance"], means["other_"] / means[""]
        )
    return {prefix: math.pow(mean, found["power"]) for prefix, mean in means.items()}


def _named(spec: FamilySpec, found: dict[str, Any]) -> dict[str, float]:
    b = _Numerical(spec)
    thetas = {x: b.theta(found[f"{x}mean"]) for x in ("", "other_") if f"{x}mean" in found}
    if "natural_parameter" in found:
        thetas[""] = found["natural_parameter"]
    elif "" not in thetas and "variance" in found:
        thetas[""] = b.theta(found["variance"] / found.get("dispersion", 1), b.curvature)
    if "" in thetas:
        found |= {"natural_parameter": thetas[""], "mean": b.mean(thetas[""])}
    found["canonical_link"] = _LINKS.get(spec.family, "logit")
    return {prefix: b.curvature(theta) for prefix, theta in thetas.items()}


KIND = Kind(
    name="exponential-family",
    title="The linear exponential family",
    spec=FamilySpec,
    solve=solve,
    second_route=second_route,
    values={
        "natural_parameter": About(r"the natural parameter $\theta$"),
        "mean": About("the mean of $Y$"),
        "variance_function": About("the value of the variance function", 0),
        "dispersion": About(r"the dispersion parameter $\phi$", 0),
        "variance": About("the variance of $Y$", 0),
        "power": About("the power $p$", 0),
        "other_mean": About("the mean of $Y_2$"),
        "other_variance_function": About("the value of the variance function for $Y_2$", 0),
        "other_variance": About("the variance of $Y_2$", 0),
        "canonical_link": About("the canonical link"),
    },
)
