"""Drawing data on axes. Floats are fine here, since no printed value comes from them."""

import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any, SupportsFloat

from .figure import CAPTION_SIZE, Caption, Figure, Ink, Path, Point, Shape

type Pair = tuple[SupportsFloat, SupportsFloat]
type Range = tuple[float, float]

_CHARACTER_WIDTH = CAPTION_SIZE * 0.5
_LONGEST_NAME = 24


def _polygon(corners: int, turn: float, radius: float, dent: float = 1) -> tuple[Point, ...]:
    angles = (2 * math.pi * (corner / corners + turn) for corner in range(corners))
    sizes = (radius * (dent if corner % 2 else 1) for corner in range(corners))
    return tuple((r * math.sin(a), -r * math.cos(a)) for r, a in zip(sizes, angles, strict=True))


_CIRCLE, _SQUARE = _polygon(12, 0, 2.9), _polygon(4, 1 / 8, 3.7)
_TRIANGLE, _DIAMOND = _polygon(3, 0, 4), _polygon(4, 0, 3.8)
MARKERS: tuple[tuple[tuple[Point, ...], Ink], ...] = (
    (_CIRCLE, "ink"),
    (_SQUARE, "paper"),
    (_TRIANGLE, "muted"),
    (_DIAMOND, "paper"),
    (_SQUARE, "ink"),
    (_CIRCLE, "paper"),
    (_DIAMOND, "ink"),
    (_TRIANGLE, "paper"),
    (_polygon(10, 0, 6, dent=0.42), "accent"),
)
STAR = len(MARKERS) - 1
"""Markers below this differ in shape or fill, one for each group. The star is for a query."""


def padded(values: Iterable[SupportsFloat], share: float = 0.08) -> Range:
    """A range that holds the values with a margin."""
    floats = [float(value) for value in values]
    low, high = min(floats), max(floats)
    margin = (high - low) * share or abs(high) * share or 1
    return low - margin, high + margin


def round_ticks(span: Range, most: int = 6, *, whole: bool = False) -> list[tuple[float, str]]:
    rough = (span[1] - span[0]) / most
    power = 10 ** math.floor(math.log10(rough))
    step = max(next(power * m for m in (1, 2, 5, 10) if power * m >= rough), whole)
    places = max(0, -math.floor(math.log10(step) + 1e-9))
    first, last = math.ceil(span[0] / step - 1e-9), math.floor(span[1] / step + 1e-9)
    return [(n * step, f"{n * step:,.{places}f}".replace("-", "−")) for n in range(first, last + 1)]


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


@functools.lru_cache(maxsize=1024)
def text_width(text: str) -> float:
    return sum(_CHARACTER_WIDTH * (2 if character > "\u2e7f" else 1) for character in text)


class Plot:
    """A rectangle of `width` by `height` points. Room for what lies around it is found at the end."""

    def __init__(self, x: Range, y: Range, width: float = 220, height: float = 130) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self.shapes: list[Shape] = []
        self._legend_rows = 0

    def at(self, x: SupportsFloat, y: SupportsFloat) -> Point:
        across = (float(x) - self.x[0]) / (self.x[1] - self.x[0])
        up = (float(y) - self.y[0]) / (self.y[1] - self.y[0])
        return across * self.width, (1 - up) * self.height

    def lines(self, *strands: Sequence[Pair], **style: Any) -> None:
        """Lines through points. `style` is that of a `Path`."""
        if strands:
            self.shapes.append(Path(tuple(tuple(self.at(*p) for p in s) for s in strands), **style))

    def points(self, points: Iterable[Pair], marker: int = 0, name: str | None = None) -> None:
        """Markers, with an entry in the legend if they have a name."""
        centres = [self.at(*point) for point in points]
        if name is not None:
            x, y = self._legend_entry(name)
            centres.append((x + 4, y))
        outline, fill = MARKERS[marker]
        strands = tuple(tuple([(x + dx, y + dy) for dx, dy in outline]) for x, y in centres)
        if strands:
            self.shapes.append(Path(strands, fill=fill, closed=True, width=0.7))

    def legend_line(self, name: str, **style: Any) -> None:
        x, y = self._legend_entry(name)
        self.shapes.append(Path((((x - 4, y), (x + 10, y)),), **style))

    def text(self, point: Pair, text: str, dx: float = 0, dy: float = 0, **style: Any) -> None:
        """Text at a point, moved by `dx` and `dy` points. `style` is that of a `Caption`."""
        x, y = self.at(*point)
        self.shapes.append(Caption((x + dx, y + dy), text, **style))

    def x_axis(self, title: str, ticks: Sequence[tuple[float, str]] | None = None) -> None:
        ticks = round_ticks(self.x) if ticks is None else ticks
        places, base = [self.at(value, 0)[0] for value, _ in ticks], self.height
        marks = [((x, base), (x, base + 3)) for x in places]
        self.shapes.append(Path((((0, base), (self.width, base)), *marks), width=0.6))
        self.shapes += [
            Caption((x, base + 12), tick[1]) for x, tick in zip(places, ticks, strict=True)
        ]
        if title:
            self.shapes.append(Caption((self.width / 2, base + (24 if ticks else 12)), title))

    def y_axis(self, title: str, ticks: Sequence[tuple[float, str]] | None = None) -> None:
        ticks = round_ticks(self.y, 5) if ticks is None else ticks
        places = [self.at(0, value)[1] for value, _ in ticks]
        marks = [((-3.0, y), (0.0, y)) for y in places]
        self.shapes.append(Path((((0, 0), (0, self.height)), *marks), width=0.6))
        self.shapes += [
            Caption((-5, y + 3), tick[1], "end") for y, tick in zip(places, ticks, strict=True)
        ]
        if title:
            left = -11 - max((text_width(text) for _, text in ticks), default=-5)
            self.shapes.append(Caption((left, self.height / 2), title, upward=True))

    def figure(self, description: str) -> Figure:
        return framed(self.shapes, description)

    def _legend_entry(self, name: str) -> Point:
        x, y = self.width + 14, 6 + 13 * self._legend_rows
        self._legend_rows += 1
        self.shapes.append(Caption((x + 13, y + 3), shortened(name), "start"))
        return x, y


def framed(shapes: Sequence[Shape], description: str) -> Figure:
    """The shapes, in a figure that is just large enough for them."""
    corners = [corner for shape in shapes for corner in _corners(shape)]
    xs, ys = zip(*corners, strict=True)
    left, top = math.floor(min(xs)) - 3, math.floor(min(ys)) - 3
    return Figure(max(xs) + 3 - left, max(ys) + 3 - top, tuple(shapes), description, (left, top))


def _corners(shape: Shape) -> Iterable[Point]:
    if isinstance(shape, Path):
        return itertools.chain.from_iterable(shape.strands)
    (x, y), length = shape.at, text_width(shape.text)
    back = length * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
    if shape.upward:
        return (x - CAPTION_SIZE, y + back), (x + 2, y + back - length)
    return (x - back, y - CAPTION_SIZE), (x - back + length, y + 2)
