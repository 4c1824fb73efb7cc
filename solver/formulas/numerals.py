"""How one number is written: as typed, as a short fraction or root, or as a decimal."""

import math
from fractions import Fraction

from ..numbers import Number, decimal_text, exact_places
from . import layout
from .layout import Box, Digits, Frac, Root, Script, row
from .tree import Quantity

_SHORT_FRACTION_DIGITS = 5
_SIMPLE_DENOMINATOR = 16
_SHORT_RADICAND = 500
_SHORT_COEFFICIENT = 12


def text_box(text: str) -> Box:
    """The layout of `-0.25`, `2/7` or `1.2e-15`."""
    if text.startswith("-"):
        return row(layout.NEGATIVE, text_box(text[1:]))
    if "/" in text:
        return Frac(*map(Digits, text.split("/")))
    mantissa, _, exponent = text.lower().partition("e")
    if exponent:
        return row(Digits(mantissa), layout.TIMES, Script(Digits("10"), None, text_box(exponent)))
    return Digits(text)


def exact_text(quantity: Quantity, decimals: int) -> str | None:
    """The value as a person would write it with nothing lost, if there is such a way."""
    value = quantity.value
    if value.written and value.ratio is not None:
        return value.written
    places = exact_places(value, decimals if quantity.formula else max(decimals, 12))
    if places == 0 or not is_short_fraction(value):
        return None if places is None else decimal_text(value, places)
    is_simple = value.limits()[0].denominator <= _SIMPLE_DENOMINATOR and abs(value) < 1
    if places is None:
        # Decimals that multiply out to 9.1125 do not read as 729/80.
        is_long_decimal = exact_places(value, 12) is not None and not _made_of_fractions(quantity)
        return None if is_long_decimal else str(value.ratio)
    if is_simple and _made_of_fractions(quantity):
        return str(value.ratio)
    return decimal_text(value, places)


def is_short_fraction(value: Number) -> bool:
    ratio = value.ratio
    if ratio is None or _largest_part(ratio) > 10**_SHORT_FRACTION_DIGITS:
        return False
    return len(f"{abs(ratio.numerator)}{ratio.denominator}") <= _SHORT_FRACTION_DIGITS


def root_box(value: Number) -> Box | None:
    """A short surd in its usual form, such as √5/2."""
    square = value.signed_square
    if square is None or value.ratio is not None:
        return None
    radicand = abs(square.numerator) * square.denominator
    if radicand > _SHORT_RADICAND * _SHORT_COEFFICIENT**4:
        return None
    outside = next(n for n in range(math.isqrt(radicand), 0, -1) if radicand % (n * n) == 0)
    radicand //= outside * outside
    coefficient = Fraction(outside, square.denominator)
    if radicand > _SHORT_RADICAND or _largest_part(coefficient) > _SHORT_COEFFICIENT:
        return None
    box: Box = Root(Digits(str(radicand)))
    if coefficient.numerator > 1:
        box = row(Digits(str(coefficient.numerator)), box)
    if coefficient.denominator > 1:
        box = Frac(box, Digits(str(coefficient.denominator)))
    return box if square > 0 else row(layout.NEGATIVE, box)


def unabridged_box(value: Number) -> Box | None:
    """A ratio or a surd in full, however long."""
    if value.ratio is not None:
        return text_box(str(value.ratio))
    if (square := value.signed_square) is None:
        return None
    root = Root(text_box(str(abs(square))))
    return root_box(value) or (root if square > 0 else row(layout.NEGATIVE, root))


def _largest_part(ratio: Fraction) -> int:
    return max(abs(ratio.numerator), ratio.denominator)


def _made_of_fractions(quantity: Quantity, depth: int = 4) -> bool:
    """Whether the quantity comes from counts and fractions alone, so that 3/8 reads best."""
    if quantity.formula is None or not depth:
        return False
    return all(
        operand.value.is_integer
        or "/" in (operand.value.written or "")
        or (is_short_fraction(operand.value) and _made_of_fractions(operand, depth - 1))
        for operand in quantity.formula.quantities()
    )
