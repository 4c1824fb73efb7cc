"""Distribution functions and quantiles, from mpmath, as narrow intervals."""

import functools
import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any
lazy from statistics import NormalDist

lazy import mpmath

from ..errors import UndefinedError
from .number import ONE, ZERO, Number

_WORKING_DIGITS = 32
_TRUSTED_DIGITS = 24
_MOST_DEGREES = 1_000_000
_SMALLEST_TAIL = Fraction(1, 10**12)

type Tail = Callable[..., Any]


def normal_cdf(z: Number) -> Number:
    if not z:
        return ONE / 2
    if abs(z) > 600:
        raise UndefinedError("a normal probability is too small to work with")
    tail = _tail(_normal_tail, abs(z))
    twice = Number.within((tail * 2).bounds, "erfc", abs(z) / Number(2).sqrt())
    return twice / 2 if z < 0 else 1 - twice / 2


def t_tail(t: Number, df: Number) -> Number:
    """P(T > t)."""
    if not t:
        return ONE / 2
    tail = _tail(_t_tail, abs(t), df)
    return tail if t > 0 else 1 - tail


def chi_square_tail(x: Number, df: Number) -> Number:
    return _tail(_chi_square_tail, x, df) if x > 0 else ONE


def f_tail(x: Number, df1: Number, df2: Number) -> Number:
    return _tail(_f_tail, x, df1, df2) if x > 0 else ONE


def normal_quantile(p: Number) -> Number:
    return _symmetric_quantile(_normal_tail, p)


def t_quantile(p: Number, df: Number) -> Number:
    return _symmetric_quantile(_t_tail, p, df)


def chi_square_quantile(p: Number, df: Number) -> Number:
    return _point_with_tail(_chi_square_tail, 1 - p, df)


def f_quantile(p: Number, df1: Number, df2: Number) -> Number:
    return _point_with_tail(_f_tail, 1 - p, df1, df2)


def _normal_tail(z: Any) -> Any:
    return mpmath.ncdf(-z)


def _t_tail(t: Any, df: Any) -> Any:
    return _f_tail(t * t, mpmath.mpf(1), df) / 2


def _chi_square_tail(x: Any, df: Any) -> Any:
    return mpmath.gammainc(df / 2, x / 2, mpmath.inf, regularized=True)


def _f_tail(x: Any, df1: Any, df2: Any) -> Any:
    """The incomplete beta function, from the side where its series has only positive terms."""
    a, b, point, rest = df2 / 2, df1 / 2, df2 / (df2 + df1 * x), df1 * x / (df2 + df1 * x)
    flipped = point > (a + 1) / (a + b + 2)
    if flipped:
        a, b, point, rest = b, a, rest, point
    series = mpmath.hyper([a + b, 1], [a + 1], point, maxterms=10**5)
    share = series * point**a * rest**b / (a * mpmath.beta(a, b))
    return 1 - share if flipped else share


def _symmetric_quantile(tail: Tail, p: Number, *degrees: Number) -> Number:
    if p * 2 == 1:
        return ZERO
    if p * 2 > 1:
        return _point_with_tail(tail, 1 - p, *degrees)
    return -_point_with_tail(tail, p, *degrees)


def _tail(tail: Tail, x: Number, *degrees: Number) -> Number:
    return _computed(tail, x.limits()[0], *_checked(degrees))


def _point_with_tail(tail: Tail, area: Number, *degrees: Number) -> Number:
    if not _SMALLEST_TAIL <= area <= 1 - _SMALLEST_TAIL:
        raise UndefinedError("a quantile needs a probability strictly between 0 and 1")
    return _computed(_inverse(tail), area.limits()[0], *_checked(degrees))


def _checked(degrees: tuple[Number, ...]) -> list[Fraction]:
    if not all(1 <= df <= _MOST_DEGREES for df in degrees):
        raise UndefinedError(f"degrees of freedom must be from 1 to {_MOST_DEGREES:,}")
    return [df.limits()[0] for df in degrees]


@functools.cache
def _inverse(tail: Tail) -> Tail:
    def point(area: Any, *degrees: Any) -> Any:
        def gap(log_x: Any) -> Any:
            return mpmath.log(tail(mpmath.exp(log_x), *degrees) / area)

        z = -NormalDist().inv_cdf(float(area))
        spread = math.sqrt(2 * sum(1 / float(df) for df in degrees))
        if tail in (_normal_tail, _t_tail):
            start, stride = math.log(z), 0.05
        else:
            centre = math.log(degrees[0]) if tail is _chi_square_tail else 0
            start, stride = centre + z * spread / 2, spread / 4
        direction = 1 if gap(start) > 0 else -1
        while gap(end := start + direction * stride) * direction > 0:
            start, stride = end, stride * 2
        return mpmath.exp(
            mpmath.findroot(gap, (start, end), solver="pegasus", tol=1e-29, maxsteps=99)
        )

    return point


@functools.lru_cache(maxsize=4096)
def _computed(function: Tail, *arguments: Fraction) -> Number:
    with mpmath.workdps(_WORKING_DIGITS):
        try:
            value = function(*(mpmath.mpf(x.numerator) / x.denominator for x in arguments))
        except (mpmath.libmp.NoConvergence, ValueError) as error:
            raise UndefinedError("a probability is too extreme to compute") from error
        slack = abs(value) / 10**_TRUSTED_DIGITS
        return Number.within(((value - slack)._mpf_, (value + slack)._mpf_))
