"""The control-chart kind: its second route, its values and its shapes."""

import functools
import math
from typing import Any

lazy import numpy as np

from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._series import (
    floats,
    simulated,
    story,
    with_whole_mean,
)
from .solve import solve
from .spec import ControlChartSpec


@functools.cache
def range_factors(size: int) -> tuple[float, float, float]:
    """A2, D3 and D4, from the mean and the spread of the range of normal observations."""
    grid = np.linspace(-8, 8, 801)
    cdf = np.array([math.erfc(-x / math.sqrt(2)) / 2 for x in grid])
    step, tails = grid[1] - grid[0], []
    for shift in range(len(grid)):
        low, high = cdf[: len(grid) - shift], cdf[shift:]
        tails.append(step * np.sum(1 - high**size - (1 - low) ** size + (high - low) ** size))
    # The trapezoid rule with its first end correction: the slope at 0 is -1.
    mean, square = tails[0], 2 * (np.trapezoid(tails, dx=step) - step**2 / 12)
    reach = 3 * math.sqrt(square - mean**2) / mean
    return round(3 / (mean * math.sqrt(size)), 3), round(max(0, 1 - reach), 3), round(1 + reach, 3)


def second_route(spec: ControlChartSpec) -> dict[str, Any]:
    means, ranges = floats(spec.means or spec.series), floats(spec.ranges)
    if spec.groups:
        table = np.array([floats(group) for group in spec.groups])
        means, ranges = table.mean(axis=1), np.ptp(table, axis=1)
    center = means.mean() if len(means) else float(spec.grand_mean or 0)
    found: dict[str, Any] = {"grand_mean": center}
    if spec.series:
        found |= {"sd": float(means.std(ddof=1)), "variance": means.var(ddof=1)}
    margin = 3 * found.get("sd", 0.0)
    if spec.factor_rows:
        a2, d3, d4 = range_factors(spec.n)
        spread = ranges.mean() if len(ranges) else float(spec.mean_range or 0)
        spread = spread if spec.upper is None else (float(spec.upper) - center) / a2
        found |= {"mean_range": spread, "range_lower": d3 * spread, "range_upper": d4 * spread}
        is_outside = (ranges < d3 * spread - 1e-9) | (ranges > d4 * spread + 1e-9)
        found["range_signals"], margin = np.flatnonzero(is_outside) + 1, a2 * spread
    if spec.sigma is not None:
        margin = math.sqrt(9 * float(spec.sigma) ** 2 / spec.n)
    found["signals"] = np.flatnonzero(np.abs(means - center) > margin + 1e-9) + 1
    ends = center - margin, center + margin
    return found | {"margin": margin, "lower": ends[0], "upper": ends[1], "limits": ends}


KIND = Kind(
    name="control-chart",
    title="Control charts",
    spec=ControlChartSpec,
    solve=solve,
    second_route=second_route,
    values={
        "mean.*": About("the mean of subgroup {}"),
        "range.*": About("the range of subgroup {}", 0),
        "grand_mean": About("the center line"),
        "mean_range": About("the mean range", 0),
        "variance": About("the sample variance", 0),
        "sd": About("the sample standard deviation", 0),
        "margin": About("the distance from the center line to each limit", 0),
        "lower": About("the lower control limit of the X-bar chart"),
        "upper": About("the upper control limit of the X-bar chart"),
        "limits": About("the control limits of the X-bar chart"),
        "signals": About("which points lie outside the limits of the X-bar chart"),
        "range_lower": About("the lower control limit of the R chart", 0),
        "range_upper": About("the upper control limit of the R chart", 0),
        "range_signals": About("which points lie outside the limits of the R chart"),
    },
)

_STORIES = (
    "A claims department samples files each week, and charts the days taken to settle them.",
    "An insurer's call center samples calls each day, and charts the seconds that callers wait.",
    "An underwriting team samples applications each week, and charts the minutes spent on them.",
    "A health plan samples pharmacy claims each month, and charts their cost in dollars.",
    "An auto insurer samples glass repairs each week, and charts their cost in tens of dollars.",
)


def _setting(draw: Draw, **fields: Any) -> Data:
    return {"story": draw.choice(_STORIES), **fields, "decimals": 2}


@KIND.shape("easy")
def known_spread(draw: Draw) -> Data:
    data = _setting(draw, grand_mean=draw.integer(25, 60), sigma=draw.number(3, 9, "0.5"))
    return data | {"size": draw.integer(4, 16), "ask": draw.choice(("lower", "upper"))}


@KIND.shape("medium")
def single_values(draw: Draw) -> Data:
    series = with_whole_mean(draw, simulated(draw, draw.integer(5, 7)))
    return {"story": story(draw), "series": series, "decimals": 2, "ask": ["sd", "upper"]}


@KIND.shape("medium")
def from_means_and_ranges(draw: Draw) -> Data:
    level, count = draw.integer(18, 40), draw.integer(4, 6)
    means = [rounded(draw.noise(2) + level, 1) for _ in range(count)]
    data = _setting(draw, means=means, ranges=[draw.integer(4, 16) for _ in means])
    asks = ["mean_range", draw.choice(("lower", "upper", "range_upper"))]
    return data | {"size": draw.integer(3, 8), "ask": asks}


@KIND.shape("hard")
def from_subgroups(draw: Draw) -> Data:
    level, size = draw.integer(18, 40), draw.integer(4, 5)
    groups = [
        [rounded(draw.noise(5) + level, 0) for _ in range(size)] for _ in range(draw.integer(3, 4))
    ]
    return _setting(draw, subgroups=groups) | {
        "ask": ["range_upper", draw.choice(("limits", "upper"))]
    }


@KIND.shape("hard")
def one_chart_from_the_other(draw: Draw) -> Data:
    center = draw.number(20, 60, "0.5")
    data = _setting(draw, grand_mean=center, upper=center + draw.number(2, 8, "0.1"))
    return data | {"size": draw.integer(3, 8), "ask": ["mean_range", "range_upper"]}
