"""Smoothing a series, and forecasting from the smoothed values."""

import functools

from ....errors import FieldError
from ....formulas import Column, Formula, Quantity, Term, symbol, total
from ....formulas.tree import cell_symbol
from ....numbers import ZERO, Number
from ....solving import Mistake, Work
from .._series import (
    ONE_STEP_MORE,
    ONE_STEP_SHORT,
    alias,
    is_shown,
    note_table,
    series_figure,
    side_check,
)
from .spec import SmoothingSpec

SWAPPED_WEIGHTS = Mistake("swapped-weights", "The weights $w$ and $1 - w$ change places.")
RAW_PREVIOUS = Mistake(
    "raw-previous", "The previous observation is used in place of the previous smoothed value."
)
NOT_UPDATED = Mistake("not-updated", "The latest observation is left out.")
LAST_VALUE = Mistake("last-value", "The latest observation is used with no smoothing.")
WIDE_WINDOW = Mistake("wide-window", "The average takes one value too many.")
NARROW_WINDOW = Mistake("narrow-window", "The average takes one value too few.")
SECOND_OF_RAW = Mistake("second-of-raw", "The second pass smooths the observations again.")
LAGGING_LEVEL = Mistake("lagging-level", "The smoothed value is the level, with its lag left in.")
TREND_FACTOR = Mistake("trend-factor", "The factor in the trend is upside down.")
NO_TREND = Mistake("no-trend", "The trend is left out.")
NO_SEASON = Mistake("no-season", "The seasonal term is left out.")
WRONG_SEASON = Mistake("wrong-season", "The term of a neighboring season is used.")
AFTER_UPDATE = Mistake(
    "after-update", "Each value is compared with its own smoothed value, not with the one before."
)
MEAN_SQUARE = Mistake("mean-square", "The squared errors are averaged, not added up.")
OF_THE_LEVELS = Mistake(
    "of-the-levels", "The weight is taken from the values, not from their gaps."
)

_SURE_DIGITS = 50
_FORECAST = r"\hat y_{T+\ell}"
_SINGLE, _DOUBLE = r"\hat s_t", r"\hat s_t^{(2)}"


def solve(work: Work, spec: SmoothingSpec) -> None:
    series = work.column("y_t", spec.series, spec.times)
    work.asks("weight" if spec.smoothed is not None else "forecast")
    if spec.way == "seasonal":
        _seasonal(work, spec, series)
        return
    start = spec.series[0] if spec.initial is None else spec.initial
    weight = work.given("k", spec.window) if spec.window else _weight(work, spec, series[0], start)
    smooth = functools.partial(_moving if spec.window else _exponential, work, spec, weight)
    first = smooth("smoothed", _SINGLE, series, start)
    curves = {
        name: [(int(t), x.value) for t, x in zip(own.keys, own, strict=True)]
        for name, own in (("observed", series), ("smoothed", first))
    }
    if len(series) > 2:
        work.note(
            picture=functools.partial(series_figure, curves, "The series and its smoothed values.")
        )
    _check_pass(work, spec, weight, "smoothed", series, first, start)
    (work.aside if spec.is_double else work.step)("flat_forecast")
    earlier = first[-2] if len(first) > 1 else work.given(None, start)
    flat = work.derive(
        "single_forecast", _FORECAST, first[-1], {NOT_UPDATED: earlier, LAST_VALUE: series[-1]}
    )
    if not spec.is_double:
        alias(work, "forecast", flat)
    if not spec.window:
        _squared_errors(work, series, first, start, _shares(work, spec, weight)[0])
    if spec.is_double:
        start = start if spec.initial_double is None else spec.initial_double
        source = series if work.errs(SECOND_OF_RAW) else first
        second = smooth("double_smoothed", _DOUBLE, source, start)
        _check_pass(work, spec, weight, "double_smoothed", source, second, start)
        _trend_forecast(work, spec, weight, first[-1], second[-1])


def _weight(work: Work, spec: SmoothingSpec, value: Quantity, start: Number) -> Quantity:
    if spec.smoothed is None:
        return work.given("w", spec.weight or 0)
    old = work.given(cell_symbol(_SINGLE, str(spec.first_time - 1)), start)
    new = work.given(cell_symbol(_SINGLE, spec.times[0]), spec.smoothed)
    work.step("weight")
    share = (
        (new - value) / (old - value) if spec.weight_on == "old" else (new - old) / (value - old)
    )
    mistakes = {SWAPPED_WEIGHTS: 1 - share, OF_THE_LEVELS: new / (old + value)}
    weight = work.derive("weight", "w", share, mistakes)
    work.check("back_to_smoothed", "weight")
    work.agree(work.derive(None, None, _blend(work, spec, weight, value, old)), new)
    return weight


def _shares(work: Work, spec: SmoothingSpec, weight: Quantity) -> tuple[Formula, Formula]:
    """What multiplies the new value, and what multiplies the old."""
    is_on_old = (spec.weight_on == "old") != work.errs(SWAPPED_WEIGHTS)
    return (1 - weight, weight) if is_on_old else (weight, 1 - weight)


def _blend(work: Work, spec: SmoothingSpec, weight: Quantity, new: Term, old: Term) -> Formula:
    on_new, on_old = _shares(work, spec, weight)
    return on_new * new + on_old * old


def _exponential(
    work: Work,
    spec: SmoothingSpec,
    weight: Quantity,
    name: str,
    notation: str,
    source: Column,
    start: Number,
) -> Column:
    work.step("exponential", is_second=notation == _DOUBLE)
    cells = [work.given(cell_symbol(notation, str(spec.first_time - 1)), start)]
    for row, time in enumerate(source.keys):
        old = source[row - 1] if row and work.errs(RAW_PREVIOUS) else cells[-1]
        formula = _blend(work, spec, weight, source[row], old)
        cells.append(
            work.derive(
                f"{name}.{time}",
                cell_symbol(notation, time),
                formula,
                show=is_shown(row + 1, len(source)),
            )
        )
    return _finished(work, name, source, Column(notation, cells[1:], source.keys))


def _moving(
    work: Work,
    spec: SmoothingSpec,
    window: Quantity,
    name: str,
    notation: str,
    source: Column,
    _start: Number,
) -> Column:
    work.step("moving", is_second=notation == _DOUBLE)
    usual = spec.window or 1
    has_room = len(spec.series) > usual * (1 + spec.is_double)
    width = usual + (has_room and work.errs(WIDE_WINDOW)) - work.errs(NARROW_WINDOW)
    cells, times = [], source.keys[usual - 1 :]
    for row, time in enumerate(times):
        taken = source.cells[max(0, row + usual - width) : row + usual]
        formula = total(taken) / (window if len(taken) == usual else len(taken))
        cells.append(
            work.derive(
                f"{name}.{time}",
                cell_symbol(notation, time),
                formula,
                show=is_shown(row + 1, len(times)),
            )
        )
    return _finished(work, name, source, Column(notation, cells, times))


def _finished(work: Work, name: str, source: Column, smoothed: Column) -> Column:
    note_table(work, source, smoothed)
    smoothed.cells[-1] = alias(work, name, smoothed[-1])
    return smoothed


def _check_pass(
    work: Work,
    spec: SmoothingSpec,
    weight: Quantity,
    name: str,
    source: Column,
    smoothed: Column,
    start: Number,
) -> None:
    """The last smoothed value again, from the last few values in one jump."""
    if work.run.values_only:
        return
    about = [name, *(f"{name}.{time}" for time in smoothed.keys)]
    if name == "smoothed":
        about += ["single_forecast", *["forecast"] * (not spec.is_double)]
    if spec.window and len(smoothed) > 1:
        work.check("slid", *about)
        again = smoothed[-2] + (source[-1] - source[-spec.window - 1]) / weight
        work.agree(work.derive(None, smoothed[-1].symbol, again), smoothed[-1])
        return
    if spec.window:
        work.check("about_the_average", *about)
        work.agree(
            work.derive(None, None, total(x - smoothed[-1] for x in source.cells[-spec.window :])),
            0,
        )
        return
    work.check("unrolled" if len(source) > 1 else "corrected", *about)
    on_new, on_old = _shares(work, spec, weight)
    depth = min(len(source), 4)
    before = smoothed[-depth - 1].value if depth < len(source) else start
    new, old = (work.given(None, share.evaluate()) for share in (on_new, on_old))
    if depth == 1:
        again = work.given(None, before) + new * (work.given(None, source[0].value) - before)
    else:
        values = [work.given(None, x) for x in source.values[: -depth - 1 : -1]]
        terms = [values[0], old * values[1], *(old**age * values[age] for age in range(2, depth))]
        again = new * total(terms) + old**depth * before
    work.agree(work.derive(None, smoothed[-1].symbol, again), smoothed[-1])


def _squared_errors(
    work: Work, series: Column, smoothed: Column, start: Number, share: Formula
) -> None:
    work.aside("squared_errors")
    cells = [work.given(None, start), *smoothed.cells[:-1]]
    before = Column(r"\hat s_{t-1}", cells, series.keys)
    errors = work.derive_each(
        None, "e_t", series - before, {AFTER_UPDATE: series - smoothed}, show=0
    )
    note_table(work, series, before, errors)
    squares = total(errors**2)
    shorter = total(error**2 for error in errors.cells[:-1])
    work.derive(
        "squared_errors",
        "SS(w)",
        squares,
        {MEAN_SQUARE: squares / len(series), NOT_UPDATED: shorter},
    )
    if not work.run.values_only:
        side_check(work, "from_moves", "squared_errors")
        work.agree(
            work.derive(None, "SS(w)", total((smoothed - before) ** 2) / share**2),
            work.quantities["squared_errors"],
        )


def _line_forecast(work: Work, spec: SmoothingSpec, level: Quantity, trend: Quantity) -> Formula:
    if work.errs(NO_TREND):
        return level
    ahead = spec.horizon + work.errs(ONE_STEP_MORE) - work.errs(ONE_STEP_SHORT)
    return level + work.given(r"\ell", ahead) * trend


def _trend_forecast(
    work: Work, spec: SmoothingSpec, weight: Quantity, first: Quantity, second: Quantity
) -> None:
    if spec.window:
        top, bottom = work.given(None, 2), weight - 1
        factor, lag = top / bottom, bottom / top
    else:
        on_new, on_old = _shares(work, spec, weight)
        factor, lag = on_new / on_old, on_old / on_new
    work.step("level_and_trend")
    level = work.derive("level", "b_0", 2 * first - second, {LAGGING_LEVEL: first})
    trend = work.derive(
        "trend", "b_1", factor * (first - second), {TREND_FACTOR: lag * (first - second)}
    )
    work.step("line_forecast")
    work.derive("forecast", _FORECAST, _line_forecast(work, spec, level, trend))
    work.check("lag_behind", "forecast", "level", "trend")
    work.agree(work.derive(None, None, level - lag * trend), first)


def _require_precision(level: Number, done: int) -> None:
    """The three updates feed one another, so the bounds on a long run's values can only widen."""
    low, high = level.limits()
    if (high - low) * 10**_SURE_DIGITS > abs(low) + 1:
        raise FieldError(
            "series",
            f"With these weights, precision runs out after {done} observations. Start later, "
            "from the level, the trend and the seasonal terms at that time.",
        )


def _seasonal(work: Work, spec: SmoothingSpec, series: Column) -> None:
    w1, w2, w3 = (
        work.given(f"w_{place}", x or 0)
        for place, x in enumerate((spec.weight, spec.trend_weight, spec.seasonal_weight), 1)
    )
    cycle, before = spec.initial_seasonal or [], spec.first_time - 1
    levels = [work.given(symbol("a_#", before), spec.initial or ZERO)]
    trends = [work.given(symbol("b_#", before), spec.initial_trend or ZERO)]
    terms = [
        work.given(symbol("S_#", t), x) for t, x in enumerate(cycle, spec.first_time - len(cycle))
    ]
    work.step("seasonal_updates")
    for row, (time, value) in enumerate(zip(series.keys, series, strict=True)):
        show, level, trend, term = row < 2, levels[-1], trends[-1], terms[row]
        plain = value if work.errs(NO_SEASON) else value - term
        blend = _blend(work, spec, w1, plain, level if work.errs(NO_TREND) else level + trend)
        levels.append(work.derive(f"level.{time}", symbol("a_#", time), blend, show=show))
        blend = _blend(work, spec, w2, levels[-1] - level, trend)
        trends.append(work.derive(f"trend.{time}", symbol("b_#", time), blend, show=show))
        blend = _blend(work, spec, w3, value - levels[-1], term)
        terms.append(work.derive(f"seasonal.{time}", symbol("S_#", time), blend, show=show))
        _require_precision(levels[-1].value, row)
    own = (("a_t", levels[1:]), ("b_t", trends[1:]), ("S_t", terms[len(cycle) :]))
    note_table(work, series, *(Column(name, cells, series.keys) for name, cells in own))
    level, trend = alias(work, "level", levels[-1]), alias(work, "trend", trends[-1])
    work.step("seasonal_forecast")
    term = terms[(spec.horizon - 1 - work.errs(WRONG_SEASON)) % len(cycle) - len(cycle)]
    line = _line_forecast(work, spec, level, trend)
    work.derive("forecast", _FORECAST, line + term, {NO_SEASON: line})
    work.check("error_correction", "forecast", "level", "trend", *work.steps[-2].names)
    error = work.derive(None, "e", series[-1] - (levels[-2] + trends[-2] + terms[-len(cycle) - 1]))
    first, second = (_shares(work, spec, w)[0] for w in (w1, w2))
    work.agree(work.derive(None, level.symbol, levels[-2] + trends[-2] + first * error), level)
    work.agree(work.derive(None, trend.symbol, trends[-2] + first * second * error), trend)
