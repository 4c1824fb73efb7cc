"""The formula tree. One tree gives the symbols, the numbers put in, and the value."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from ..errors import UndefinedError
from ..numbers import ONE, ZERO, Number, Real, as_number, read_number
from .notation import Symbol

type Term = Formula | Number | Fraction | int
type ValueOf = Callable[[Quantity], Number]


class Formula:
    """A node. Arithmetic on nodes builds a larger tree and computes nothing."""

    __slots__ = ("operands",)
    operands: tuple[Formula, ...]

    def __init__(self, *operands: Term) -> None:
        self.operands = tuple(
            [x if isinstance(x, Formula) else Quantity(None, x) for x in operands]
        )

    def evaluate(self, value_of: ValueOf | None = None) -> Number:
        """The value, with each quantity replaced by `value_of` it if that is given."""
        return self.apply([operand.evaluate(value_of) for operand in self.operands])

    def apply(self, values: list[Number]) -> Number:
        raise NotImplementedError

    def rebuilt(self, operands: list[Formula]) -> Formula:
        return type(self)(*operands)

    def at(self, index: int) -> Formula:
        """This formula for one row of the columns in it."""
        return self.rebuilt([operand.at(index) for operand in self.operands])

    def row_keys(self) -> Sequence[str] | None:
        """The names of the rows, if this formula has a value for each row of some column."""
        found = [keys for operand in self.operands if (keys := operand.row_keys()) is not None]
        if any(len(keys) != len(found[0]) for keys in found):
            raise UndefinedError("the working combines lists of different lengths")
        return found[0] if found else None

    def quantities(self) -> Sequence[Quantity]:
        return [quantity for operand in self.operands for quantity in operand.quantities()]

    def __add__(self, other: Term) -> Formula:
        return Sum(*self.operands, other) if type(self) is Sum else Sum(self, other)

    def __sub__(self, other: Term) -> Formula:
        return self + Negative(other)

    def __mul__(self, other: Term) -> Formula:
        return Product(*self.operands, other) if type(self) is Product else Product(self, other)

    def __truediv__(self, other: Term) -> Formula:
        return Quotient(self, other)

    def __pow__(self, other: Term) -> Formula:
        return Power(self, other)

    def __neg__(self) -> Formula:
        return Negative(self)

    def __radd__(self, other: Fraction | int) -> Formula:
        return Sum(other, self)

    def __rsub__(self, other: Fraction | int) -> Formula:
        return Sum(other, Negative(self))

    def __rmul__(self, other: Fraction | int) -> Formula:
        return Product(other, self)

    def __rtruediv__(self, other: Fraction | int) -> Formula:
        return Quotient(other, self)

    def __rpow__(self, other: Fraction | int) -> Formula:
        return Power(other, self)


class Quantity(Formula):
    """A number with a symbol. A derived one remembers its formula, and so its line of working."""

    __slots__ = ("formula", "origin", "symbol", "unrounded", "value")
    operands: ClassVar[tuple[()]] = ()  # type: ignore[misc]

    def __init__(self, symbol: str | Symbol | None, value: Real, formula: Formula | None = None):
        self.symbol = symbol
        self.value = value if type(value) is Number else as_number(value)
        self.formula = formula
        self.unrounded: Number | None = None
        """What the formula gave, where the problem or a table prescribes rounding."""
        self.origin: object = None
        """The step that made it."""

    def evaluate(self, value_of: ValueOf | None = None) -> Number:
        return value_of(self) if value_of else self.value

    def at(self, index: int) -> Formula:
        return self

    def row_keys(self) -> None:
        return None

    def quantities(self) -> Sequence[Quantity]:
        return (self,)


class Column(Formula):
    """Quantities by row under one symbol, such as x_i. Arithmetic on it goes row by row."""

    __slots__ = ("cells", "keys", "symbol")
    operands: ClassVar[tuple[()]] = ()  # type: ignore[misc]

    def __init__(
        self, symbol: str | Symbol, cells: Sequence[Quantity], keys: Sequence[str] | None = None
    ) -> None:
        self.symbol = symbol
        self.cells = list(cells)
        self.keys = list(keys) if keys is not None else numbered(len(self.cells))

    @property
    def values(self) -> list[Number]:
        return [cell.value for cell in self.cells]

    def take(self, rows: Sequence[int], symbol: str | Symbol | None = None) -> Column:
        """Some rows, such as all but the first for a lag, perhaps under another symbol."""
        cells, keys = [self.cells[row] for row in rows], [self.keys[row] for row in rows]
        return Column(symbol or self.symbol, cells, keys)

    def __getitem__(self, index: int) -> Quantity:
        return self.cells[index]

    def __iter__(self) -> Iterator[Quantity]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    def evaluate(self, value_of: ValueOf | None = None) -> Number:
        raise UndefinedError("the working needs one number where it has a list")

    def at(self, index: int) -> Formula:
        return self.cells[index]

    def row_keys(self) -> Sequence[str]:
        return self.keys

    def quantities(self) -> Sequence[Quantity]:
        return self.cells


class Sum(Formula):
    __slots__ = ()

    def apply(self, values: list[Number]) -> Number:
        return sum(values[1:], values[0]) if values else ZERO


class Negative(Formula):
    __slots__ = ()

    def apply(self, values: list[Number]) -> Number:
        return -values[0]


class Product(Formula):
    __slots__ = ()

    def apply(self, values: list[Number]) -> Number:
        result = values[0] if values else ONE
        for value in values[1:]:
            result *= value
        return result


class Quotient(Formula):
    __slots__ = ()

    def apply(self, values: list[Number]) -> Number:
        return values[0] / values[1]


class Power(Formula):
    __slots__ = ()

    def apply(self, values: list[Number]) -> Number:
        return values[0] ** values[1]


class Call(Formula):
    """A function of numbers. Each `#` in its notation is one argument."""

    __slots__ = ("compute", "notation")

    def __init__(self, notation: str, compute: Callable[..., Number], *operands: Term) -> None:
        super().__init__(*operands)
        self.notation = notation
        self.compute = compute

    def apply(self, values: list[Number]) -> Number:
        return self.compute(*values)

    def rebuilt(self, operands: list[Formula]) -> Formula:
        return Call(self.notation, self.compute, *operands)


class OverRows(Formula):
    """A sum, product, maximum or minimum over rows: one term in symbols, every term in numbers."""

    __slots__ = ("body", "notation")

    def __init__(self, notation: str, body: Formula, expanded: Formula) -> None:
        super().__init__(expanded)
        self.notation = notation
        self.body = body

    def apply(self, values: list[Number]) -> Number:
        return values[0]

    def at(self, index: int) -> Formula:
        return self

    def row_keys(self) -> None:
        return None


def constant(value: str | Real) -> Quantity:
    """A number that has no symbol, such as `constant("0.5")`."""
    return Quantity(None, read_number(value) if isinstance(value, str) else value)


def as_formula(term: Term) -> Formula:
    return term if isinstance(term, Formula) else Quantity(None, term)


def numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


_INDEX = re.compile(r"(?<=[_{(,\-])(?<!\\text\{)(?:[ijt]|ii)(?![A-Za-z])")


@functools.lru_cache(maxsize=8192)
def cell_symbol(column_symbol: str | Symbol, key: str) -> Symbol:
    """The symbol of one row: the index i, j or t in `x_i` gives way to the row's name."""
    source, fillers = Symbol(column_symbol) if isinstance(column_symbol, str) else column_symbol
    index = _INDEX.search(source)
    if not index:
        return Symbol(source, fillers)
    before, after = source[: index.start()], source[index.end() :]
    place = before.count("#")
    names = (key,) * len(index[0])
    marks = ",".join("#" * len(names))
    return Symbol(f"{before}{{{marks}}}{after}", (*fillers[:place], *names, *fillers[place:]))
