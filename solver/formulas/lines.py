"""A line of working: symbol = formula = the numbers put in = result.

A reader who redoes the line from its printed operands gets its printed result. Rounded operands
carry as many places as that takes, up to eight; after that they are written exactly, or with
still more places where the exact form is very long.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import UndefinedError
from ..numbers import Number, decimal_text, exact_places, round_half_away
from ..numbers.rounding import significant_places, visible_places
from . import layout
from .arranging import arrange
from .layout import ABOUT, EQUALS, Box, Op, row
from .notation import typeset
from .numerals import exact_text, root_box, text_box, unabridged_box
from .printers.text import to_text
from .tree import Formula, Quantity

_USUAL_PLACES = 8
_MOST_PLACES = 20
_MOST_OPERANDS = 26
_LONGEST_EXACT_OPERAND = 15


class Shown(NamedTuple):
    """A number as printed, with the value that a reader takes from it."""

    box: Box
    value: Number


def working_line(quantity: Quantity, decimals: int, *, symbols: bool = True) -> Box:
    links: list[tuple[Op, Box]] = [(EQUALS, typeset(quantity.symbol))] if quantity.symbol else []
    rounded_operands = False
    if formula := quantity.formula:
        if symbols and any(operand.symbol for operand in formula.quantities()):
            links.append((EQUALS, in_symbols(formula)))
        if operands := _printed_operands(quantity, formula, decimals):
            rounded_operands = any(shown.value != q.value for q, shown in operands.items())
            numbers = arrange(formula, lambda operand: operands[operand].box, symbols=False)
            links.append((ABOUT if rounded_operands else EQUALS, numbers))
    links += _result(quantity, decimals, rounded_operands=rounded_operands)
    different = (next(same) for _, same in itertools.groupby(links, lambda x: to_text(x[1])))
    return row(*[item for link in different for item in link][1:])


def in_symbols(formula: Formula) -> Box:
    return arrange(formula, lambda constant: shown(constant, _USUAL_PLACES).box, symbols=True)


def statement(quantity: Quantity, decimals: int) -> Box:
    """The symbol and the value alone: p = 2/7 ≈ 0.2857."""
    if quantity.formula is None and quantity.symbol:
        printed = shown(quantity, decimals)
        relation = EQUALS if printed.value == quantity.value else ABOUT
        return row(typeset(quantity.symbol), relation, printed.box)
    if not quantity.symbol:
        return result(quantity, decimals)
    return row(typeset(quantity.symbol), *(x for link in _result(quantity, decimals) for x in link))


def result(quantity: Quantity, decimals: int) -> Box:
    """The value alone: 2/7 ≈ 0.2857, or ≈ 1.3153."""
    items = [item for link in _result(quantity, decimals) for item in link]
    return row(*items[items[0] == EQUALS :])


def shown(quantity: Quantity, decimals: int, places: int | None = None) -> Shown:
    """The quantity exactly if it has a short form, and otherwise to `places`."""
    if text := exact_text(quantity, decimals):
        return Shown(text_box(text), quantity.value)
    if quantity.value.written and (root := unabridged_box(quantity.value)):
        return Shown(root, quantity.value)
    return _decimal(quantity.value, decimals if places is None else places)


def comparison(left: Quantity, right: Quantity, decimals: int) -> Box:
    """`left < right`, `=` or `>` in numbers, with the places that it takes to be seen to hold."""
    order = left.value.compare(right.value)
    for places in range(decimals, _MOST_PLACES * 4):
        first, second = shown(left, decimals, places), shown(right, decimals, places)
        # A fraction is hard to compare with anything but a fraction.
        if _is_fraction(first) != _is_fraction(second):
            first, second = (
                _decimal(x.value, places) if _is_fraction(x) else x for x in (first, second)
            )
        if first.value.compare(second.value) == order:
            break
    return row(first.box, Op("=><"[order], "relation"), second.box)


def _is_fraction(number: Shown) -> bool:
    return isinstance(layout.items_of(number.box)[-1], layout.Frac)


def _decimal(value: Number, places: int) -> Shown:
    places = visible_places(value, places)
    if (fewer := exact_places(value, places)) is not None:
        places = fewer
    return Shown(text_box(decimal_text(value, places)), round_half_away(value, places))


def _result(
    quantity: Quantity, decimals: int, *, rounded_operands: bool = False
) -> list[tuple[Op, Box]]:
    value, text = quantity.value, exact_text(quantity, decimals)
    if quantity.unrounded is not None and text:
        is_exact = quantity.unrounded == value and not rounded_operands
        return [(EQUALS if is_exact else ABOUT, text_box(text))]
    if text and "/" not in text and (value.is_integer or not rounded_operands):
        return [(ABOUT if rounded_operands else EQUALS, text_box(text))]
    links: list[tuple[Op, Box]] = []
    if not rounded_operands and (form := text_box(text) if text else root_box(value)):
        links.append((EQUALS, form))
    places = visible_places(value, decimals)
    is_exact = round_half_away(value, places) == value and not rounded_operands
    return [*links, (EQUALS if is_exact else layout.ABOUT, text_box(decimal_text(value, places)))]


def _printed_operands(
    quantity: Quantity, formula: Formula, decimals: int
) -> dict[Quantity, Shown] | None:
    operands = list(formula.quantities())
    if len(operands) > _MOST_OPERANDS:
        return None
    value = quantity.value
    places = visible_places(value, decimals)
    if quantity.unrounded is not None and value.written:
        places = len(value.written.partition(".")[2])
    target = round_half_away(value, places)
    for printed in _operand_forms(operands, value, decimals):
        if all(form.value is operand.value for operand, form in printed.items()):
            return printed
        try:
            redone = formula.evaluate({q: form.value for q, form in printed.items()}.__getitem__)
        except UndefinedError:
            continue
        if round_half_away(redone, places) == target:
            return printed
    return None


def _operand_forms(
    operands: list[Quantity], value: Number, decimals: int
) -> Iterator[dict[Quantity, Shown]]:
    """Ways to print the operands, the most readable first."""
    usual = {operand: shown(operand, decimals) for operand in operands}
    rounded = [operand for operand, form in usual.items() if form.value is not operand.value]
    if value.ratio is not None or root_box(value):
        roots = {q: Shown(box, q.value) for q in rounded if (box := root_box(q.value))}
        if len(roots) == len(rounded):
            yield usual | roots
    yield usual
    whole = {q: Shown(box, q.value) for q in rounded if (box := unabridged_box(q.value))}
    is_short = all(len(to_text(x.box)) <= _LONGEST_EXACT_OPERAND for x in whole.values())
    for places in range(decimals + 1, _MOST_PLACES + 1):
        if places == max(_USUAL_PLACES, decimals) + 1 and len(whole) == len(rounded) and is_short:
            yield usual | whole
        yield usual | {
            q: _decimal(q.value, max(places, significant_places(q.value, places - decimals)))
            for q in rounded
        }
    if len(whole) == len(rounded):
        yield usual | whole
