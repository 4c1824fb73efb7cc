"""Every printed line, redone from its printed operands, gives its printed result.

The reader here sees only the layout, as a student sees only the page, and works in mpmath.
"""

import mpmath
import pytest
from stepkey.document import Items, Section, Working
from stepkey.formulas.layout import (
    Digits,
    Fenced,
    Frac,
    Matrix,
    Op,
    Root,
    Row,
    Script,
    Word,
    items_of,
)
from stepkey.formulas.printers.text import to_text
from stepkey.solving.registry import GENERAL, built_in_kinds, find_kind
from stepkey.variants.variant import Recipe, make_variant
from stepkey.wording.compose import compose

FUNCTIONS = {
    "exp": mpmath.exp,
    "ln": mpmath.log,
    "Φ": mpmath.ncdf,
    "max": lambda *x: max(x),
    "min": lambda *x: min(x),
}


class HasSymbolsError(Exception):
    pass


def split(items, is_cut):
    groups = [[]]
    for item in items:
        groups += [[]] * (isinstance(item, Op) and is_cut(item))
        groups[-1] = [*groups[-1], item]
    return groups


def read(box):
    match box:
        case Digits(text):
            return mpmath.mpf(text)
        case Frac(top, bottom):
            return read(top) / read(bottom)
        case Root(body):
            return mpmath.sqrt(read(body))
        case Script(base, None, power):
            return read(base) ** read(power)
        case Fenced(Matrix(((n,), (k,))), "("):
            return mpmath.binomial(read(n), read(k))
        case Fenced(body, left):
            return abs(read(body)) if left == "|" else read(body)
        case Row(items):
            return sum(
                map(read_term, split(items, lambda op: op.role == "binary" and op.text in "+−"))
            )
    raise HasSymbolsError


def read_term(items):
    value, power, items = mpmath.mpf(1), 1, list(items)
    while items:
        match item := items.pop(0):
            case Op("−"):
                value = -value
            case Op("+" | "×" | ""):
                pass
            case Op("/"):
                power = -1
            case Word(name) if name in FUNCTIONS and items and isinstance(items[0], Fenced):
                groups = split(items_of(items.pop(0).body), lambda op: op.text == ",")
                value *= FUNCTIONS[name](
                    *(read(Row(tuple(x[index > 0 :]))) for index, x in enumerate(groups))
                )
            case _:
                value, power = value * read(item) ** power, 1
    return value


def lines_in(blocks):
    for block in blocks:
        if isinstance(block, Working):
            yield from block.lines
        elif isinstance(block, Section | Items):
            yield from lines_in(
                block.blocks if isinstance(block, Section) else sum(block.items, ())
            )


def redo(line):
    """Whether the line holds, or None if it has no arithmetic in numbers alone."""
    sides = split(items_of(line), lambda op: op.text in ("=", "≈"))
    values = []
    for index, side in enumerate(sides):
        try:
            values.append(read(Row(tuple(side[index > 0 :]))))
        except HasSymbolsError:
            values = []
    if len(values) < 2:
        return None
    relation, *result = sides[-1]
    digits = next((x.text for x in result if isinstance(x, Digits)), "0")
    shift = read(result[-1]) if isinstance(result[-1], Script) else 1
    slack = (
        shift * mpmath.mpf(10) ** -len(digits.partition(".")[2]) / 2 if relation.text == "≈" else 0
    )
    return all(abs(value - values[-1]) <= slack + 1e-30 for value in values)


@pytest.mark.parametrize(
    "name", [name for name, topic in built_in_kinds().items() if topic != GENERAL]
)
def test_lines_hold_as_printed(name):
    kind = find_kind(name)
    variants = [
        make_variant(Recipe(name, kind, shape, style="free", parts=True), seed)
        for shape in range(len(kind.shapes))
        for seed in range(4)
    ]
    with mpmath.workdps(60):
        verdicts = {
            to_text(line): redo(line)
            for variant in variants
            for line in lines_in(compose(variant).steps)
        }
    assert [text for text, holds in verdicts.items() if holds is False] == []
    assert any(verdicts.values())
