"""Formulas whose printed line is the computation, and the layout in which they are printed."""

from .functions import (
    absolute,
    average,
    choose,
    exp,
    factorial,
    function,
    greatest,
    least,
    ln,
    product,
    sqrt,
    total,
)
from .notation import Symbol, symbol
from .tree import Column, Formula, Quantity, Term, constant

__all__ = [
    "Column",
    "Formula",
    "Quantity",
    "Symbol",
    "Term",
    "absolute",
    "average",
    "choose",
    "constant",
    "exp",
    "factorial",
    "function",
    "greatest",
    "least",
    "ln",
    "product",
    "sqrt",
    "symbol",
    "total",
]
