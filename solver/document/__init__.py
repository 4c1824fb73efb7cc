"""The format-neutral document from which every output is written."""

from .blocks import (
    Block,
    Emphasis,
    Inline,
    Items,
    Math,
    PageBreak,
    Paragraph,
    Section,
    Space,
    Strong,
    TableBlock,
    Working,
)
from .figure import Figure
from .problems import Card, Choice, Document, Part, ProblemText

__all__ = [
    "Block",
    "Card",
    "Choice",
    "Document",
    "Emphasis",
    "Figure",
    "Inline",
    "Items",
    "Math",
    "PageBreak",
    "Paragraph",
    "Part",
    "ProblemText",
    "Section",
    "Space",
    "Strong",
    "TableBlock",
    "Working",
]
