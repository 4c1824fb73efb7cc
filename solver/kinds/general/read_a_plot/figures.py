"""The plots. Each description gives what is drawn, number by number, and no reading of it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from ....document import Figure
from ....document.plot import Plot, padded, round_ticks, shortened, text_width
from ....numbers import ZERO, Number, decimal_text
from ....specs.fields import number_text
from ..._outward import name_outward
from .patterns import qq_points
from .spec import PlotSpec

_WIDTH, _HEIGHT = 250, 135
_LINE = 9.5


def _text(value: Number) -> str:
    return number_text(value).replace("-", "−")


def _listed(values: Iterable[Number]) -> str:
    return ", ".join(map(_text, values))


def _pairs(pairs: Iterable[Sequence[Number]]) -> str:
    return ", ".join(f"({_listed(pair)})" for pair in pairs)


def _ticks(values: Iterable[Number]) -> list[tuple[float, str]]:
    return [(float(value), _text(value)) for value in values]


def _level(plot: Plot, *heights: float | Number, **style: object) -> None:
    plot.lines(*([(plot.x[0], y), (plot.x[1], y)] for y in heights), **style)


def _name_ends(plot: Plot, x: Number, ends: Mapping[str, Number], side: int) -> None:
    """Names beside the curves' ends, pushed apart where they would overlap."""
    floor = -math.inf
    for name in sorted(ends, key=ends.__getitem__, reverse=True):
        own = plot.at(x, ends[name])[1]
        floor = max(own, floor + _LINE)
        anchor = "start" if side > 0 else "end"
        plot.text((x, ends[name]), shortened(name), 4 * side, floor - own + 3, anchor=anchor)


def _curves(spec: PlotSpec, title: str) -> str:
    told = (f"{name}: {_listed(own)}." for name, own in (spec.curves or {}).items())
    return " ".join([f"Curves at {title} {_listed(spec.across)}.", *told])


def _residuals(spec: PlotSpec) -> Figure:
    points = sorted(zip(spec.across, spec.y or (), strict=True))
    plot = Plot(padded(spec.across), padded([ZERO, *(spec.y or ())]), _WIDTH, _HEIGHT)
    _level(plot, 0, stroke="muted", dashed=True)
    plot.points(points, 5)
    plot.x_axis("fitted value")
    plot.y_axis("residual")
    return plot.figure(f"Residuals against fitted values. From left to right: {_pairs(points)}.")


def _series(spec: PlotSpec) -> Figure:
    y = spec.y or []
    plot = Plot((0, len(y) + 1), padded(y), _WIDTH, 110)
    plot.lines(list(enumerate(y, 1)), width=1)
    plot.x_axis("time", round_ticks(plot.x, whole=True))
    plot.y_axis("value")
    return plot.figure(f"A time series. In order, its values are {_listed(y)}.")


def _qq(spec: PlotSpec) -> Figure:
    z, y, line = qq_points(spec)
    plot = Plot(padded(z), padded([*y, *line]), 190, _HEIGHT)
    plot.lines([(z[0], line[0]), (z[-1], line[-1])], stroke="muted")
    plot.points(zip(z, y, strict=True), 5)
    plot.x_axis("normal quantile")
    plot.y_axis("residual")
    places = 2 + max(0, -math.floor(math.log10(float(y[-1] - y[0]))))
    due = ", ".join(decimal_text(own, places).replace("-", "−") for own in line)
    return plot.figure(
        f"A normal QQ plot. From left to right, the points are at heights {_listed(y)}. "
        f"At the same places, the straight line is at {due}."
    )


def _correlogram(spec: PlotSpec) -> Figure:
    r = spec.y or []
    plot = Plot((0.3, len(r) + 0.7), padded([ZERO, *r], 0.18), max(200, 28 * len(r)), 110)
    _level(plot, 0, width=0.5)
    plot.lines(
        *([(lag, ZERO), (lag, own)] for lag, own in enumerate(r, 1)), width=3, stroke="accent"
    )
    for lag, own in enumerate(r, 1):
        plot.text((lag, own), _text(own), dy=-3 if own >= 0 else 10)
    plot.x_axis("lag", _ticks(spec.across))
    plot.y_axis("autocorrelation")
    return plot.figure(f"A correlogram. From lag 1 on, the autocorrelations are {_listed(r)}.")


def _flexibility(spec: PlotSpec) -> Figure:
    x, curves = spec.across, spec.curves or {}
    top = padded([ZERO, *(v for own in curves.values() for v in own)], 0.04)
    plot = Plot((padded(x, 0.04)[0], float(x[-1])), top, 220, 160)
    for place, own in enumerate(curves.values()):
        ink = ("ink", "accent", "muted")[place % 3]
        plot.lines(list(zip(x, own, strict=True)), width=1.2, dashed=place % 2 == 1, stroke=ink)
    _name_ends(plot, x[-1], {name: own[-1] for name, own in curves.items()}, 1)
    plot.x_axis("flexibility", round_ticks(plot.x, 10, whole=all(own.is_integer for own in x)))
    plot.y_axis("squared error")
    return plot.figure(_curves(spec, "flexibility"))


def _cross_validation(spec: PlotSpec) -> Figure:
    x, y, errors = spec.across, spec.y or [], spec.standard_errors or []
    bars = [[(a, b - e), (a, b + e)] for a, b, e in zip(x, y, errors, strict=True)]
    plot = Plot(padded(x), padded(end for bar in bars for _, end in bar), _WIDTH, 165)
    ticks = round_ticks(plot.y, 12)
    _level(plot, *(height for height, _ in ticks), stroke="muted", width=0.25)
    cap = (plot.x[1] - plot.x[0]) / 90
    caps = [[(float(a) - cap, b), (float(a) + cap, b)] for bar in bars for a, b in bar]
    plot.lines(*bars, *caps, stroke="accent")
    plot.points(zip(x, y, strict=True))
    plot.x_axis("model size", _ticks(x))
    plot.y_axis("cross-validation error", ticks)
    told = (
        f"size {_text(a)}, {_text(b)} ± {_text(e)}" for a, b, e in zip(x, y, errors, strict=True)
    )
    return plot.figure(f"Cross-validation errors with error bars: {'; '.join(told)}.")


def _lasso(spec: PlotSpec) -> Figure:
    x, curves = spec.across, spec.curves or {}
    room = max(text_width(shortened(name)) for name in curves) + 10
    low, high = float(x[0]), float(x[-1])
    heights = padded([ZERO, *(v for own in curves.values() for v in own)])
    plot = Plot((low - (high - low) * room / 230, high), heights, 230 + room, 165)
    ticks = round_ticks((low, high), 11)
    plot.lines(*([(at, y) for y in heights] for at, _ in ticks), stroke="tint", width=0.8)
    for place, own in enumerate(curves.values()):
        path = list(zip(x, own, strict=True))
        last = max((k for k, value in enumerate(own) if value), default=0)
        plot.lines(path[: last + 2], dashed=place % 2 == 1, stroke="accent" if place % 3 else "ink")
    plot.lines([(low, 0), (high, 0)], stroke="muted", width=0.5)
    _name_ends(plot, x[0], {name: own[0] for name, own in curves.items()}, -1)
    plot.x_axis("λ", ticks)
    plot.y_axis("coefficient")
    return plot.figure(_curves(spec, "λ ="))


def _importance(spec: PlotSpec) -> Figure:
    bars = spec.bars or {}
    plot = Plot((0, float(max(bars.values())) * 1.12), (len(bars) - 0.3, -0.7), 210, 15 * len(bars))
    for row, length in enumerate(bars.values()):
        corners = [(ZERO, row - 0.3), (length, row - 0.3), (length, row + 0.3), (ZERO, row + 0.3)]
        plot.lines(corners, fill="tint", closed=True, width=0.6)
        plot.text((length, row), _text(length), 3, 3, anchor="start")
    plot.x_axis("total decrease in impurity")
    plot.y_axis("", list(enumerate(map(shortened, bars))))
    told = "; ".join(f"{name}, {_text(length)}" for name, length in bars.items())
    return plot.figure(f"A bar chart of the total decrease in impurity: {told}.")


def _biplot(spec: PlotSpec) -> Figure:
    """Both axes have one scale, so that angles are true. Scores are shrunk to fit the arrows."""
    arrows, points = spec.arrows or {}, spec.points or {}
    reach = max(abs(float(v)) for own in arrows.values() for v in own)
    shrink = reach / (max((math.hypot(*own) for own in points.values()), default=0) or 1)
    span = (-reach * 1.35, reach * 1.35)
    plot = Plot(span, span, 200, 200)
    plot.lines(
        [(span[0], 0), (span[1], 0)], [(0, span[0]), (0, span[1])], stroke="muted", width=0.4
    )
    for name, (a, b) in arrows.items():
        x, y, angle = float(a), float(b), math.atan2(b, a)
        left, right = (
            (x - reach * 0.07 * math.cos(angle + turn), y - reach * 0.07 * math.sin(angle + turn))
            for turn in (-0.4, 0.4)
        )
        plot.lines([(0, 0), (x, y)], [left, (x, y), right], stroke="accent", width=1)
        name_outward(plot, (x, y), shortened(name), angle, 3, ink="accent")
    spots = {name: (float(a) * shrink, float(b) * shrink) for name, (a, b) in points.items()}
    plot.points(spots.values())
    for name, spot in spots.items():
        name_outward(plot, spot, shortened(name), math.atan2(spot[1], spot[0]), 5)
    plot.x_axis("loading on the first component", round_ticks(span, 7))
    plot.y_axis("loading on the second component", round_ticks(span, 7))
    told = [f"The arrow for {name} ends at ({_listed(own)})." for name, own in arrows.items()]
    told += [f"Observation {name} has scores ({_listed(own)})." for name, own in points.items()]
    return plot.figure(" ".join(["A biplot.", *told]))


FIGURES: dict[str, Callable[[PlotSpec], Figure]] = {
    "residuals": _residuals,
    "qq": _qq,
    "series": _series,
    "correlogram": _correlogram,
    "flexibility": _flexibility,
    "cross-validation": _cross_validation,
    "lasso": _lasso,
    "importance": _importance,
    "biplot": _biplot,
}
