"""How maths is set out, in no particular format. Each printer turns this into its own syntax.

Boxes are never changed. They are not frozen only because that would triple the cost of making one.
"""

from dataclasses import dataclass
from typing import Literal

type Box = Letter | Digits | Word | Op | Row | Frac | Root | Script | Accent | Fenced | Matrix
type OpRole = Literal["relation", "binary", "sign", "comma", "beside", "big", "space"]


@dataclass(slots=True, unsafe_hash=True)
class Letter:
    """One italic letter."""

    text: str


@dataclass(slots=True, unsafe_hash=True)
class Digits:
    text: str


@dataclass(slots=True, unsafe_hash=True)
class Word:
    """Upright text: a function's name, an abbreviation, or anything that a user typed."""

    text: str


@dataclass(slots=True, unsafe_hash=True)
class Op:
    text: str
    role: OpRole


@dataclass(slots=True, unsafe_hash=True)
class Row:
    items: tuple[Box, ...]


@dataclass(slots=True, unsafe_hash=True)
class Frac:
    top: Box
    bottom: Box


@dataclass(slots=True, unsafe_hash=True)
class Root:
    body: Box


@dataclass(slots=True, unsafe_hash=True)
class Script:
    base: Box
    sub: Box | None = None
    sup: Box | None = None


@dataclass(slots=True, unsafe_hash=True)
class Accent:
    base: Box
    mark: Literal["hat", "bar", "tilde"]


@dataclass(slots=True, unsafe_hash=True)
class Fenced:
    body: Box
    left: str = "("
    right: str = ")"


@dataclass(slots=True, unsafe_hash=True)
class Matrix:
    """Cells in a grid. Brackets around it come from `Fenced`."""

    rows: tuple[tuple[Box, ...], ...]


EQUALS = Op("=", "relation")
ABOUT = Op("≈", "relation")
PLUS = Op("+", "binary")
MINUS = Op("−", "binary")
TIMES = Op("×", "binary")
NEGATIVE = Op("−", "sign")
COMMA = Op(",", "comma")
SLASH = Op("/", "sign")
BESIDE = Op("", "beside")
"""Multiplication with no sign, or the gap after a function's name."""

COMBINING_MARKS = {"hat": "\u0302", "bar": "\u0304", "tilde": "\u0303"}


def row(*boxes: Box) -> Box:
    """The boxes side by side, with rows among them merged."""
    if len(boxes) == 1:
        return boxes[0]
    return Row(tuple(item for box in boxes for item in items_of(box)))


def items_of(box: Box) -> tuple[Box, ...]:
    return box.items if isinstance(box, Row) else (box,)


def joined(boxes: list[Box], separator: Op) -> Box:
    return row(*[item for box in boxes for item in (separator, box)][1:])


def breakable_pieces(box: Box) -> list[Box]:
    """The line cut before each relation, plus and minus, which is where it may wrap."""
    pieces: list[list[Box]] = [[]]
    for item in items_of(box):
        if (
            isinstance(item, Op)
            and (item.role == "relation" or item in (PLUS, MINUS))
            and pieces[-1]
        ):
            pieces.append([])
        pieces[-1].append(item)
    return [row(*piece) for piece in pieces]
