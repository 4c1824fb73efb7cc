"""Trees and their partitions as figures."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from ...document import Figure
from ...document.figure import Caption, Path, Point, Shape
from ...document.plot import Pair, Plot, Range, framed, text_width
from ...errors import FieldError
from ...numbers import Number
from ._tree import Test, Tree, Turn, conditions, with_minus

_LEVEL = 34
_LINE = 10
_GAP = 14
_NARROWEST = 44
_WIDEST = 520
"""A wider tree would be shrunk past reading, so it is drawn as an outline."""
_INDENT = 14


@dataclass(frozen=True)
class Sketch:
    """A node's text and the nodes under it."""

    text: str
    below: Sequence[Sketch] = ()

    @property
    def own_width(self) -> float:
        return max(_NARROWEST, text_width(self.text) + _GAP)

    @property
    def width(self) -> float:
        return max(self.own_width, sum(node.width for node in self.below))


def draw_sketch(root: Sketch, description: str, sides: Sequence[str] = ()) -> Figure:
    """`sides` are written beside the two branches of each split."""
    shapes = _outline(root, sides) if root.width > _WIDEST else _top_down(root, sides)
    return framed(shapes, description)


def _outline(root: Sketch, sides: Sequence[str]) -> list[Shape]:
    captions: list[Shape] = []
    strands: list[tuple[Point, ...]] = []

    def place(node: Sketch, x: float, prefix: str) -> float:
        y = _LINE * len(captions)
        captions.append(Caption((x, y), prefix + with_minus(node.text), "start"))
        for child, side in zip(node.below, sides or ("", ""), strict=False):
            level = place(child, x + _INDENT, side and f"{side}: ") - 3
            strands.append(((x + 3, y + 2), (x + 3, level), (x + _INDENT - 2, level)))
        return y

    place(root, 0, "")
    return [Path(tuple(strands), stroke="accent"), *captions]


def _top_down(root: Sketch, sides: Sequence[str]) -> list[Shape]:
    captions: list[Shape] = []
    strands: list[tuple[Point, ...]] = []

    def place(node: Sketch, left: float, top: float) -> float:
        width, xs = node.width, []
        edge = left + (width - sum(child.width for child in node.below)) / 2
        bar = top + _LINE + 4
        foot = bar + _LEVEL - _LINE - 4
        for child in node.below:
            xs.append(place(child, edge, foot))
            edge += child.width
        x = sum(xs) / len(xs) if xs else left + width / 2
        x = min(max(x, left + node.own_width / 2), left + width - node.own_width / 2)
        captions.append(Caption((x, top + _LINE), with_minus(node.text)))
        if xs:
            strands.append(((xs[0], foot), (xs[0], bar), (xs[1], bar), (xs[1], foot)))
        if xs and sides:
            captions.append(Caption((xs[0] - 3, bar + 12), sides[0], "end", "accent"))
            captions.append(Caption((xs[1] + 3, bar + 12), sides[1], "start", "accent"))
        return x

    place(root, 0, 0)
    return [Path(tuple(strands)), *captions]


def draw_tree(tree: Tree) -> Figure:
    sentences: list[str] = []

    def sketch(node: Tree) -> tuple[Sketch, str]:
        if not node.test:
            return Sketch(node.leaf), f"leaf {node.leaf}"
        sentences.append("")
        number = len(sentences)
        (left, yes), (right, no) = map(sketch, node.branches)
        sentences[number - 1] = f"Split {number}: if {node.test.text()}, {yes}; if not, {no}."
        return Sketch(node.test.text(), (left, right)), f"go to split {number}"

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
    (_, width), (_, height) = whole
    guides: list[list[Pair]] = [[(x, 0), (x, height)] for x in range(1, int(width))]
    guides += [[(0, y), (width, y)] for y in range(1, int(height))]
    plot.lines(*guides, stroke="tint")
    for leaf, turns in zip(tree.leaves, tree.regions, strict=True):
        (left, right), (low, high) = _side(across, turns), _side(up, turns)
        plot.lines([(left, low), (right, low), (right, high), (left, high)], closed=True)
        plot.text(((left + right) / 2, (low + high) / 2), with_minus(leaf), dy=3)
    for axis, tests in ((plot.x_axis, across), (plot.y_axis, up)):
        axis(tests[0].predictor, list(enumerate(map(with_minus, _cuts(tests).values()), 1)))
    regions = (
        f"Where {conditions(turns)}: {leaf}."
        for leaf, turns in zip(tree.leaves, tree.regions, strict=True)
    )
    return plot.figure(" ".join(["A partition into rectangles.", *regions]))
