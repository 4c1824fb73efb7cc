"""Reading a number as people type it, straight to an exact value."""

import functools
import re
from fractions import Fraction

from .. import limits
from ..errors import InputError, quoted
from .number import Number
from .rounding import decimal_text

NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()

_DECIMAL = re.compile(r"([+-]?)([0-9]*)(?:\.([0-9]*))?(?:[eE]([+-]?[0-9]+))?(%?)")
_RATIO = re.compile(r"([+-]?[0-9]+) ?/ ?([0-9]+)")
_TWO_WAYS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}%?")
_POINT_WITH_GROUPS = re.compile(
    r"[+-]?[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:[ '’][0-9]{3})+)(?:\.[0-9]*)?%?"
)
_COMMA_DECIMAL = re.compile(
    r"[+-]?(?:[0-9]*|[1-9][0-9]{0,2}(?:[. '’][0-9]{3})+),[0-9]+(?:[eE][+-]?[0-9]+)?%?"
    r"|[+-]?[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}"
)
_LOOKALIKES = str.maketrans(
    "−–\u00a0\u202f\u2009⁄０１２３４５６７８９．－％", "--   /0123456789.-%", "$€£"
)
_GROUP_MARKS = str.maketrans("", "", ", '’")
_COMMA_TO_POINT = str.maketrans(",", ".", ". '’")


class NotANumberError(InputError):
    """The text is no number at all, as opposed to a number that is unclear or too long."""


@functools.lru_cache(maxsize=4096)
def read_number(text: str) -> Number:
    """Read `0.1`, `2/7`, `10%`, `1e-3`, `1,234.5` or `0,25`, and remember its places."""
    plain = tidy(text)
    if len(plain) > limits.DIGITS + 10 and sum(map(str.isdigit, plain)) > limits.DIGITS:
        raise InputError(f"{quoted(text)} has more than {limits.DIGITS} digits.")
    if _TWO_WAYS.fullmatch(plain):
        raise InputError(
            f"{quoted(text)} reads two ways. "
            f"Write {plain.replace(',', '')} or {plain.replace(',', '.')}."
        )
    if ratio := _RATIO.fullmatch(plain):
        top, bottom = map(int, ratio.groups())
        if not bottom:
            raise InputError(f"{quoted(text)} divides by zero.")
        return Number(Fraction(top, bottom), f"{top}/{bottom}")
    plain = with_decimal_point(plain, ".") or with_decimal_point(plain, ",") or plain
    match = _DECIMAL.fullmatch(plain)
    if not match or not (match[2] or match[3]):
        raise NotANumberError(f"{quoted(text)} is not a number. Write it like 0.25, 1/4 or 25%.")
    sign, whole, fraction, exponent, percent = match.groups("")
    if abs(int(exponent or 0)) > limits.EXPONENT:
        raise InputError(f"{quoted(text)} has an exponent beyond ±{limits.EXPONENT}.")
    places = len(fraction) - int(exponent or 0) + (2 if percent else 0)
    value = Number(int(sign + whole + fraction) * Fraction(10) ** -places)
    return value.as_written(plain if places < -20 else decimal_text(value, max(places, 0)))


def tidy(text: str) -> str:
    """The text without currency signs, odd spaces and look-alikes of the minus sign."""
    return text.translate(_LOOKALIKES).strip().replace(" %", "%")


def with_decimal_point(text: str, decimal_mark: str) -> str | None:
    """Tidy text that uses `decimal_mark`, rewritten with a point and no thousands separators."""
    if decimal_mark == ".":
        if _POINT_WITH_GROUPS.fullmatch(text):
            return text.translate(_GROUP_MARKS)
        return text if _DECIMAL.fullmatch(text) and any(map(str.isdigit, text)) else None
    if _COMMA_DECIMAL.fullmatch(text) or _COMMA_DECIMAL.fullmatch(text + ",0"):
        return text.translate(_COMMA_TO_POINT) if any(map(str.isdigit, text)) else None
    return None
