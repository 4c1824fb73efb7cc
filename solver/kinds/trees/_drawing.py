"""Trees and their partitions as figures."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...document import Figure
from ...document.figure import Caption, Path, Point, Shape
from ...document.plot import Plot, Range, framed, text_width
from ...errors import FieldError
from ...numbers import Number
from ._tree import Test, Tree, Turn, conditions

_LEVEL = 34
_LINE = 10
_GAP = 14
_NARROWEST = 44


@dataclass(frozen=True)
class Sketch:
    """A node's lines of text and the nodes under it."""

    lines: Sequence[str]
    below: Sequence[Sketch] = ()

    @property
    def own_width(self) -> float:
        return max(_NARROWEST, max(map(text_width, self.lines)) + _GAP)

    @property
    def width(self) -> float:
        return max(self.own_width, sum(node.width for node in self.below))


def _with_minus(text: str) -> str:
    return re.sub(r"(?<!\S)-(?=[0-9.])", "−", text)


def draw_sketch(root: Sketch, description: str, sides: Sequence[str] = ()) -> Figure:
    """`sides` are written beside the two branches of each split."""
    captions: list[Shape] = []
    strands: list[tuple[Point, ...]] = []

    def place(node: Sketch, left: float, top: float) -> float:
        width, xs = node.width, []
        edge = left + (width - sum(child.width for child in node.below)) / 2
        bar = top + _LINE * len(node.lines) + 4
        foot = bar + _LEVEL - _LINE - 4
        for child in node.below:
            xs.append(place(child, edge, foot))
            edge += child.width
        x = sum(xs) / len(xs) if xs else left + width / 2
        x = min(max(x, left + node.own_width / 2), left + width - node.own_width / 2)
        captions.extend(
            Caption((x, top + _LINE * row), _with_minus(line))
            for row, line in enumerate(node.lines, 1)
        )
        if xs:
            strands.append(((xs[0], foot), (xs[0], bar), (xs[1], bar), (xs[1], foot)))
        if xs and sides:
            captions.append(Caption((xs[0] - 3, bar + 12), sides[0], "end", "accent"))
            captions.append(Caption((xs[1] + 3, bar + 12), sides[1], "start", "accent"))
        return x

    place(root, 0, 0)
    return framed([Path(tuple(strands)), *captions], description)


def draw_tree(tree: Tree) -> Figure:
    sentences: list[str] = []

    def sketch(node: Tree) -> tuple[Sketch, str]:
        if not node.test:
            return Sketch([node.leaf]), f"leaf {node.leaf}"
        sentences.append("")
        number = len(sentences)
        (left, yes), (right, no) = map(sketch, node.branches)
        sentences[number - 1] = f"Split {number}: if {node.test.text()}, {yes}; if not, {no}."
        return Sketch([node.test.text()], (left, right)), f"go to split {number}"

    root, _ = sketch(tree)
    return draw_sketch(root, " ".join(["A tree.", *sentences]), ("yes", "no"))


def _can_partition(tree: Tree) -> bool:
    tests = tree.tests
    return all(test.is_numeric for test in tests) and len({x.column for x in tests}) == 2


def _axes(tree: Tree) -> list[list[Test]]:
    columns = dict.fromkeys(test.column for test in tree.tests)
    return [[test for test in tree.tests if test.column == column] for column in columns]


def _cuts(tests: Sequence[Test]) -> dict[Number, str]:
    """In rising order, each with its text."""
    return dict(sorted({test.cut: test.values[0] for test in tests}.items()))


def _side(tests: Sequence[Test], turns: Sequence[Turn]) -> Range:
    """Cutpoints stand at 1, 2, and so on, which leaves room in every region however narrow."""
    places = {cut: place for place, cut in enumerate(_cuts(tests), 1)}
    low, high = 0, len(places) + 1
    for test, holds in turns:
        if test in tests and test.is_below(holds):
            high = min(high, places[test.cut])
        elif test in tests:
            low = max(low, places[test.cut])
    return low, high


def check_partition(tree: Tree) -> None:
    if not _can_partition(tree):
        raise FieldError("show", "A partition needs splits on exactly two numeric predictors.")
    for tests, turns in itertools.product(_axes(tree), tree.regions):
        low, high = _side(tests, turns)
        if low >= high:
            raise FieldError("tree", f"The region {conditions(turns)} has no area. Mend a split.")


def draw_partition(tree: Tree) -> Figure:
    across, up = _axes(tree)
    whole = _side(across, ()), _side(up, ())
    slot = max(map(text_width, [*tree.leaves, *_cuts(across).values()])) + _GAP
    plot = Plot(*whole, max(210, slot * whole[0][1]), max(130, 2 * _LINE * whole[1][1]))
    for leaf, turns in zip(tree.leaves, tree.regions, strict=True):
        (left, right), (low, high) = _side(across, turns), _side(up, turns)
        plot.lines([(left, low), (right, low), (right, high), (left, high)], closed=True)
        plot.text(((left + right) / 2, (low + high) / 2), _with_minus(leaf), dy=3)
    for axis, tests in ((plot.x_axis, across), (plot.y_axis, up)):
        axis(tests[0].predictor, list(enumerate(map(_with_minus, _cuts(tests).values()), 1)))
    regions = (
        f"Where {conditions(turns)}: {leaf}."
        for leaf, turns in zip(tree.leaves, tree.regions, strict=True)
    )
    return plot.figure(" ".join(["A partition into rectangles.", *regions]))
