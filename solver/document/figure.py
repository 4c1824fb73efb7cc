"""A drawing as a few plain shapes, in points to the right and down, legible in greyscale."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

type Point = tuple[float, float]
type Ink = Literal["ink", "accent", "muted", "tint", "paper"]
type Shape = Path | Caption

CAPTION_SIZE = 9


class Path(NamedTuple):
    """Lines or polygons that share a style. Few paths make for quick PDFs."""

    strands: tuple[tuple[Point, ...], ...]
    stroke: Ink | None = "ink"
    fill: Ink | None = None
    width: float = 0.8
    dashed: bool = False
    closed: bool = False


class Caption(NamedTuple):
    """Plain text whose baseline passes through `at`."""

    at: Point
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    ink: Ink = "ink"
    upward: bool = False


@dataclass(frozen=True, slots=True)
class Figure:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    """Says all that the drawing does, for screen readers and for formats without pictures."""
    corner: tuple[int, int] = (0, 0)
    """Where the top left lies among the shapes."""
