"""How each thing that a template prints becomes text, maths or a table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, get_args

from ..document import Emphasis, Inline, Math, Strong, TableBlock, Working
from ..formulas import Column, Formula, Quantity, Symbol, layout, lines
from ..formulas.layout import Box, Word
from ..formulas.notation import typeset
from ..formulas.numerals import exact_text, text_box
from ..formulas.printers.text import to_text
from ..numbers import Number, decimal_text, exact_places
from ..numbers.values import Interval, Label, Rows, Undefined

BOX_TYPES = get_args(Box.__value__)
_NUMERAL = re.compile(r"[-−+]?[0-9][0-9.,/%]*")
_REAL_TYPES = (Number, int, Fraction)
_MOST_NAMES = 30


@dataclass(frozen=True)
class Lines:
    """Derived quantities, to be printed as lines of working. It can be sliced."""

    quantities: Sequence[Quantity]

    def __getitem__(self, index: int | slice) -> Lines:
        taken = self.quantities[index]
        return Lines([taken] if isinstance(taken, Quantity) else taken)

    def __len__(self) -> int:
        return len(self.quantities)


@dataclass(frozen=True)
class Cells:
    """Several cells of a table's row."""

    items: Sequence[object]


def as_quantity(item: object) -> Quantity | None:
    if isinstance(item, Quantity):
        return item
    if isinstance(item, _REAL_TYPES) and not isinstance(item, bool):
        return Quantity(None, item)
    return None


def with_minus(text: str) -> str:
    return text if "-" not in text else to_text(text_box(text))


@dataclass(frozen=True)
class Printer:
    decimals: int

    def inline(self, item: object) -> Inline:
        if isinstance(item, str):
            return (item,)
        if quantity := as_quantity(item):
            box = lines.shown(quantity, self.decimals).box
            text = to_text(box)
            return (Math(box),) if "√" in text or "×" in text else (text,)
        match item:
            case Symbol() | Formula():
                return (Math(self.box(item)[0]),)
            case Label(text):
                return (text,)
            case Rows(names):
                more = f", … ({len(names):,} in all)" if len(names) > _MOST_NAMES else ""
                return (", ".join(names[:_MOST_NAMES]) + more or "none",)
            case Interval(lower, upper):
                return (f"({self.decimal(lower)}, {self.decimal(upper)})",)
            case Undefined():
                return ("undefined",)
            case Math() | Strong() | Emphasis():
                return (item,)
            case tuple():
                return tuple(span for part in item for span in self.inline(part))
        if isinstance(item, BOX_TYPES):
            return (Math(item),)
        raise TypeError(f"A template cannot print {item!r}.")

    def box(self, item: Any) -> tuple[Box, bool]:
        """The item as maths, and whether that is exact."""
        if quantity := as_quantity(item):
            shown = lines.shown(quantity, self.decimals)
            return shown.box, shown.value == quantity.value
        match item:
            case Symbol():
                return typeset(item), True
            case Formula():
                return lines.in_symbols(item), True
            case Math(box):
                return box, True
            case str() | tuple() | Label():
                return layout.row(
                    *(Word(x) if isinstance(x, str) else self.box(x)[0] for x in self.inline(item))
                ), True
        if isinstance(item, BOX_TYPES):
            return item, True
        raise TypeError(f"A template cannot print {item!r} as maths.")

    def decimal(self, value: Number, places: int | None = None) -> str:
        return with_minus(decimal_text(value, self.decimals if places is None else places))

    def working(self, held: Lines) -> Working:
        return Working(
            tuple(lines.working_line(quantity, self.decimals) for quantity in held.quantities)
        )

    def table(
        self, header: Sequence[object], rows: Sequence[Sequence[object]], marked: Iterable[int] = ()
    ) -> TableBlock:
        if any(len(row) != len(header) for row in rows):
            raise TypeError(f"A table's rows must have {len(header)} cells, as its header has.")
        columns = [self._column(cells) for cells in zip(*rows, strict=True)]
        return TableBlock(
            tuple(map(self.inline, header)),
            tuple(zip(*(cells for cells, _ in columns), strict=True)),
            tuple(is_numeric for _, is_numeric in columns) or (False,) * len(header),
            frozenset(marked),
        )

    def columns(self, *columns: Column, key: object = None, totals: bool = False) -> TableBlock:
        """Columns side by side under their symbols, after the rows' names if `key` heads them."""
        header: list[object] = [typeset(column.symbol) for column in columns]
        names = list(
            dict.fromkeys(
                name for column in sorted(columns, key=len, reverse=True) for name in column.keys
            )
        )
        by_name = [dict(zip(column.keys, column.cells, strict=True)) for column in columns]
        rows: list[list[object]] = [
            [name, *(cells.get(name, "") for cells in by_name)] for name in names
        ]
        if totals:
            sums = (Quantity(None, sum(c.values, Number(0)), c[0].formula) for c in columns)
            rows.append([Strong(("Sum",)), *sums])
        if key is None and not totals:
            return self.table(header, [row[1:] for row in rows])
        return self.table([key or "", *header], rows)

    def _column(self, cells: Sequence[object]) -> tuple[list[Inline], bool]:
        """Computed numbers in a column share their places, so that the points line up."""
        quantities = [as_quantity(cell) for cell in cells]
        computed = [q for q in quantities if q and not q.value.written]
        needed = [
            exact_places(q.value, self.decimals if q.formula else max(self.decimals, 8))
            for q in computed
        ]
        places = max((self.decimals if x is None else x for x in needed), default=0)
        texts: list[Inline] = []
        for cell, quantity in zip(cells, quantities, strict=True):
            if quantity and not quantity.value.written:
                texts.append((self.decimal(quantity.value, places),))
            elif quantity and (written := exact_text(quantity, self.decimals)):
                texts.append((with_minus(written),))
            else:
                texts.append(self.inline(cell))
        filled = [text[0] for text in texts if text and text[0]]
        is_numeric = any(quantities) or all(
            isinstance(x, str) and _NUMERAL.fullmatch(x) for x in filled
        )
        return texts, is_numeric
