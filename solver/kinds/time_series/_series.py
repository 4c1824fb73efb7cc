"""What the time series kinds share: fields, steps, a figure and stories."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field
lazy import numpy as np

from ... import limits
from ...document import Figure
from ...document.plot import Plot, padded, round_ticks
from ...formulas import Column, Formula, Quantity, sqrt, total
from ...numbers import ZERO, Number
from ...randomness import Draw, rounded
from ...solving import Mistake, Work
from ...specs import Num, PositiveCount, Spec

type Array = np.ndarray[Any, Any]
type Points = Sequence[tuple[int, Number]]

Series = Annotated[list[Num], Field(min_length=2, max_length=limits.LIST_LENGTH)]
Horizon = Annotated[PositiveCount, Field(le=100)]

DIVIDED_BY_COUNT = Mistake(
    "divided-by-count", "The sum of squares is divided by the count, not by one less."
)
NO_ROOT = Mistake("no-root", "A variance is used where its square root belongs.")
NOT_SQUARED = Mistake("not-squared", "A standard deviation is used where its square belongs.")
UNCENTERED = Mistake("uncentered", "The mean is not subtracted first.")
ONE_STEP_SHORT = Mistake("one-step-short", "The forecast stops one period too soon.")
ONE_STEP_MORE = Mistake("one-step-more", "The forecast goes one period too far.")

_MOST_ROWS = 24
_MOST_MARKERS = 40
_MOST_LINES = 4


class SeriesSpec(Spec):
    def may_ask(self, *words: str) -> bool:
        """Whether the question can turn on a value with one of these words in its name."""
        return not self.ask or any(word in ask.lower() for ask in self.ask for word in words)


def floats(values: Iterable[Number] | None) -> Array:
    return np.array([float(value) for value in values or ()])


def lagged(column: Column, lag: int, symbol: str) -> tuple[Column, Column]:
    """The rows that have a row `lag` before them, and those earlier rows under `symbol`."""
    count = len(column)
    return column.take(range(lag, count)), column.take(range(count - lag), symbol)


def note_table(work: Work, *columns: Column) -> None:
    """Hand the step its table. Of a long one, only the last rows are printed."""
    keys = max(columns, key=len).keys
    kept = set(keys[-_MOST_ROWS:])
    cut = [x.take([row for row, key in enumerate(x.keys) if key in kept]) for x in columns]
    work.note(table=cut, hidden=len(keys) - len(kept))


def is_shown(step: int, last: int) -> bool:
    """Of a long recursion, the first lines and the last are printed."""
    return step <= _MOST_LINES or step == last


def alias(work: Work, name: str, quantity: Quantity) -> Quantity:
    """The same value under a second name, such as `forecast` for `forecast.3`."""
    return work.derive(name, quantity.symbol, quantity, show=False)


def side_check(work: Work, name: str, *about: str, **facts: Any) -> None:
    """Open a check on an aside. Like the aside, it is printed only if the question needs it."""
    work.check(name, *about, **facts)
    work.steps[-1].optional = True


def raw_variance(data: Column, mean: Quantity, count: Quantity) -> Formula:
    """The sample variance again, without forming the deviations."""
    return (total(data**2) - count * mean**2) / (count - 1)


def sample_sd(work: Work, data: Column, mean: Quantity, count: Quantity, symbol: str) -> Quantity:
    squares = total(data**2 if work.errs(UNCENTERED) else (data - mean) ** 2)
    variance = work.derive(
        "variance", f"{symbol}^2", squares / (count - 1), {DIVIDED_BY_COUNT: squares / count}
    )
    return work.derive("sd", symbol, sqrt(variance), {NO_ROOT: variance})


def timed(values: Iterable[Number], first: int = 1) -> Points:
    return list(enumerate(values, first))


def series_figure(
    curves: Mapping[str, Points],
    description: str,
    levels: Mapping[str, Number] | None = None,
    across: str = "time",
) -> Figure:
    """Named curves over time, with dashed horizontal lines at named levels."""
    levels = levels or {}
    points = [point for curve in curves.values() for point in curve]
    heights = [*(y for _, y in points), *levels.values()]
    plot = Plot(padded((t for t, _ in points), 0.05), padded(heights), 230, 85)
    for name, level in levels.items():
        plot.lines([(x, level) for x in plot.x], stroke="muted", dashed=True)
        plot.text((plot.x[1], level), name, 4, 3, anchor="start")
    for marker, (name, curve) in enumerate(curves.items()):
        style: dict[str, Any] = {"stroke": "accent", "dashed": True} if marker else {}
        plot.lines(curve, **style)
        if len(curve) <= _MOST_MARKERS:
            # A forecast starts at the latest observation, which keeps its own marker.
            marked = curve[1:] if name == "forecast" else curve
            plot.points(marked, marker, name if len(curves) > 1 else None)
        elif len(curves) > 1:
            plot.legend_line(name, **style)
    plot.x_axis(across, round_ticks(plot.x, 10, whole=True))
    plot.y_axis("")
    return plot.figure(description)


_SUBJECTS = (
    "the monthly number of water damage claims at a home insurer",
    "a health plan's quarterly spending on transplants, in millions",
    "the weekly number of policies that a life insurer sees lapse",
    "the weekly number of stolen cars reported to an auto insurer",
    "a reinsurer's quarterly paid losses, in millions",
    "the daily number of new claims at a travel insurer",
    "a pension fund's monthly lump-sum payments, in millions",
    "the monthly number of injuries reported under a workers' compensation policy",
)
_SEASONAL_SUBJECTS = (
    "a home insurer's quarterly storm losses, in millions",
    "the quarterly number of hospital stays in a health plan, in hundreds",
    "a travel insurer's quarterly premium, in millions",
    "the quarterly number of collision claims at an auto insurer, in hundreds",
    "a boat insurer's quarterly paid losses, in hundreds of thousands",
)


def quarterly_story(draw: Draw) -> str:
    return f"An actuary studies {draw.choice(_SEASONAL_SUBJECTS)}."


def story(draw: Draw) -> str:
    return f"An actuary studies {draw.choice(_SUBJECTS)}."


def simulated(draw: Draw, count: int, memory: str = "0", slope: int = 0) -> list[Number]:
    """Positive whole numbers about a line. Each keeps `memory` of the last one's deviation."""
    level, spread, deviation = draw.integer(12, 30), draw.integer(4, 7), Number(0)
    kept, values = draw.number(memory, memory), []
    for time in range(count):
        deviation = deviation * kept + draw.noise(spread)
        values.append(rounded(deviation + level + slope * time, 0))
    draw.require(min(values) > 0 and len(set(values)) > count // 2)
    return values


def lag_one_share(values: Sequence[Number]) -> Number:
    """The lag-1 autocorrelation, by which a shape judges its draw."""
    mean = sum(values, ZERO) / len(values)
    gaps = [x - mean for x in values]
    return sum((a * b for a, b in itertools.pairwise(gaps)), ZERO) / sum(x * x for x in gaps)


def with_whole_mean(draw: Draw, values: list[Number]) -> list[Number]:
    """The values, with one raised a little so that deviations are whole numbers."""
    place, short = draw.integer(0, len(values) - 1), -sum(map(int, values)) % len(values)
    return [rounded(x + short, 0) if row == place else x for row, x in enumerate(values)]
