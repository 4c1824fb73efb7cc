"""Fitting tables and figures to the page, for formats that would let them run off it."""

from typing import NamedTuple

from ..document import Figure, Inline, Items, Math, Paragraph, Section, Space, TableBlock, Working
from ..document.blocks import Block
from ..formulas.printers import wrapping

TEXT_WIDTH = 440
"""In points: what is left of the narrower paper inside a list."""
CELL_PADDING = 1.2
"""In em, for both sides together."""
_TABLE_TYPE, _COMPACT_TYPE = 10, 8
_LONGEST_UNBROKEN_TABLE = 20
_LINE, _LINE_EM, _PAGE_HEIGHT = 16, 40, 600


class TableFit(NamedTuple):
    type_size: float
    widths: tuple[float, ...]
    """In points, padding included."""
    wraps: tuple[bool, ...]
    may_break: bool


def fit_table(table: TableBlock) -> TableFit:
    """Cells wrap if the table is too wide, and the type shrinks if that is not enough."""
    columns = list(zip(*filter(None, (table.header, *table.rows)), strict=True))
    sizes = [[_word_widths(cell) for cell in column] for column in columns]
    natural = [max(map(sum, column)) + CELL_PADDING for column in sizes]
    least = [max(map(max, column)) + CELL_PADDING for column in sizes]
    size = min(_COMPACT_TYPE if table.compact else _TABLE_TYPE, TEXT_WIDTH / (sum(least) or 1))
    wanted = sum(natural) - sum(least)
    share = min(1, (TEXT_WIDTH / size - sum(least)) / wanted) if wanted > 0 else 1
    spans = list(zip(least, natural, strict=True))
    return TableFit(
        round(size, 1),
        tuple(round(size * (low + share * (high - low)), 1) for low, high in spans),
        tuple(share < 1 and high > low for low, high in spans),
        len(table.rows) > _LONGEST_UNBROKEN_TABLE,
    )


def figure_scale(figure: Figure) -> float:
    return min(1, round(TEXT_WIDTH / figure.width, 3))


def fits_page(block: Block) -> bool:
    """Whether the block is safe to keep on one page. A longer one would run off the bottom."""
    return _height(block) < _PAGE_HEIGHT


def _height(block: Block) -> float:
    match block:
        case Paragraph(content):
            return _LINE * (1 + sum(_word_widths(content)) // _LINE_EM)
        case Items(items):
            return sum(_height(each) for item in items for each in item)
        case Section(blocks=blocks):
            return 2 * _LINE + sum(map(_height, blocks))
        case Working(lines):
            return 2 * _LINE * sum(1 + wrapping.width(line) // _LINE_EM for line in lines)
        case TableBlock(header, rows):
            widths = (sum(sum(_word_widths(cell)) for cell in row) for row in (header, *rows))
            return _LINE * sum(1 + width // _LINE_EM for width in widths)
        case Figure():
            return block.height + _LINE
        case Space(count):
            return _LINE * count
    return _PAGE_HEIGHT


def _word_widths(content: Inline) -> list[float]:
    """The width of each run that cannot break, with the space before it."""
    found = [0.0]
    for span in content:
        if isinstance(span, str):
            first, *others = span.split(" ")
            found[-1] += wrapping.text_width(first)
            found += [wrapping.text_width(f" {word}") for word in others]
        elif isinstance(span, Math):
            found[-1] += wrapping.width(span.box)
        else:
            found += [1.1 * width for width in _word_widths(span.content)]
    return found
