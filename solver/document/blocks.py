"""The pieces of a document. A format needs to write just these."""

from dataclasses import dataclass
from typing import Literal

from ..formulas.layout import Box
from .figure import Figure

type Span = str | Strong | Emphasis | Math
type Inline = tuple[Span, ...]
type Block = Paragraph | Items | Working | TableBlock | Figure | Section | Space | PageBreak
type Blocks = tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Strong:
    content: Inline


@dataclass(frozen=True, slots=True)
class Emphasis:
    content: Inline


@dataclass(frozen=True, slots=True)
class Math:
    box: Box


@dataclass(frozen=True, slots=True)
class Paragraph:
    content: Inline
    role: Literal["", "answer", "note", "lead", "fields"] = ""
    """A `lead` stays on the page of what follows it. `fields` has blanks to write on."""


@dataclass(frozen=True, slots=True)
class Items:
    """A list whose markers are written out, such as "ii)" or "(B)", or are bullets if empty."""

    items: tuple[Blocks, ...]
    markers: tuple[str, ...] = ()
    role: Literal["", "givens", "choices", "parts"] = ""


@dataclass(frozen=True, slots=True)
class Working:
    """Displayed lines of maths. A long one may wrap at `breakable_pieces`."""

    lines: tuple[Box, ...]


@dataclass(frozen=True, slots=True)
class TableBlock:
    header: tuple[Inline, ...]
    rows: tuple[tuple[Inline, ...], ...]
    numeric: tuple[bool, ...]
    """By column: whether it holds numbers, and so is set flush right."""
    marked: frozenset[int] = frozenset()
    """The rows that stand out, such as the neighbors."""
    compact: bool = False
    """Small type, for a statistical table or a key."""


@dataclass(frozen=True, slots=True)
class Section:
    """A titled part. A `question` stays on one page, and a `step` stays with its title.

    A `form` is a paper of its own: it starts on a right-hand page, its pages count from 1, and
    its `aside` is its footer. `columns` has no title, and runs in two where the format can.
    """

    role: Literal[
        "form", "chapter", "topic", "problem", "question", "solution", "step", "check", "columns"
    ]
    title: Inline
    blocks: Blocks
    aside: str = ""
    """Small print beside the title, such as the points or a variant's ID."""


@dataclass(frozen=True, slots=True)
class Space:
    """Room for a student's work."""

    lines: int


@dataclass(frozen=True, slots=True)
class PageBreak:
    pass
