"""The small markup in which templates are written.

    # Title          - list item          | table | row |          |* marked | row |
    **bold**         *emphasis*           $\\hat p$               $$ a displayed line $$

Whatever a template prints with `{{ }}` is held apart and leaves only a numbered slot in the
text, so a user's words are never read as markup.
"""

import functools
import re
from dataclasses import dataclass, field

from markupsafe import Markup

from ..document import (
    Block,
    Emphasis,
    Figure,
    Inline,
    Items,
    Math,
    Paragraph,
    Strong,
    TableBlock,
    Working,
)
from ..document.blocks import Blocks, Span
from ..formulas import Symbol
from ..formulas.notation import typeset
from .printing import Cells, Lines, Printer

BLANK_LINE = "\ue002"
"""Stands for a blank line of a template, which Jinja would swallow after a statement."""
_SLOT = re.compile("\ue000([0-9]+)\ue001")
_EQUALS_SLOT = re.compile("(=\\s*)?\ue000([0-9]+)\ue001")
_SPAN = re.compile(
    "\ue000(?P<slot>[0-9]+)\ue001"
    r"|\$(?=\S)(?P<maths>[^$]*[^$\s])\$(?![0-9])"
    r"|\*\*(?=\S)(?P<strong>.+?)\*\*"
    r"|(?<![\w*])\*(?=[^\s*])(?P<emphasis>[^*]*[^*\s])\*(?!\w)"
)
_TITLE = re.compile(r"(?m)^[ \t]*# (.*)$")
_ITEM = re.compile(r"(?m)^[ \t]*- ")
_CELL = re.compile(r"((?:\$[^$]*\$|[^|])*)\|")


@dataclass
class Slots:
    """What one rendering printed, and the reading of its text."""

    printer: Printer
    held: list[object] = field(default_factory=list)

    def hold(self, item: object) -> Markup:
        self.held.append(item)
        return _slot(len(self.held) - 1)

    def inline(self, text: str) -> Inline:
        spans: list[Span] = []
        for role, piece in _pieces(text):
            if role is None:
                spans.append(piece)
            elif role == "slot":
                spans += self.printer.inline(self.held[int(piece)])
            elif role == "maths":
                spans.append(self._maths(piece))
            else:
                spans.append((Strong if role == "strong" else Emphasis)(self.inline(piece)))
        return merged(spans)

    def titled(self, text: str) -> list[tuple[Inline, Blocks]]:
        """The text cut at its titles. Anything before the first title comes with an empty one."""
        opening, *rest = _TITLE.split(text)
        sections = [
            (self.inline(title.strip()), self.blocks(body))
            for title, body in zip(rest[::2], rest[1::2], strict=True)
        ]
        return [((), blocks), *sections] if (blocks := self.blocks(opening)) else sections

    def blocks(self, text: str) -> Blocks:
        """A list runs on, taking tables and figures into its items, until a blank line."""
        blocks: list[Block] = []
        for chunk in filter(str.strip, text.split(BLANK_LINE)):
            opening, *items = _ITEM.split(chunk)
            blocks += self._flow(opening)
            if items:
                blocks.append(Items(tuple(tuple(self._flow(item)) for item in items)))
        return tuple(_joined(blocks))

    def _flow(self, text: str) -> list[Block]:
        blocks: list[Block] = []
        words: list[str] = []
        rows: list[str] = []
        for line in [*filter(None, map(str.strip, text.split("\n"))), ""]:
            held = self._block(line)
            if words and (held is not None or line[:1] in ("|", "")):
                if content := self.inline(" ".join(words)):
                    blocks.append(Paragraph(content))
                words = []
            if rows and not line.startswith("|"):
                blocks.append(self._table(rows))
                rows = []
            if held is not None:
                blocks += held
            elif line:
                (rows if line.startswith("|") else words).append(line)
        return blocks

    def _block(self, line: str) -> Blocks | None:
        if line.startswith("$$") and line.endswith("$$"):
            return (Working((self._maths(line[2:-2]).box,)),)
        if not (slot := _SLOT.fullmatch(line)):
            return None
        match item := self.held[int(slot[1])]:
            case Lines():
                return (self.printer.working(item),) if item.quantities else ()
            case Figure() | TableBlock() | Working() | Items() | Paragraph():
                return (item,)
        return None

    def _maths(self, source: str) -> Math:
        fillers = []

        def filler(match: re.Match[str]) -> str:
            box, is_exact = self.printer.box(self.held[int(match[2])])
            fillers.append(box)
            return f"{(match[1] or '') if is_exact or not match[1] else r'\approx '}#"

        return Math(typeset(Symbol(_EQUALS_SLOT.sub(filler, source), tuple(fillers))))

    def _table(self, lines: list[str]) -> TableBlock:
        marked = [number for number, line in enumerate(lines[1:]) if line.startswith("|*")]
        rows = [
            [
                item
                for cell in _CELL.findall(line[1:].removeprefix("*"))
                for item in self._cell(cell.strip())
            ]
            for line in lines
        ]
        return self.printer.table(rows[0], rows[1:], marked)

    def _cell(self, text: str) -> list[object]:
        slot = _SLOT.fullmatch(text)
        item = self.held[int(slot[1])] if slot else self.inline(text)
        return list(item.items) if isinstance(item, Cells) else [item]


@functools.lru_cache(maxsize=4096)
def _slot(number: int) -> Markup:
    return Markup(f"\ue000{number}\ue001")


@functools.lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str | None, str], ...]:
    """Plain text, and what each group of `_SPAN` holds. Variants share a text: only slots differ."""
    pieces: list[tuple[str | None, str]] = []
    position = 0
    for match in _SPAN.finditer(text):
        pieces += [
            (None, text[position : match.start()]),
            (match.lastgroup, match[match.lastindex or 0]),
        ]
        position = match.end()
    return tuple(piece for piece in (*pieces, (None, text[position:])) if piece[1])


def merged(spans: list[Span]) -> Inline:
    """Neighboring pieces of text as one."""
    joined: list[Span] = []
    for span in spans:
        if isinstance(span, str) and joined and isinstance(joined[-1], str):
            joined[-1] += span
        elif span:
            joined.append(span)
    return tuple(joined)


def _joined(blocks: list[Block]) -> list[Block]:
    result: list[Block] = []
    for block in blocks:
        if isinstance(block, Working) and result and isinstance(last := result[-1], Working):
            result[-1] = Working(last.lines + block.lines)
        elif isinstance(block, Items) and result and isinstance(last := result[-1], Items):
            result[-1] = Items(last.items + block.items)
        else:
            result.append(block)
    return result
