"""Undoing what a typist, a word processor, TeX or a spreadsheet does to a number."""

import datetime
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from .. import limits
from ..errors import InputError, quoted
from ..numbers import Number
from ..numbers.literals import tidy

_MONTH = (
    "(?:jan|ene|f[eé][bv]|m[aä]r|a[pbv]r|ma[iy]|ju[nli]|a[uog][gûo]|sep|o[ck]t|nov|d[eéi][cz])"
    r"[^\W\d]{0,6}\.?"
)
_DATE = re.compile(
    r"(?:\d{4}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2(?:\d\d){1,2}|\d\d?\.\d\d?\.\d{4})"
    r"(?:[ T][\d:]+(?: ?[AP]M)?)?"
    rf"|\d\d?[-. /]{{1,2}}{_MONTH}(?:[-. /]+\d{{2,4}})?|{_MONTH}[-. /]+\d{{1,4}}(?:,? \d{{4}})?",
    re.IGNORECASE,
)
_SERIAL = re.compile("[45][0-9]{4}")
_SERIAL_ZERO = datetime.date(1899, 12, 30)
_SUPERSCRIPTS = str.maketrans("⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "+-0123456789")

type _Rewrite = str | Callable[[re.Match[str]], str]

_REWRITES: list[tuple[str, _Rewrite]] = [
    # An apostrophe is how a spreadsheet's user keeps 2/7 as text.
    (r"""^['"“‘]|['"”’]$""", ""),
    (r"^(?:[=≈~]|about|approx(?:imately|\.)?) ?", ""),
    (r"(?<=\d) ?(?:\.\.\.|…)$", ""),
    (r" ?(?:per ?cent\b|\\%)", "%"),
    (r"^\\\((.*)\\\)$", r"\1"),
    (r"\\sqrt ?\{([^{}]+)\}", r"sqrt(\1)"),
    (r"\\[dt]?frac ?\{([^{}]+)\} ?\{([^{}]+)\}", r"((\1)/(\2))"),
    (
        r"(\d*) ?([¼-¾⅐-⅞])",
        lambda found: f"({found[1] or 0} + {tidy(unicodedata.normalize('NFKC', found[2]))})",
    ),
    (r"^(-?) ?(\d+) (\d+/\d+)$", r"\1(\2 + \3)"),
    (r"^(-?0)·(?=\d)", r"\1."),
    (r"^(\d+/\d+) \(([\d.,]+%?)\)$", r"\1 = \2"),
    (
        r" ?[x×*·] ?10(?:\^[({]?([+-]?\d+)[)}]?|([⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))$",
        lambda found: "e" + (found[1] or found[2].translate(_SUPERSCRIPTS)),
    ),
]
_COMPILED = [(re.compile(pattern, re.IGNORECASE), new) for pattern, new in _REWRITES]


def plain_spelling(text: str) -> str:
    """The same claim, in the few forms that the grammar reads."""
    if len(text) > limits.FORMULA_LENGTH:
        raise InputError(f"A number may have up to {limits.FORMULA_LENGTH:,} characters.")
    plain = tidy(text)
    for pattern, new in _COMPILED:
        plain = pattern.sub(new, plain).strip()
    if _DATE.fullmatch(plain):
        raise _date_error(f"{quoted(text)} is a date.")
    return plain


def refuse_date_serial(text: str, value: Number) -> None:
    """A date whose format is cleared shows as a count of days. Only its fraction gives it away."""
    if _SERIAL.fullmatch(text):
        date = _SERIAL_ZERO + datetime.timedelta(int(text))
        if value.ratio in (Fraction(date.month, date.day), Fraction(date.day, date.month)):
            raise _date_error(f"{quoted(text)} is a date, {date}, as a count of days.")


def _date_error(finding: str) -> InputError:
    return InputError(
        f"{finding} A spreadsheet turns a fraction such as 2/7 into one: "
        "format the column as text, and type the fraction again."
    )
