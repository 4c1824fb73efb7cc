"""What someone says that a value is, and how closely that fits a value."""

import contextlib
import enum
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..errors import UndefinedError
from ..numbers import ZERO, Number, round_half_away
from ..numbers.rounding import accepted_range
from ..numbers.values import Interval, Label, Rows, Undefined, Value
from .labels import members

_FLOAT_DIGITS = 13
_FLOAT_ERROR = Number(Fraction(1, 10**10))


class Fit(enum.IntEnum):
    NONE = 0
    COARSE = 1
    """Rightly rounded, but to one significant digit or to fewer places than were asked for."""
    CUT_OFF = 2
    ROUNDED = 3
    FLOAT = 4
    """Printed in full by a program, and off only by the error of floating point."""
    EXACT = 5


def unit(places: int) -> Number:
    return Number(Fraction(10) ** -places)


@dataclass(frozen=True)
class Figure:
    """One number."""

    value: Number
    places: int | None = None
    """The places shown. None for a fraction or a formula, which claims to be exact."""
    asked: int | None = None
    """The places that a student was asked for, which then decide what counts as rounded."""

    @cached_property
    def digits(self) -> int | None:
        """The significant digits shown."""
        if self.places is None:
            return None
        return len(str(int(abs(self.value) / unit(self.places)))) if self.value else 0

    @cached_property
    def _reach(self) -> tuple[Number, Number]:
        places = [x for x in (self.places, self.asked) if x is not None]
        slack = (unit(min(places)) if places else 0) + self._float_error
        return self.value - slack, self.value + slack

    @property
    def _float_error(self) -> Number:
        return abs(self.value) * _FLOAT_ERROR if (self.digits or 0) >= _FLOAT_DIGITS else ZERO

    def fit(self, value: Value | None) -> Fit:
        if not isinstance(value, Number) or value < self._reach[0] or value > self._reach[1]:
            return Fit.NONE
        if value == self.value:
            return Fit.EXACT
        with contextlib.suppress(UndefinedError):  # More places than the value is known to.
            if self.asked is None:
                return self._fit_as_shown(value)
            low, high = accepted_range(value, self.asked)
            if low <= self.value <= high:
                return Fit.ROUNDED
            if self.places is not None and round_half_away(value, self.places) == self.value:
                return Fit.COARSE if self.value else Fit.NONE
        return Fit.NONE

    def _fit_as_shown(self, value: Number) -> Fit:
        if self.places is None or not self.digits:
            return Fit.NONE
        if round_half_away(value, self.places) == self.value:
            return Fit.ROUNDED if self.digits > 1 else Fit.COARSE
        if abs(value - self.value) <= self._float_error:
            return Fit.FLOAT
        is_cut = 0 < abs(value) - abs(self.value) < unit(self.places)
        return Fit.CUT_OFF if is_cut and self.digits > 1 else Fit.NONE


@dataclass(frozen=True)
class Range:
    """Where a number is said to lie. A missing end is unbounded."""

    low: Number | None
    high: Number | None
    has_low: bool = True
    has_high: bool = True
    value: Number | None = None
    """The middle of `a ± b`."""

    def fit(self, value: Value | None) -> Fit:
        if not isinstance(value, Number):
            return Fit.NONE
        above = self.low is None or value > self.low or (self.has_low and value == self.low)
        below = self.high is None or value < self.high or (self.has_high and value == self.high)
        return Fit.EXACT if above and below else Fit.NONE


@dataclass(frozen=True)
class Ends:
    """An interval, by its ends or else by its middle and its margin."""

    first: Figure
    second: Figure
    is_margin: bool = False

    @property
    def value(self) -> Interval:
        a, b = self.first.value, self.second.value
        return Interval(a - b, a + b) if self.is_margin else Interval(a, b)

    def fit(self, value: Value | None) -> Fit:
        if not isinstance(value, Interval):
            return Fit.NONE
        a, b = value.lower, value.upper
        if self.is_margin:
            a, b = (a + b) / 2, (b - a) / 2
        fits = self.first.fit(a), self.second.fit(b)
        return Fit.FLOAT if set(fits) == {Fit.ROUNDED, Fit.FLOAT} else min(fits)


@dataclass(frozen=True)
class Word:
    """A label, and the number that it rests on if that is written beside it."""

    value: Label
    evidence: Figure | None = None
    is_listed: bool = True
    """It is spelled as the solver spells it."""

    def fit(self, value: Value | None) -> Fit:
        if not self.is_listed and isinstance(value, Label):
            return Fit.EXACT if members(self.value.text) == members(value.text) else Fit.NONE
        return Fit.EXACT if value == self.value else Fit.NONE


@dataclass(frozen=True)
class Names:
    """Rows, in any order."""

    value: Rows

    def fit(self, value: Value | None) -> Fit:
        is_same = isinstance(value, Rows) and sorted(value.names) == sorted(self.value.names)
        return Fit.EXACT if is_same else Fit.NONE


@dataclass(frozen=True)
class NoAnswer:
    """The claim that the value is undefined, or that the problem does not settle it."""

    value: None = None

    def fit(self, value: Value | None) -> Fit:
        return Fit.EXACT if isinstance(value, Undefined) else Fit.NONE


type Claim = Figure | Range | Ends | Word | Names | NoAnswer


def is_telling(claim: Claim) -> bool:
    """Whether a match is unlikely to be chance, even among hundreds of candidates."""
    if isinstance(claim, Figure):
        return not claim.value.is_integer if claim.digits is None else claim.digits >= 3
    return isinstance(claim, Ends)
