"""Naming the pattern in a residual plot, a series or a QQ plot."""

import itertools
import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from ....errors import FieldError
from ....numbers import ZERO, Number
from ....numbers.distributions import normal_quantile
from ....solving import Mistake, Work
from .spec import PlotSpec

BACKWARD = Mistake("backward", "The direction of the pattern is read the wrong way around.")
LEVEL_OR_SPREAD = Mistake("level-or-spread", "A change in level and one in spread are mixed up.")
OVERLOOKED = Mistake("overlooked", "The pattern is put down to chance.")
ONE_POINT = Mistake("one-point", "The plot is judged by its most extreme point alone.")
CHANCE = Mistake("chance", "Chance variation is taken for a pattern.")
LOWER_END = Mistake("lower-end", "The lower end of the plot is read the wrong way around.")
UPPER_END = Mistake("upper-end", "The upper end of the plot is read the wrong way around.")

PATTERNS = {
    "residuals": {
        "none": "no sign of a problem",
        "bend": "a nonlinear relationship",
        "widens": "variance that rises with the fitted value",
        "narrows": "variance that falls with the fitted value",
        "outlier": "a single outlier",
        "rises": "residuals that rise with the fitted value",
        "falls": "residuals that fall with the fitted value",
    },
    "series": {
        "none": "a stable mean and variance",
        "rises": "an upward trend in the mean",
        "falls": "a downward trend in the mean",
        "widens": "a stable mean with rising variance",
        "narrows": "a stable mean with falling variance",
        "bend": "a curved trend in the mean",
        "outlier": "a single outlier",
    },
    "qq": {
        "none": "close to normal",
        "right": "skewed to the right",
        "left": "skewed to the left",
        "heavy": "heavier tails than the normal",
        "light": "lighter tails than the normal",
    },
}
"""The first five of each are the ones that a question offers."""

# A sign is absent up to the first figure and plain from the second. Between, no answer is given.
BOUNDS = {
    "outlier": (Fraction(8, 5), Fraction(5, 2)),
    "bend": (Fraction(4, 5), Fraction(3, 2)),
    "trend": (Fraction(6, 5), Fraction(5, 2)),
    "fan": (Fraction(3, 2), Fraction(11, 5)),
    "tail": (Fraction(1, 5), Fraction(7, 20)),
}
_WAVES = 0.55
"""An autocorrelation above this shows a cycle."""
TAILS = {
    (0, 0): "none",
    (1, 1): "right",
    (0, 1): "right",
    (-1, -1): "left",
    (-1, 0): "left",
    (-1, 1): "heavy",
    (1, -1): "light",
}
"""By the side of the line on which the lower and the upper end lie."""

_MISREADINGS = {
    BACKWARD: {"widens": "narrows", "narrows": "widens", "rises": "falls", "falls": "rises"},
    LEVEL_OR_SPREAD: {"bend": "widens", "rises": "widens", "falls": "narrows"},
    ONE_POINT: {"none": "outlier", "bend": "outlier", "widens": "outlier", "narrows": "outlier"},
}


def _mean(values: Sequence[Number]) -> Number:
    return sum(values, ZERO) / len(values)


def _conclude(work: Work, spec: PlotSpec, found: str | None, wrong: Mapping[Mistake, str]) -> None:
    work.note(found=found)
    work.asks("pattern")
    if found is None:
        work.undefined("pattern", "no one pattern is plain enough in this plot")
        return
    names = PATTERNS[spec.plot]
    options = list(dict.fromkeys([*list(names.values())[:5], names[found]]))
    made = [own for mistake, own in wrong.items() if names[own] in options and work.errs(mistake)]
    work.label("pattern", names[made[0] if made else found], options=options)


def _has_waves(y: Sequence[Number]) -> bool:
    """Whether values some steps apart move together, in a cycle too short for thirds to show."""
    center = _mean(y)
    gaps = [float(value - center) for value in y]
    lagged = (math.sumprod(gaps[lag:], gaps[:-lag]) for lag in range(1, len(y) // 3 + 1))
    return max(lagged) > _WAVES * math.sumprod(gaps, gaps)


def read_scatter(work: Work, spec: PlotSpec) -> None:
    y = [own for _, own in sorted(zip(spec.across, spec.y or (), strict=True), key=lambda p: p[0])]
    size = len(y) // 3
    thirds = y[:size], y[size:-size], y[-size:]
    low, middle, high = levels = [_mean(own) for own in thirds]
    spreads = [
        _mean([abs(v - level) for v in own]) for own, level in zip(thirds, levels, strict=True)
    ]
    if not all(spreads):
        raise FieldError("y", "A third of the plot has no scatter at all. Give noisier values.")
    center, noise = _mean(y), _mean(spreads)
    *_, second, first = sorted(range(len(y)), key=lambda row: abs(y[row] - center))
    signs = {
        "outlier": (abs(y[first] - center) / abs(y[second] - center), "outlier"),
        "bend": (abs(middle - (low + high) / 2) / noise, "bend"),
        "trend": (abs(high - low) / noise, "rises" if high > low else "falls"),
        "fan": max((spreads[2] / spreads[0], "widens"), (spreads[0] / spreads[2], "narrows")),
    }
    if (
        abs(high - low) > 4 * abs(middle - (low + high) / 2)
        and signs["trend"][0] >= BOUNDS["trend"][1]
    ):
        del signs["bend"]
    found = next((own for name, (x, own) in signs.items() if x >= BOUNDS[name][1]), None)
    if all(x <= BOUNDS[name][0] for name, (x, _) in signs.items()):
        found = "none"
    is_series, is_fan = spec.plot == "series", found in ("widens", "narrows")
    # These answers call the mean stable, which a drift or a cycle would make untrue.
    has_waves = (found == "none" or (is_series and is_fan)) and _has_waves(y)
    if has_waves or (is_series and is_fan and signs["trend"][0] > BOUNDS["trend"][0]):
        found = None
    wrong = {mistake: own[found] for mistake, own in _MISREADINGS.items() if found in own}
    if found == "none":
        wrong[CHANCE] = signs["trend"][1] if is_series else "bend"
    else:
        wrong[OVERLOOKED] = "none"
    if found and is_fan:
        wrong[LEVEL_OR_SPREAD] = (
            {"widens": "rises", "narrows": "falls"}[found] if is_series else "bend"
        )
    if found == "outlier":
        wrong[LEVEL_OR_SPREAD] = "widens" if 2 * first > len(y) else "narrows"
    work.step("thirds", levels=levels, spreads=spreads, extremes=(y[first], y[second]))
    work.step("scatter_pattern", has_waves=has_waves)
    _conclude(work, spec, found, wrong)


def qq_points(spec: PlotSpec) -> tuple[list[Number], list[Number], list[Number]]:
    """The normal quantiles, the ordered values, and the line through the two quartiles."""
    y = sorted(spec.y or ())
    z = [normal_quantile(Number(Fraction(2 * k + 1, 2 * len(y)))) for k in range(len(y))]
    low, high = len(y) // 4, -1 - len(y) // 4
    if y[low] == y[high]:
        raise FieldError("y", "The two quartiles are equal, so no line fits. Give varied values.")
    slope = (y[high] - y[low]) / (z[high] - z[low])
    return z, y, [y[low] + slope * (own - z[low]) for own in z]


def read_qq(work: Work, spec: PlotSpec) -> None:
    z, y, line = qq_points(spec)
    slope = (line[1] - line[0]) / (z[1] - z[0])
    ends = [(_mean(y[part]), _mean(line[part])) for part in (slice(2), slice(-2, None))]
    gaps = [(seen - due) / slope for seen, due in ends]
    absent, plain = BOUNDS["tail"]
    lower, upper = (gap.compare(0) if abs(gap) > absent else 0 for gap in gaps)
    is_plain = not any(absent < abs(gap) < plain for gap in gaps)
    found = TAILS.get((lower, upper)) if is_plain else None
    flips = itertools.product((1, -1), repeat=2)
    wrong = {
        mistake: TAILS.get((lower * a, upper * b), "none")
        for mistake, (a, b) in zip((OVERLOOKED, UPPER_END, LOWER_END, BACKWARD), flips, strict=True)
    } | {OVERLOOKED: "none"}
    if found == "none":
        wrong = {
            CHANCE: "right" if gaps[1] > 0 else "light",
            ONE_POINT: "left" if gaps[0] < 0 else "light",
        }
    work.step("qq_ends", ends=ends, sides=(lower, upper))
    work.step("qq_pattern")
    _conclude(work, spec, found, wrong)
