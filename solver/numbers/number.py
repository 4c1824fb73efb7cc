"""The one number type.

A value is held in the first of three ways that fits: as a ratio; as the square root of a ratio;
or as a narrow interval, with the recipe from which sympy builds its closed form on demand.
sympy never decides a comparison, since it can stall on one as plain as a sum of weights being 1.
"""

import functools
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Self

lazy import sympy
lazy from mpmath import libmp

from ..errors import UndefinedError

PRECISION_BITS = 256
_LARGEST_RATIO_BITS = 2048
_LARGEST_BITS = 1000
_SMALLEST_BITS = -300_000
_LARGEST_RECIPE = 80
_LONGEST_EXACT_TEXT = 200

type Real = Number | Fraction | int
type Bounds = tuple[Any, Any]
type Recipe = tuple[str, tuple[Number, ...], int]


class Number:
    """An exact real number. Two values whose intervals overlap are equal."""

    __slots__ = ("_bounds", "_limits", "_recipe", "_square", "ratio", "written")

    def __init__(self, ratio: Fraction | int | None, written: str | None = None) -> None:
        self.ratio: Fraction | None = _whole(ratio) if isinstance(ratio, int) else ratio
        self.written = written
        """The text that a user gave, such as 0.50, which is how the value is printed back."""
        self._square: Fraction | None = None
        self._bounds: Bounds | None = None
        self._limits: tuple[Fraction, Fraction] | None = None
        self._recipe: Recipe | None = None

    @classmethod
    def within(cls, bounds: Bounds, function: str | None = None, *operands: Number) -> Number:
        """The value inside `bounds`, which is the sympy `function` of `operands` if named."""
        if libmp.mpf_sign(bounds[0]) * libmp.mpf_sign(bounds[1]) <= 0:
            return ZERO
        _, _, exponent, bits = bounds[1]
        if not _SMALLEST_BITS < exponent + bits < _LARGEST_BITS:
            raise UndefinedError("a value is too large or too small to work with")
        number = cls(None)
        number._bounds = bounds
        size = 1 + sum(operand._recipe_size() for operand in operands)
        if function and size <= _LARGEST_RECIPE:
            number._recipe = (function, operands, size)
        return number

    def as_written(self, text: str) -> Self:
        number = type(self)(self.ratio, text)
        number._square, number._bounds, number._recipe = self._square, self._bounds, self._recipe
        return number

    @property
    def signed_square(self) -> Fraction | None:
        """The value times its own size, where that is a ratio."""
        return self._square if self.ratio is None else self.ratio * abs(self.ratio)

    @property
    def bounds(self) -> Bounds:
        if self._bounds is None:
            if self.ratio is not None:
                self._bounds = _ratio_bounds(self.ratio)
            elif self._square is not None:
                root = _root_bounds(abs(self._square))
                self._bounds = root if self._square > 0 else libmp.mpi_neg(root)
        assert self._bounds is not None
        return self._bounds

    @property
    def is_integer(self) -> bool:
        return self.ratio is not None and self.ratio.denominator == 1

    def compare(self, other: Real) -> int:
        """-1, 0 or 1. Every comparison in Stepkey comes down to this."""
        if type(other) is int and self.ratio is not None:
            top, bottom = self.ratio.as_integer_ratio()
            gap = top - other * bottom
            return (gap > 0) - (gap < 0)
        other = as_number(other)
        left, right = self.ratio, other.ratio
        if left is None or right is None:
            left, right = self.signed_square, other.signed_square
        if left is not None and right is not None:
            (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
            gap = a * d - c * b
            return (gap > 0) - (gap < 0)
        if libmp.mpf_lt(self.bounds[1], other.bounds[0]):
            return -1
        return int(libmp.mpf_gt(self.bounds[0], other.bounds[1]))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, _REAL_TYPES) and self.compare(other) == 0)

    def __hash__(self) -> int:
        # Equality by overlap leaves nothing finer that equal values are sure to share.
        return hash(float(f"{float(self):.12g}"))

    def __lt__(self, other: Real) -> bool:
        return self.compare(other) < 0

    def __le__(self, other: Real) -> bool:
        return self.compare(other) <= 0

    def __gt__(self, other: Real) -> bool:
        return self.compare(other) > 0

    def __ge__(self, other: Real) -> bool:
        return self.compare(other) >= 0

    def __bool__(self) -> bool:
        return self.ratio is None or bool(self.ratio)

    def __add__(self, other: Real) -> Number:
        other = as_number(other)
        if self.ratio is not None and other.ratio is not None:
            return _from_ratio(self.ratio + other.ratio)
        if not self or not other:
            return self or other
        if self._square and other._square:
            multiple = _from_square(other._square / self._square)
            if multiple.ratio is not None:
                return self * (multiple + 1)
        return self._combine(other, libmp.mpi_add, "Add")

    def __mul__(self, other: Real) -> Number:
        other = as_number(other)
        if self.ratio is not None and other.ratio is not None:
            return _from_ratio(self.ratio * other.ratio)
        left, right = self.signed_square, other.signed_square
        if left is not None and right is not None:
            return _from_square(left * right)
        return self._combine(other, libmp.mpi_mul, "Mul")

    def __sub__(self, other: Real) -> Number:
        other = as_number(other)
        if self.ratio is not None and other.ratio is not None:
            return _from_ratio(self.ratio - other.ratio)
        return self + -other

    def __truediv__(self, other: Real) -> Number:
        other = as_number(other)
        if not other:
            raise UndefinedError("the working divides by zero")
        if self.ratio is not None and other.ratio is not None:
            return _from_ratio(self.ratio / other.ratio)
        left, right = self.signed_square, other.signed_square
        if left is not None and right is not None:
            return _from_square(left / right)
        return ONE if self is other else self._combine(other, libmp.mpi_div, "Divide")

    def __pow__(self, exponent: Real) -> Number:
        exponent = as_number(exponent)
        if not self:
            if exponent < 0:
                raise UndefinedError("the working divides by zero")
            return ZERO if exponent else ONE
        power = exponent.ratio
        if power is not None and power.denominator == 2:
            return self.sqrt() ** power.numerator
        if power is not None and power.denominator == 1:
            whole = power.numerator
            if self.ratio is not None and _bits(self.ratio) * abs(whole) <= _LARGEST_RATIO_BITS:
                return _from_ratio(self.ratio**whole)
            if self._square and _bits(self._square) * abs(whole) <= _LARGEST_RATIO_BITS:
                return _from_square(
                    self._square**whole if whole % 2 else abs(self._square) ** whole
                )
            if self < 0:
                return (-self) ** whole * (-1 if whole % 2 else 1)
        if self < 0:
            raise UndefinedError("the working takes a fractional power of a negative number")
        result = (exponent * self.ln()).exp()
        if result.ratio is not None:
            return result
        return Number.within(result.bounds, "Pow", self, exponent)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Real) -> Number:
        return as_number(other) - self

    def __rtruediv__(self, other: Real) -> Number:
        return as_number(other) / self

    def __neg__(self) -> Number:
        return self * -1 if self.ratio is None else Number(-self.ratio)

    def __abs__(self) -> Number:
        return -self if self < 0 else self

    def sqrt(self) -> Number:
        if self < 0:
            raise UndefinedError("the working takes the square root of a negative number")
        if self.ratio is not None:
            return _from_square(self.ratio)
        return Number.within(libmp.mpi_sqrt(self.bounds, PRECISION_BITS), "sqrt", self)

    def exp(self) -> Number:
        if not self:
            return ONE
        if self._recipe and self._recipe[0] == "log":
            return self._recipe[1][0]
        if abs(self) > -_SMALLEST_BITS:
            raise UndefinedError("a value is too large or too small to work with")
        return Number.within(libmp.mpi_exp(self.bounds, PRECISION_BITS), "exp", self)

    def ln(self) -> Number:
        if self <= 0:
            raise UndefinedError("the working takes the logarithm of a number that is not positive")
        if self._recipe and self._recipe[0] == "exp":
            return self._recipe[1][0]
        return Number.within(libmp.mpi_log(self.bounds, PRECISION_BITS), "log", self)

    def __float__(self) -> float:
        """For drawing, shortlisting and the audit's second route; never for a printed value."""
        if self.ratio is not None:
            return self.ratio.numerator / self.ratio.denominator
        return float(libmp.to_float(self.bounds[0]))

    def __int__(self) -> int:
        if self.ratio is None or self.ratio.denominator != 1:
            raise UndefinedError("the working needs a whole number")
        return self.ratio.numerator

    def limits(self) -> tuple[Fraction, Fraction]:
        """Ratios between which the value is sure to lie."""
        if self.ratio is not None:
            return self.ratio, self.ratio
        if self._limits is None:
            low, high = (Fraction(*map(int, libmp.to_rational(end))) for end in self.bounds)
            self._limits = low, high
        return self._limits

    def to_sympy(self) -> Any:
        """The closed form, or None for a quantile or a very long form."""
        if self.ratio is not None:
            return sympy.Rational(self.ratio.numerator, self.ratio.denominator)
        if self._square is not None:
            root = sympy.sqrt(Number(abs(self._square)).to_sympy())
            return root if self._square > 0 else -root
        if self._recipe is None:
            return None
        function, operands, _ = self._recipe
        build = operator.truediv if function == "Divide" else getattr(sympy, function)
        return build(*(operand.to_sympy() for operand in operands))

    def exact_text(self) -> str | None:
        """The closed form as text that sympy reads, or None where there is no short one."""
        if self._recipe_size() > _LARGEST_RECIPE:
            return None
        text = str(self.ratio if self.ratio is not None else self.to_sympy())
        return text if len(text) <= _LONGEST_EXACT_TEXT else None

    def __repr__(self) -> str:
        return f"Number({self.written or (self.ratio if self.ratio is not None else float(self))})"

    def _combine(self, other: Number, interval_op: Callable[..., Bounds], name: str) -> Number:
        bounds = interval_op(self.bounds, other.bounds, PRECISION_BITS)
        return Number.within(bounds, name, self, other)

    def _recipe_size(self) -> int:
        if (held := self._square if self.ratio is None else self.ratio) is not None:
            # sympy factors what is under a root, so long integers count as long recipes.
            return 1 + _bits(held) // (8 if self.ratio is not None else 2) // 4 * 4
        return self._recipe[2] if self._recipe else _LARGEST_RECIPE + 1


def as_number(value: Real) -> Number:
    if isinstance(value, Number):
        return value
    if not isinstance(value, _REAL_TYPES):
        raise TypeError(f"{value!r} is not exact; use an int, a Fraction or a Number")
    return Number(value)


_whole = functools.lru_cache(maxsize=1024)(Fraction)


def _bits(ratio: Fraction) -> int:
    return max(ratio.numerator.bit_length(), ratio.denominator.bit_length())


def _ratio_bounds(ratio: Fraction) -> Bounds:
    top, bottom = ratio.numerator, ratio.denominator
    return (
        libmp.from_rational(top, bottom, PRECISION_BITS, libmp.round_floor),
        libmp.from_rational(top, bottom, PRECISION_BITS, libmp.round_ceiling),
    )


def _root_bounds(square: Fraction) -> Bounds:
    """By the integer square root, which is several times as quick as an interval's."""
    top, bottom = square.as_integer_ratio()
    shift = max(PRECISION_BITS - (top.bit_length() - bottom.bit_length()) // 2, 0)
    units = math.isqrt((top << 2 * shift) // bottom)
    return libmp.from_man_exp(units, -shift), libmp.from_man_exp(units + 1, -shift)


def _from_ratio(ratio: Fraction) -> Number:
    top, bottom = ratio.numerator.bit_length(), ratio.denominator.bit_length()
    if top - bottom >= _LARGEST_BITS or bottom > _LARGEST_RATIO_BITS:
        return Number.within(_ratio_bounds(ratio))
    return Number(ratio)


def _from_square(signed_square: Fraction) -> Number:
    top, bottom = abs(signed_square.numerator), signed_square.denominator
    top_root, bottom_root = math.isqrt(top), math.isqrt(bottom)
    if top_root * top_root == top and bottom_root * bottom_root == bottom:
        return _from_ratio(Fraction(top_root if signed_square > 0 else -top_root, bottom_root))
    number = Number(None)
    number._square = signed_square
    return Number.within(number.bounds) if _bits(signed_square) > _LARGEST_BITS else number


_REAL_TYPES = (Number, int, Fraction)
ZERO = Number(0)
ONE = Number(1)
