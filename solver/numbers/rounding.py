"""The one way to round, and the decimal text that follows from it."""

import math
from fractions import Fraction

from ..errors import UndefinedError
from .number import Number

_MOST_PLAIN_PLACES = 10


def round_half_away(value: Number, places: int) -> Number:
    """Round half away from zero on the exact value: 4.285 gives 4.29."""
    units = _rounded_units(value, places)
    return Number(Fraction(units, 10**places) if places >= 0 else units * 10**-places)


def decimal_text(value: Number, places: int) -> str:
    """The value to `places`, with more of them where it would otherwise read as zero."""
    places = visible_places(value, places)
    units = _rounded_units(value, places)
    sign, digits = "-" if units < 0 else "", str(abs(units))
    if places > _MOST_PLAIN_PLACES and places - len(digits) > _MOST_PLAIN_PLACES - 2 and units:
        mantissa = f"{digits[0]}.{digits[1:]}".rstrip(".")
        return f"{sign}{mantissa}e-{places - len(digits) + 1}"
    digits = digits.zfill(places + 1)
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def visible_places(value: Number, places: int) -> int:
    """`places`, or enough for two significant digits if the value would round to zero."""
    if not value or _rounded_units(value, places):
        return places
    return significant_places(value, 2)


def significant_places(value: Number, digits: int) -> int:
    """The decimal places that show this many significant digits. Negative for large values."""
    size = abs(value.limits()[1])
    if not size:
        return 0
    power = math.floor(math.log10(size.numerator) - math.log10(size.denominator)) - 1
    while size >= Fraction(10) ** (power + 1):
        power += 1
    return digits - 1 - power


def exact_places(value: Number, most: int) -> int | None:
    """The fewest places, up to `most`, that show the value with nothing lost."""
    ratio = value.ratio
    if ratio is None:
        if value.signed_square is not None or (near := round_half_away(value, most)) != value:
            return None
        return exact_places(near, most)
    if 10**most % ratio.denominator:
        return None
    return next(places for places in range(most + 1) if 10**places % ratio.denominator == 0)


def accepted_range(value: Number, places: int) -> tuple[Number, Number]:
    """The typed numbers that are right to `places`, both ends included.

    It holds the value, its rounding, and every more precise rounding of it.
    """
    rounded, half = round_half_away(value, places), Fraction(10) ** -places / 2
    return rounded - half, rounded + half


def _rounded_units(value: Number, places: int) -> int:
    low, high = value.limits()
    # An interval that holds a rounding tie equals it, so its outer end decides.
    outer = high if high > 0 else low
    up, down = (10**places, 1) if places >= 0 else (1, 10**-places)
    if low is not high and (high - low) * up * 1000 > down:
        raise UndefinedError("a value is too large to be shown to its last place")
    top, bottom = abs(outer.numerator) * up, outer.denominator * down
    units: int = (2 * top + bottom) // (2 * bottom)
    return units if outer > 0 else -units
