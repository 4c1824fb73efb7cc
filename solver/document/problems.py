"""A worded problem, and the document that is handed to a format."""

from dataclasses import dataclass
from typing import Any, Literal

from ..numbers.values import Value
from .blocks import Blocks, Inline, Section

type Paper = Literal["letter", "a4"]


@dataclass(frozen=True)
class Choice:
    letter: str
    content: Inline
    mistake: Inline | None
    """What leads to this choice. None for the right one and for a filler."""


@dataclass(frozen=True)
class Part:
    """One thing that a question asks."""

    label: str
    """`a`, `b`, ... in a question with several parts, and otherwise empty."""
    ask: str
    prompt: Inline
    answer: Inline
    choices: tuple[Choice, ...] = ()
    key: str | None = None
    traps: tuple[tuple[Value, Inline], ...] = ()
    """The answers that named mistakes lead to, each with its reason, unless choices show them."""


@dataclass(frozen=True)
class ProblemText:
    """Everything that any format says of one problem. It holds no solver, so it can be pickled."""

    id: str
    kind: str
    topic: str
    title: str | None
    givens: Blocks
    parts: tuple[Part, ...]
    steps: tuple[Section, ...]
    """The steps and the checks, told apart by their roles."""
    spec: dict[str, Any]
    values: dict[str, Value | None]
    ambiguous: tuple[str, ...]
    decimals: int
    group: str = ""
    """What the problem is a variant of, such as `knn/unequal-costs`. Empty if it is no variant."""
    needs_tables: bool = False
    """Whether the working looks a value up in the normal, t or chi-square table."""


@dataclass(frozen=True)
class Card:
    id: str
    """The same in every release, so that importing a deck again updates the card."""
    topic: str
    family: Literal["statements", "formulas"]
    front: Blocks
    back: Blocks


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Blocks
    """The whole text, in reading order."""
    problems: tuple[ProblemText, ...] = ()
    """The same problems one by one, for formats that are not pages."""
    subtitle: str = ""
    paper: Paper = "letter"
    seed: int | None = None
    has_solutions: bool = True
    footer: str = ""
    """Printed beside the page number."""
    cards: tuple[Card, ...] = ()
    """Flash cards beside the problems' own, for a format that makes a deck."""

    @property
    def shows_title(self) -> bool:
        """Forms carry their own titles, so a document of forms prints none above them."""
        return not any(isinstance(x, Section) and x.role == "form" for x in self.blocks)
