"""Tail areas and quantiles in floating point, for second routes. They do not use mpmath."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

from ...numbers import Number
from ._testing import KEEP, REJECT, Alternative, significance_options

type Tail = Callable[..., float]

_MOST_TERMS = 5_000
_HALVINGS = 60


def normal_tail(z: float) -> float:
    return math.erfc(z / math.sqrt(2)) / 2


def t_tail(t: float, df: float) -> float:
    half = f_tail(t * t, 1, df) / 2
    return half if t > 0 else 1 - half


def f_tail(x: float, df1: float, df2: float) -> float:
    if x <= 0:
        return 1.0
    a, b, point, rest = df2 / 2, df1 / 2, df2 / (df2 + df1 * x), df1 * x / (df2 + df1 * x)
    if point > (a + 1) / (a + b + 2):
        return 1 - _beta_share(b, a, rest, point)
    return _beta_share(a, b, point, rest)


def chi_square_tail(x: float, df: float) -> float:
    """Whole degrees of freedom only: each two more add one Poisson-like term."""
    if x <= 0:
        return 1.0
    odd = round(df) % 2
    orders = (step + odd / 2 for step in range(round(df) // 2))
    terms = (math.exp(a * math.log(x / 2) - x / 2 - math.lgamma(a + 1)) for a in orders)
    return odd * math.erfc(math.sqrt(x / 2)) + math.fsum(terms)


@functools.lru_cache(maxsize=4096)
def point_with_tail(tail: Tail, area: float, *degrees: float) -> float:
    low, high = -1.0, 1.0
    while tail(low, *degrees) < area:
        low *= 2
    while tail(high, *degrees) > area:
        high *= 2
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if tail(middle, *degrees) > area else (low, middle)
    return high


def estimates(
    statistic: float,
    tail: Tail,
    degrees: Sequence[float],
    alpha: Number | None,
    *,
    levels: Sequence[Number] | None = None,
    alternative: Alternative = "greater",
) -> dict[str, Any]:
    """The values of `conclude`, with each decision made from the p-value."""
    tails = 2 if alternative == "two-sided" else 1
    size = {"two-sided": abs(statistic), "greater": statistic, "less": -statistic}[alternative]
    if not math.isfinite(size):
        return {}
    p_value = tails * tail(float(size), *degrees)
    found: dict[str, Any] = {"p_value": p_value}
    if alpha is not None:
        found["critical_value"] = point_with_tail(tail, float(alpha) / tails, *degrees)
        found["decision"] = REJECT if p_value < float(alpha) else KEEP
    if levels:
        passed = sum(p_value < float(level) for level in levels)
        found["significance"] = significance_options(levels)[passed]
    return found


def _beta_share(a: float, b: float, point: float, rest: float) -> float:
    """The regularized incomplete beta function, from its continued fraction."""
    value, upper, lower = 1.0, 1.0, 0.0
    for index in range(1, _MOST_TERMS):
        m = index // 2
        top = -(a + m) * (a + b + m) if index % 2 else m * (b - m)
        term = top * point / ((a + index - 1) * (a + index))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        value *= upper * lower
        if abs(upper * lower - 1) < 1e-15:
            break
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(point) + b * math.log(rest) - log_beta) / (a * value)
