"""Plain Unicode text, for the terminal."""

import functools
import textwrap
import unicodedata
from pathlib import Path
from typing import Any

from .. import templating
from ..document import Document, Inline, Math, TableBlock
from ..document.blocks import Blocks
from ..formulas.layout import Box, breakable_pieces
from ..formulas.printers.text import to_text

WIDTH = 88


def write(document: Document) -> bytes:
    return (
        str(_macros(templating.search_path(), WIDTH).page(document)).strip("\n") + "\n"
    ).encode()


def plain(content: Inline) -> str:
    return "".join(
        span
        if isinstance(span, str)
        else to_text(span.box).lstrip()
        if isinstance(span, Math)
        else plain(span.content)
        for span in content
    )


def unwrapped(blocks: Blocks) -> str:
    """The blocks with each paragraph and each line of working on one line."""
    return str(_macros(templating.search_path(), 0).blocks(blocks, 0)).strip("\n")


def _wrapped(content: Inline, indent: int, width: int) -> str:
    text = plain(content)
    if not width or len(text) <= width - indent:
        return text
    return textwrap.fill(text, width - indent, break_long_words=False, break_on_hyphens=False)


def _maths(line: Box, indent: int, width: int) -> str:
    rows = [""]
    for piece in map(to_text, breakable_pieces(line)) if width else [to_text(line)]:
        if width and len(rows[-1]) > 12 and len(rows[-1]) + len(piece) > width - indent - 4:
            rows.append("   ")
        rows[-1] += piece
    return "\n".join(rows)


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )


def _grid(table: TableBlock) -> str:
    rows = [[plain(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(_columns, cells)) for cells in zip(*rows, strict=True)]
    lines = []
    for number, row in enumerate(rows, -1):
        gaps = [" " * (width - _columns(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            gap + cell if right else cell + gap
            for cell, gap, right in zip(row, gaps, table.numeric, strict=True)
        ]
        lines.append(f"{'>' if number in table.marked else ' '} {'  '.join(cells)}".rstrip())
    return "\n".join([lines[0], "  " + "  ".join("─" * width for width in widths), *lines[1:]])


@functools.cache
def _macros(folders: tuple[Path, ...], width: int) -> Any:
    environment = templating.environment(folders)
    environment.filters.update(
        plain=plain,
        grid=_grid,
        wrapped=functools.partial(_wrapped, width=width),
        maths=functools.partial(_maths, width=width),
        type_name=lambda block: type(block).__name__,
    )
    return environment.get_template("formats/text.j2").module
