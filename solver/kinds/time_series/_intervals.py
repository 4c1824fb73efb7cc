"""Forecast intervals, and the multiplier of a standard error."""

import functools
import math
from typing import Any, ClassVar, Literal
lazy from statistics import NormalDist

lazy import numpy as np

from ...errors import FieldError
from ...formulas import Quantity
from ...formulas.functions import normal_cdf, normal_quantile, t_quantile, t_tail
from ...numbers import Number, read_number
from ...solving import About, Mistake, Work
from ...specs import OpenProbability
from ._series import SeriesSpec

type Multiplier = Literal["two", "normal", "t"]

ONE_SIDED = Mistake("one-sided", "The quantile leaves the whole remainder in one tail, not half.")
NO_MULTIPLIER = Mistake("no-multiplier", "One standard error is used, with no multiplier.")
NORMAL_FOR_T = Mistake("normal-for-t", "The normal quantile is used in place of the $t$ quantile.")
HALF_WIDTH = Mistake("half-width", "The margin on one side is given, not the whole width.")
OTHER_END = Mistake("other-end", "The other end of the interval is given.")

INTERVAL_VALUES = {
    "multiplier": About("the multiplier of the standard error", 0),
    "margin": About("the half-width of the forecast interval", 0),
    "lower": About("the lower end of the forecast interval"),
    "upper": About("the upper end of the forecast interval"),
    "width": About("the width of the forecast interval", 0),
    "interval": About("the forecast interval"),
}
_USUAL_LEVEL = read_number("0.95")
_TABLE_SLACK = read_number("0.005")
"""Two standard errors cover 0.9545, and a rounded quantile is nearer its level than that."""


class LevelSpec(SeriesSpec):
    level: OpenProbability = _USUAL_LEVEL
    """The confidence level; 0.95 by default."""
    multiplier: Multiplier | None = None
    """What multiplies a standard error: two (roughly 95%), normal or t."""

    steady_fields: ClassVar[tuple[str, ...]] = ("level", "horizon", "lag")

    @property
    def asks_interval(self) -> bool:
        return self.may_ask(*INTERVAL_VALUES)

    def rule(self, usual: Multiplier, degrees: int | None) -> Multiplier:
        """The stated multiplier, or else the usual one where the givens allow it."""
        if self.multiplier == "two" and self.level != _USUAL_LEVEL:
            raise FieldError("multiplier", "Two goes with a level of 0.95. Use normal or t.")
        if self.multiplier == "t" and not degrees:
            raise FieldError(
                "multiplier", "t needs degrees of freedom, and these givens leave none. Use normal."
            )
        fits = {"two": self.level == _USUAL_LEVEL, "t": bool(degrees), "normal": True}
        return self.multiplier or (usual if fits[usual] else "normal")


def multiplier(work: Work, spec: LevelSpec, rule: Multiplier, degrees: int | None) -> Quantity:
    work.note(rule=rule, degrees=degrees)
    if work.errs(NO_MULTIPLIER):
        return work.given(None, 1)
    if rule == "two":
        return work.given(None, 2, "multiplier")
    area = spec.level if work.errs(ONE_SIDED) else (spec.level + 1) / 2
    if rule == "t" and not work.errs(NORMAL_FOR_T):
        return work.look_up("multiplier", "q", t_quantile(area, Number(degrees)), 4)
    return work.look_up("multiplier", "q", normal_quantile(area), 3)


def forecast_interval(
    work: Work,
    spec: LevelSpec,
    forecast: Quantity | None,
    error: Quantity,
    usual: Multiplier,
    degrees: int | None,
) -> None:
    """With no forecast, there is still a width."""
    work.step("margin")
    rule = spec.rule(usual, degrees)
    margin = work.derive("margin", "m", multiplier(work, spec, rule, degrees) * error)
    work.aside("width")
    work.derive("width", None, 2 * margin, {HALF_WIDTH: margin})
    if forecast is None:
        return
    work.step("ends")
    lower = work.derive("lower", "L", forecast - margin, {OTHER_END: forecast + margin})
    upper = work.derive("upper", "U", forecast + margin, {OTHER_END: forecast - margin})
    work.interval("interval", lower, upper)
    if error.value and not work.run.values_only:
        work.check("coverage", "interval", "lower", "upper")
        reach = work.derive(None, "z", (upper - lower) / (2 * error))
        covered = 1 - 2 * t_tail(degrees or 1, reach) if rule == "t" else 2 * normal_cdf(reach) - 1
        work.agree(work.derive(None, None, covered), spec.level, within=_TABLE_SLACK)


def float_multiplier(spec: LevelSpec, usual: Multiplier, degrees: int | None) -> float:
    rule, level = spec.rule(usual, degrees), float(spec.level)
    if rule == "t":
        return _float_t(level, degrees or 1)
    return 2.0 if rule == "two" else -NormalDist().inv_cdf((1 - level) / 2)


def float_interval(forecast: float, margin: float) -> dict[str, Any]:
    ends = forecast - margin, forecast + margin
    return {"lower": ends[0], "upper": ends[1], "interval": ends} | {
        "margin": margin,
        "width": 2 * margin,
    }


@functools.cache
def _float_t(level: float, degrees: int) -> float:
    """With t = √df tan θ, the density of θ is in proportion to a power of cos θ."""
    nodes, weights = _quadrature()

    def area(angle: float) -> float:
        return float(angle * weights @ np.cos(angle * (nodes + 1) / 2) ** (degrees - 1))

    low, high = 0.0, min(math.pi / 2, 12 / math.sqrt(degrees))
    wanted = level * area(high)
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if area(middle) < wanted else (low, middle)
    return math.sqrt(degrees) * math.tan(low)


@functools.cache
def _quadrature() -> Any:
    return np.polynomial.legendre.leggauss(48)
