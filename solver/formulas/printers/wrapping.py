"""Fitting maths to a line, for syntaxes that cannot break inside a root, a bracket or a fraction.

Widths are estimates in em, on the generous side.
"""

import functools
import unicodedata

from .. import layout
from ..layout import Accent, Box, Digits, Fenced, Frac, Letter, Matrix, Op, Root, Row, Script, Word

_WIDEST_UNBROKEN = 28
_OPERATOR_WIDTHS = {"relation": 1.35, "binary": 1.25, "big": 1.6, "space": 1, "beside": 0.17}


@functools.lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    return sum(map(_character_width, text))


def width(box: Box) -> float:
    match box:
        case Letter():
            return 0.6
        case Digits() | Word():
            return text_width(box.text)
        case Op():
            return _OPERATOR_WIDTHS.get(box.role, 0.6)
        case Row(items):
            return sum(map(width, items))
        case Frac(top, bottom):
            return max(width(top), width(bottom)) + 0.25
        case Root(body) | Fenced(body):
            return width(body) + 1
        case Script(base, sub, sup):
            return width(base) + 0.75 * max((width(x) for x in (sub, sup) if x), default=0)
        case Accent(base):
            return width(base)
        case Matrix(rows):
            return sum(max(map(width, column)) + 1 for column in zip(*rows, strict=True))


def is_tall(box: Box) -> bool:
    """Whether brackets around the box must stretch."""
    match box:
        case Frac() | Matrix() | Op(_, "big"):
            return True
        case Row(items):
            return any(map(is_tall, items))
        case Root(body) | Fenced(body) | Script(body) | Accent(body):
            return is_tall(body)
    return False


def pieces(line: Box) -> list[Box]:
    """The line cut wherever it may wrap. What is too wide for one line is opened up first."""
    if width(line) <= _WIDEST_UNBROKEN:
        return layout.breakable_pieces(line)
    found: list[Box] = []
    for piece in layout.breakable_pieces(loosened(line)):
        if width(piece) <= _WIDEST_UNBROKEN:
            found.append(piece)
            continue
        runs: list[list[Box]] = [[]]
        for item in layout.items_of(piece):
            if runs[-1] and (item == layout.TIMES or runs[-1][-1] == layout.COMMA):
                runs.append([])
            runs[-1].append(item)
        found += [layout.row(*run) for run in runs]
    return found


def is_short(box: Box) -> bool:
    """Whether maths in a sentence is better moved to the next line than broken."""
    return width(box) < _WIDEST_UNBROKEN / 2


def inline_pieces(box: Box) -> list[Box]:
    """Maths for a sentence or a cell: short enough to leave whole, or else in pieces."""
    box = slashed(box)
    return [box] if is_short(box) else pieces(box)


def slashed(box: Box) -> Box:
    """A ratio of two numbers is written 2/7, unless it touches a factor."""
    items = layout.items_of(box)
    found: list[Box] = []
    for index, item in enumerate(items):
        match item:
            case Frac(Digits() as top, Digits() as bottom) if not _is_factor(items, index):
                found += [top, layout.SLASH, bottom]
            case _:
                found.append(item)
    return layout.row(*found)


def _is_factor(items: tuple[Box, ...], index: int) -> bool:
    beside = (*items[max(index - 1, 0) : index], *items[index + 1 : index + 2])
    return not all(map(_ends_term, beside))


def _ends_term(box: Box) -> bool:
    return isinstance(box, Op) and (box.role in ("relation", "comma") or box.text in ("+", "−"))


def rows(line: Box, most: float) -> list[Box]:
    """The line in rows of at most `most` em, which start at a relation where they can."""
    sides: list[list[Box]] = []
    for piece in pieces(line):
        first = layout.items_of(piece)[:1]
        if not sides or any(isinstance(x, Op) and x.role == "relation" for x in first):
            sides.append([])
        sides[-1].append(piece)
    found: list[list[Box]] = [[]]
    used = 0.0
    for side in sides:
        whole = layout.row(*side)
        for piece in [whole] if width(whole) <= most else side:
            if found[-1] and used + width(piece) > most:
                found.append([])
                used = 0
            found[-1].append(piece)
            used += width(piece)
    return [layout.row(*each) for each in found]


def loosened(box: Box, *, is_factor: bool = False) -> Box:
    """The same maths, with whatever is too wide for a line written flat so that it can wrap."""
    if width(box) <= _WIDEST_UNBROKEN:
        return box
    match box:
        case Row(items):
            return layout.row(
                *(loosened(x, is_factor=_is_factor(items, at)) for at, x in enumerate(items))
            )
        case Fenced(body, left, right) if not isinstance(body, Matrix):
            return _between(left, body, right)
        case Root(body):
            return _power(body, layout.row(Digits("1"), layout.SLASH, Digits("2")))
        case Script(Fenced(body, left, right), sub, sup) if not isinstance(body, Matrix):
            return layout.row(Op(left, "sign"), loosened(body), Script(Op(right, "sign"), sub, sup))
        case Frac(top, bottom):
            below = _between("(", bottom, ")") if isinstance(bottom, Row | Frac) else bottom
            above = _between("(", top, ")") if isinstance(top, Row | Frac) else top
            flat = layout.row(loosened(above), layout.SLASH, loosened(below))
            # Without brackets, a factor after it would be read as part of the divisor.
            return layout.row(Op("[", "sign"), flat, Op("]", "sign")) if is_factor else flat
    return box


def _between(left: str, body: Box, right: str) -> Box:
    return layout.row(Op(left, "sign"), loosened(body), Op(right, "sign"))


def _power(base: Box, exponent: Box) -> Box:
    return layout.row(Op("(", "sign"), loosened(base), Script(Op(")", "sign"), None, exponent))


def _character_width(character: str) -> float:
    if character in " .,:;'()[]ijlft":
        return 0.31
    if character.isascii():
        return 0.75 if character.isupper() or character in "mw%&<>=+@#" else 0.51
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.7
