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
    if not (units := _rounded_units(value, places)):
        units = _rounded_units(value, places := visible_places(value, places))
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
    top, bottom = value.limits()[1].as_integer_ratio()
    if not (top := abs(top)):
        return 0
    # The logarithms may be a hair off, so this starts below the leading digit's place.
    power = math.floor(math.log10(top) - math.log10(bottom)) - 1
    while top * 10 ** max(-power - 1, 0) >= bottom * 10 ** max(power + 1, 0):
        power += 1
    return digits - 1 - power


def exact_places(value: Number, most: int) -> int | None:
    """The fewest places, up to `most`, that show the value with nothing lost."""
    ratio = value.ratio
    if ratio is None:
        if value.signed_square is not None or (near := round_half_away(value, most)) != value:
            return None
        return exact_places(near, most)
    if ratio.denominator == 1:
        return 0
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
    top, bottom = (high if high.numerator > 0 else low).as_integer_ratio()
    up, down = (10**places, 1) if places >= 0 else (1, 10**-places)
    if low is not high:
        # Cross-multiplied, since reducing such long fractions costs more than all the rest.
        width = high.numerator * low.denominator - low.numerator * high.denominator
        if width * up * 1000 > down * high.denominator * low.denominator:
            raise UndefinedError("a value is too large to be shown to its last place")
    units: int = (2 * abs(top) * up + bottom * down) // (2 * bottom * down)
    return units if top > 0 else -units
