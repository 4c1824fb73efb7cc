"""Setting a formula out, in symbols or in numbers, with just the brackets that it needs."""

from collections.abc import Callable

from . import layout
from .layout import Box, Digits, Fenced, Frac, Op, Root, Row, Script, Word, items_of, row
from .notation import Symbol, typeset
from .tree import Call, Column, Formula, Negative, OverRows, Power, Product, Quantity, Quotient, Sum


def arrange(node: Formula, number_box: Callable[[Quantity], Box], *, symbols: bool) -> Box:
    """`number_box` sets each quantity that appears as a number."""
    match node:
        case Quantity():
            return typeset(node.symbol) if symbols and node.symbol else number_box(node)
        case Column():
            return typeset(node.symbol)
        case OverRows() if symbols:
            body = arrange(node.body, number_box, symbols=symbols)
            return typeset(Symbol(node.notation, (Fenced(body) if _is_sum(body) else body,)))
    boxes = [arrange(operand, number_box, symbols=symbols) for operand in node.operands]
    match node:
        case OverRows():
            return boxes[0]
        case Sum():
            return _sum(node.operands, boxes)
        case Negative():
            return row(layout.NEGATIVE, _grouped(boxes[0]))
        case Product():
            return _product(boxes, symbols=symbols)
        case Quotient():
            return Frac(*map(_with_slashes, boxes))
        case Power():
            return _power(*boxes)
        case Call(notation="#!") if isinstance(boxes[0], Row | Frac):
            return typeset(Symbol("(#)!", (boxes[0],)))
        case Call():
            return typeset(Symbol(node.notation, tuple(boxes)))
    raise TypeError(node)


def _sum(terms: tuple[Formula, ...], boxes: list[Box]) -> Box:
    if not boxes:
        return Digits("0")
    items = [boxes[0]]
    for term, box in zip(terms[1:], boxes[1:], strict=True):
        if isinstance(term, Negative):
            items += [layout.MINUS, *items_of(box)[1:]]
        else:
            items += [layout.PLUS, _grouped(box) if not _is_sum(box) or _is_signed(box) else box]
    return row(*items)


def _product(boxes: list[Box], *, symbols: bool) -> Box:
    if not boxes:
        return Digits("1")
    items: list[Box] = []
    for position, box in enumerate(boxes):
        runs_on = position < len(boxes) - 1 and any(map(_is_big, items_of(box)))
        needs_brackets = _is_sum(box) or runs_on or (position > 0 and _is_signed(box))
        factor = Fenced(box) if needs_brackets else box
        if items:
            needs_sign = not symbols or _starts_like_number(factor) or isinstance(items[-1], Frac)
            if not isinstance(items[-1], Digits) and not isinstance(factor, Fenced):
                needs_sign |= _is_name(items[-1]) or _is_name(factor)
            items.append(layout.TIMES if needs_sign else layout.BESIDE)
        items.append(factor)
    return row(*items)


def _power(base: Box, exponent: Box) -> Box:
    if isinstance(exponent, Frac):
        top, bottom = (
            Fenced(x) if isinstance(x, Row) else x for x in (exponent.top, exponent.bottom)
        )
        exponent = row(top, layout.SLASH, bottom)
    if isinstance(base, Script) and base.sup is None:
        return Script(base.base, base.sub, exponent)
    return Script(
        Fenced(base) if isinstance(base, Row | Frac | Root | Script) else base, None, exponent
    )


def _with_slashes(box: Box) -> Box:
    """Inside a fraction, a plain one such as 3/5 lies on one line, and so does a whole part."""
    if isinstance(box, Frac) and not any(
        isinstance(item, Frac) for part in (box.top, box.bottom) for item in items_of(part)
    ):
        top, bottom = items_of(box.top), items_of(box.bottom)
        is_open = _is_sum(box.top) or layout.SLASH in top or any(map(_is_big, top))
        return row(
            Fenced(box.top) if is_open else box.top,
            layout.SLASH,
            Fenced(box.bottom) if len(bottom) > 1 else box.bottom,
        )
    return row(
        *(
            row(item.top, layout.SLASH, item.bottom)
            if isinstance(item, Frac)
            and isinstance(item.top, Digits)
            and isinstance(item.bottom, Digits)
            else item
            for item in items_of(box)
        )
    )


def _grouped(box: Box) -> Box:
    return Fenced(box) if _is_sum(box) or _is_signed(box) else box


def _is_sum(box: Box) -> bool:
    return any(
        item in (layout.PLUS, layout.MINUS) for item in items_of(box) if isinstance(item, Op)
    )


def _is_signed(box: Box) -> bool:
    first = items_of(box)[:1]
    return any(_is_signed(x.top) if isinstance(x, Frac) else x == layout.NEGATIVE for x in first)


def _is_big(box: Box) -> bool:
    return isinstance(box, Op) and box.role == "big"


def _is_name(box: Box) -> bool:
    """A symbol of several letters, which would run into the factor beside it."""
    base = box.base if isinstance(box, Script) else box
    return isinstance(base, Word) and len(base.text) > 1


def _starts_like_number(box: Box) -> bool:
    first = items_of(box)[0]
    return isinstance(first.base if isinstance(first, Script) else first, Digits | Frac)
