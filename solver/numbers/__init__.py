"""Exact numbers: arithmetic, reading, rounding and distributions."""

from .literals import read_number
from .number import ONE, ZERO, Number, Real, as_number
from .rounding import decimal_text, exact_places, round_half_away

__all__ = [
    "ONE",
    "ZERO",
    "Number",
    "Real",
    "as_number",
    "decimal_text",
    "exact_places",
    "read_number",
    "round_half_away",
]
