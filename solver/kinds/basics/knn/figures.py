"""The pictures of a KNN solution."""

import functools
import math
from typing import TYPE_CHECKING

from ....document import Figure
from ....document.plot import STAR, Plot, padded, round_ticks, shortened
from ....formulas import Quantity
from ....numbers import decimal_text
from .._points import Point, Space, numeric
from .spec import KnnSpec

if TYPE_CHECKING:
    from .neighborhood import Neighborhood, Row

type Spot = tuple[float, float]

_SIDE = 135
_OUTLINE_POINTS = 64
_SHAPES = {
    "euclidean": "circle",
    "manhattan": "diamond",
    "chebyshev": "square",
    "minkowski": "rounded outline",
    "cosine": "wedge",
}
_ENDS = [(0.0, "0"), (0.5, "0.5"), (1.0, "1")]


def can_draw(space: Space) -> bool:
    return len(space.training.predictors) == 2 and space.metric != "hamming"


def points(near: Neighborhood, taken: list[Row]) -> Figure:
    """The printed rows and the query. With no neighbors given, it shows nothing of the answer."""
    space = near.space
    assert space is not None

    def spot(point: Point) -> Spot:
        own = numeric(point)
        x, y = space.scaled(own) if taken else own
        return float(x), float(y)

    query, spots = spot(near.query), {row: spot(space.point(row.index)) for row in near.printed}
    reach = max(math.hypot(*x) for x in (query, *spots.values())) * 1.05
    radius = near.spec.radius or max((row.distance.value for row in taken), default=0)
    outline = _outline(space, query, float(radius), reach) if taken else []
    plot = _canvas([query, *spots.values(), *outline], is_square=bool(taken))
    if outline:
        plot.lines(outline, stroke="accent", fill="tint", closed=True, dashed=True)
    labels = [x for x in near.classes if any(row.outcome == x for row in spots)]
    if 0 < len(labels) <= STAR:
        for marker, label in enumerate(labels):
            plot.points([at for row, at in spots.items() if row.outcome == label], marker, label)
    else:
        plot.points(spots.values(), 0, "training row")
    plot.points([query], STAR, "query")
    first, second = (
        f"{shortened(x)}{' (scaled)' * (bool(taken) and space.scaling != 'none')}"
        for x in space.training.predictors
    )
    plot.x_axis(first, round_ticks(plot.x, 5))
    plot.y_axis(second, round_ticks(plot.y, 5))
    description = (
        f"A plot of {second} against {first}, with the query and {len(spots)} training rows."
    )
    if taken:
        description += f" A {_SHAPES[space.metric]} encloses the query and its neighbors."
    return plot.figure(description)


def _canvas(spots: list[Spot], *, is_square: bool) -> Plot:
    """With a neighborhood, a unit is as long across as it is up, so that a circle is round."""
    across, up = (padded(values) for values in zip(*spots, strict=True))
    if not is_square:
        return Plot(across, up, _SIDE * 1.4, _SIDE)
    height = max(up[1] - up[0], (across[1] - across[0]) / 2)
    width = max(across[1] - across[0], height * 0.8)
    across, up = (
        ((low + high - size) / 2, (low + high + size) / 2)
        for (low, high), size in ((across, width), (up, height))
    )
    return Plot(across, up, _SIDE * width / height, _SIDE)


def _outline(space: Space, query: Spot, radius: float, reach: float) -> list[Spot]:
    if space.metric == "cosine":
        middle, half = math.atan2(query[1], query[0]), math.acos(max(-1, min(1, 1 - radius)))
        angles = (middle + half * (step / 12 - 1) for step in range(25))
        return [(0, 0), *((reach * math.cos(angle), reach * math.sin(angle)) for angle in angles)]
    power = {"euclidean": 2, "manhattan": 1, "chebyshev": math.inf}.get(
        space.metric, float(space.power)
    )
    return [(query[0] + radius * x, query[1] + radius * y) for x, y in _unit_circle(power)]


@functools.lru_cache(maxsize=8)
def _unit_circle(power: float) -> list[Spot]:
    """The points at Minkowski distance 1 from the origin."""
    outline = []
    for step in range(_OUTLINE_POINTS):
        angle = step * math.tau / _OUTLINE_POINTS
        x, y = math.cos(angle), math.sin(angle)
        length = (
            max(abs(x), abs(y))
            if power == math.inf
            else (abs(x) ** power + abs(y) ** power) ** (1 / power)
        )
        outline.append((x / length, y / length))
    return outline


def threshold_line(spec: KnnSpec, p: Quantity, threshold: Quantity, raw: Quantity) -> Figure:
    plot, bar = Plot((0, 1), (0, 1), 300, 12), float(threshold.value)
    plot.lines([(bar, 0), (1, 0), (1, 1), (bar, 1)], stroke=None, fill="tint", closed=True)
    plot.lines([(bar, 0), (bar, 2.2)], dashed=True)
    plot.x_axis("", _ENDS)
    side = "start" if bar < 0.6 else "end"
    plot.text(
        (bar, 2.5), f"threshold: above it, {shortened(spec.roles.positive or '')}", anchor=side
    )
    if raw is not p:
        plot.points([(raw.value, 0.5)], 5, "uncorrected")
    plot.points([(p.value, 0.5)], 0, "estimate" if raw is p else "corrected")
    place = ("on", "above", "below")[p.value.compare(threshold.value)]
    return plot.figure(
        f"On a line from 0 to 1, the estimate {decimal_text(p.value, spec.decimals)} lies {place} "
        f"the threshold {decimal_text(threshold.value, spec.decimals)}."
    )


def loss_lines(spec: KnnSpec, p: Quantity, threshold: Quantity) -> Figure:
    assert spec.costs is not None
    false_positive, false_negative = (
        float(spec.costs.false_positive),
        float(spec.costs.false_negative),
    )
    top, at = max(false_positive, false_negative), float(p.value)
    plot = Plot((0, 1), (0, top), 170, 72)
    for ends, label, dashed in (
        ((false_positive, 0), spec.roles.positive, False),
        ((0, false_negative), spec.roles.negative, True),
    ):
        plot.lines(list(zip((0, 1), ends, strict=True)), dashed=dashed, width=1)
        plot.legend_line(f"decide {label}", dashed=dashed, width=1)
    plot.lines([(at, 0), (at, top)], stroke="muted", width=0.5)
    plot.points([(at, false_positive * (1 - at)), (at, false_negative * at)], 0, "at the estimate")
    plot.x_axis(f"probability of {shortened(spec.roles.positive or '')}", _ENDS)
    plot.y_axis("expected loss", round_ticks((0, top), 2))
    return plot.figure(
        f"The expected loss of deciding {spec.roles.positive} falls as its probability rises, "
        "and that of deciding "
        f"{spec.roles.negative} rises. "
        f"The lines cross at the threshold, {decimal_text(threshold.value, spec.decimals)}."
    )
