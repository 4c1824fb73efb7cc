"""The normal, t and chi-square tables, computed rather than copied."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from ..document import Section, TableBlock
from ..document.blocks import Blocks
from ..numbers import Number, decimal_text, distributions, read_number
from .narrator import Narrator
from .printing import Printer

TEMPLATE = "exam.j2"
_NORMAL_AREAS = ("0.800", "0.850", "0.900", "0.950", "0.975", "0.990", "0.995")
_T_TAILS = ("0.100", "0.050", "0.025", "0.010", "0.005")
_CHI_SQUARE_AREAS = (
    "0.005",
    "0.010",
    "0.025",
    "0.050",
    "0.900",
    "0.950",
    "0.975",
    "0.990",
    "0.995",
)
_T_DEGREES = (*range(1, 31), 35, 40, 45, 50, 60, 70, 80, 90, 100, 120)
_CHI_SQUARE_DEGREES = range(1, 31)


def statistical_tables() -> Blocks:
    normal, quantiles, t, chi_square = _tables()
    narrator = Narrator(TEMPLATE)
    facts = {"normal": normal, "quantiles": quantiles, "t": t, "chi_square": chi_square}
    return tuple(Section("question", *part) for part in narrator.titled("tables", facts))


@functools.cache
def _tables() -> tuple[TableBlock, ...]:
    tenths = [decimal_text(Number(Fraction(x, 10)), 1) for x in range(36)]
    hundredths = [decimal_text(Number(Fraction(x, 100)), 2) for x in range(10)]
    return (
        _table("z", tenths, hundredths, lambda z, more: distributions.normal_cdf(z + more), 4),
        _table(
            "Area", ["z"], _NORMAL_AREAS, lambda _, area: distributions.normal_quantile(area), 3
        ),
        _table(
            "df", _T_DEGREES, _T_TAILS, lambda df, tail: distributions.t_quantile(1 - tail, df), 4
        ),
        _table(
            "df",
            _CHI_SQUARE_DEGREES,
            _CHI_SQUARE_AREAS,
            lambda df, area: distributions.chi_square_quantile(area, df),
            3,
        ),
    )


def _table(
    corner: str,
    rows: Sequence[object],
    columns: Sequence[str],
    entry: Callable[[Number, Number], Number],
    places: int,
) -> TableBlock:
    def line(head: str) -> list[str]:
        own = read_number(head) if head[0].isdigit() else Number(0)
        return [
            head,
            *(decimal_text(entry(own, read_number(column)), places) for column in columns),
        ]

    return replace(
        Printer(places).table([corner, *columns], [line(str(row)) for row in rows]), compact=True
    )
