"""Forecasts from a trend in time and seasonal terms, given or fitted by least squares."""

import functools
from fractions import Fraction

lazy from mpmath import libmp

from ....formulas import Column, Formula, Quantity, average, exp, function, symbol, total
from ....numbers import Number
from ....numbers.number import PRECISION_BITS
from ....solving import Mistake, Work
from .._series import (
    note_table,
    series_figure,
    timed,
)
from .spec import TrendSeasonalSpec

NO_SEASON = Mistake("no-season", "The seasonal term is left out.")
NEXT_SEASON = Mistake("next-season", "The term of the following season is used.")
PREVIOUS_SEASON = Mistake("previous-season", "The term of the season before is used.")
TOO_LATE = Mistake("too-late", "The trend is evaluated one period too late.")
TOO_EARLY = Mistake("too-early", "The trend is evaluated one period too early.")
TAKEN_OUT = Mistake("taken-out", "The seasonal effect is taken out of the trend, not put into it.")
PUT_IN = Mistake("put-in", "The seasonal effect is put in again, not taken out.")
NO_CURVE = Mistake("no-curve", "The highest power of time is taken as time itself.")
NOT_CONVERTED = Mistake("not-converted", "The forecast of the logarithm is not converted back.")
SWAPPED_WAVES = Mistake("swapped-waves", "The coefficients of the sine and the cosine are swapped.")
MEAN_AS_INTERCEPT = Mistake(
    "mean-as-intercept", "The mean of the series is taken as the intercept."
)
END_POINTS = Mistake("end-points", "The slope is taken from the first and last values alone.")
SEASONS_IGNORED = Mistake("seasons-ignored", "The slope is fitted without the seasons.")

_FORECAST = r"\hat y_t"
_SQUARED_COSINES: dict[int | Fraction, int] = {0: 4, 30: 3, 45: 2, 60: 1, 90: 0}
"""In quarters, by degrees."""


def _cosine(turns: Number) -> Number:
    """Exact for the angles that have a short form."""
    degrees = abs((turns.limits()[0] * 360 + 180) % 360 - 180)
    if (quarters := _SQUARED_COSINES.get(min(degrees, 180 - degrees))) is not None:
        return Number(Fraction(quarters, 4)).sqrt() * (1 if degrees < 90 else -1)
    pi = Number.within((libmp.mpf_pi(PRECISION_BITS, "f"), libmp.mpf_pi(PRECISION_BITS, "c")))
    return Number.within(libmp.mpi_cos((pi * degrees / 180).bounds, PRECISION_BITS))


cosine = function(r"\text{cos}(2\pi \cdot #)", _cosine)
sine = function(r"\text{sin}(2\pi \cdot #)", lambda turns: _cosine(turns - Fraction(1, 4)))


def solve(work: Work, spec: TrendSeasonalSpec) -> None:
    if spec.series:
        coefficients, terms = _fit(work, spec, spec.series)
    else:
        coefficients = [work.given(symbol("b_#", i), b) for i, b in enumerate(spec.trend or ())]
        terms = [work.given(symbol("s_#", i), s) for i, s in enumerate(spec.seasonal or (), 1)]
    work.asks("forecast" if spec.observed is None else "adjusted")
    time = work.given("t", spec.target + work.errs(TOO_LATE) - work.errs(TOO_EARLY))
    powers: list[Formula] = [time, *(time**power for power in range(2, len(coefficients)))]
    if len(powers) > 1 and work.errs(NO_CURVE):
        powers[-1] = time
    work.step("trend")
    rest = (b * power for b, power in zip(coefficients[1:], powers, strict=False))
    trend = work.derive("trend_value", "T_t", total([coefficients[0], *rest]))
    term = _waves(work, spec) if spec.harmonics else _season(work, spec, terms)
    is_factor = spec.form == "multiplicative"
    work.step("together")
    mistakes: dict[Mistake, Formula] = {}
    combined: Formula = trend
    if term is not None:
        combined = trend * term if is_factor else trend + term
        mistakes = {NO_SEASON: trend, TAKEN_OUT: trend / term if is_factor else trend - term}
    if spec.logarithm:
        whole = work.derive("log_forecast", r"\ln \hat y_t", combined, mistakes)
        work.derive("forecast", _FORECAST, exp(whole), {NOT_CONVERTED: whole})
    else:
        whole = work.derive("forecast", _FORECAST, combined, mistakes)
    if spec.series:
        line = [
            (t, coefficients[0].value + coefficients[1].value * t) for t in (1, len(spec.series))
        ]
        curves = {"observed": timed(spec.series), "trend": line}
        work.note(
            picture=functools.partial(series_figure, curves, "The series and its fitted trend.")
        )
    if spec.observed is not None and term is not None:
        _adjust(work, work.given("y_t", spec.observed), term, is_factor=is_factor)
    _check(work, spec, coefficients, time, term, whole)


def _fit(
    work: Work, spec: TrendSeasonalSpec, values: list[Number]
) -> tuple[list[Quantity], list[Quantity]]:
    """With a term for each season, least squares compares values within their own season."""
    y, t = work.column("y_t", values), work.column("t", map(Number, range(1, len(values) + 1)))
    seasons = [spec.season_at(time) for time in range(1, len(values) + 1)]
    work.step("fit_slope")
    means = []
    for season in range(spec.seasons):
        rows = [row for row, own in enumerate(seasons) if own == season]
        mark = "_#" * (spec.seasons > 1)
        means.append(
            [
                work.derive(
                    None,
                    symbol(rf"\bar {name}{mark}", season + 1),
                    average(own.take(rows).values),
                    show=not mark,
                )
                for name, own in (("t", t), ("y", y))
            ]
        )
    pooled = work.errs(SEASONS_IGNORED) if spec.seasons > 1 else False
    t_bar, y_bar = (
        Column(notation, [means[0 if pooled else s][i] for s in seasons])
        for i, notation in enumerate((rf"\bar t{mark and '_s'}", rf"\bar y{mark and '_s'}"))
    )
    across = work.derive_each(None, "u_t", t - (average(t) if pooled else t_bar), show=0)
    up = work.derive_each(None, "v_t", y - y_bar, show=0)
    note_table(work, y, *((t_bar, y_bar) if mark else ()), across, up)
    products = work.derive(None, "S_{uv}", total(across * up))
    squares = work.derive(None, "S_{uu}", total(across**2))
    by_ends = (y[-1] - y[0]) / (len(y) - 1)
    slope = work.derive("slope", "b_1", products / squares, {END_POINTS: by_ends})
    work.step("fit_levels")
    *others, (last_time, last_mean) = means
    mistakes = {} if others else {MEAN_AS_INTERCEPT: last_mean}
    intercept = work.derive("intercept", "b_0", last_mean - slope * last_time, mistakes)
    terms = [
        work.derive(f"seasonal.{i}", symbol("s_#", i), mean - slope * middle - intercept)
        for i, (middle, mean) in enumerate(others, 1)
    ]
    if not work.run.values_only:
        work.check("orthogonal", "slope", "intercept", "forecast")
        effects = [*(term.value for term in terms), Number(0)]
        misses = (
            x - intercept.value - slope.value * i - effects[s]
            for i, (x, s) in enumerate(zip(values, seasons, strict=True), 1)
        )
        errors = work.column("e_t", misses)
        work.agree(work.derive(None, None, total(errors)), 0)
        work.agree(work.derive(None, None, total(t * errors)), 0)
    return [intercept, slope], terms


def _season(work: Work, spec: TrendSeasonalSpec, terms: list[Quantity]) -> Quantity | None:
    if not terms:
        return None
    season = spec.season_at(spec.target + work.errs(NEXT_SEASON) - work.errs(PREVIOUS_SEASON))
    is_factor = spec.form == "multiplicative"
    work.step("season", season=season + 1, is_omitted=season == len(terms))
    formula: Formula
    if season < len(terms):
        formula = terms[season]
    elif spec.omitted == "baseline":
        formula = work.given(None, int(is_factor))
    else:
        formula = spec.seasons - total(terms) if is_factor else -total(terms)
    return work.derive("seasonal_term", "S_t", formula)


def _waves(work: Work, spec: TrendSeasonalSpec) -> Quantity:
    work.step("waves")
    time, parts = work.given("t", spec.target), []
    for cycles, wave in enumerate(spec.harmonics or (), 1):
        turns = (time if cycles == 1 else cycles * time) / spec.seasons
        sizes = (wave.cosine, wave.sine) if work.errs(SWAPPED_WAVES) else (wave.sine, wave.cosine)
        for size, curve in zip(sizes, (sine, cosine), strict=True):
            if size is not None:
                parts.append(work.given(None, size) * work.derive(None, None, curve(turns)))
    return work.derive("seasonal_term", "S_t", total(parts))


def _adjust(work: Work, observed: Quantity, term: Quantity, *, is_factor: bool) -> None:
    work.step("adjust")
    removed, restored = (
        (observed / term, observed * term) if is_factor else (observed - term, observed + term)
    )
    adjusted = work.derive("adjusted", "A_t", removed, {PUT_IN: restored, NO_SEASON: observed})
    work.check("restored", "adjusted")
    work.agree(work.derive(None, None, adjusted * term if is_factor else adjusted + term), observed)


def _check(
    work: Work,
    spec: TrendSeasonalSpec,
    coefficients: list[Quantity],
    time: Quantity,
    term: Quantity | None,
    whole: Quantity,
) -> None:
    work.check(
        "backwards",
        "trend_value",
        "seasonal_term",
        *["forecast"] * (not spec.series),
        "log_forecast",
    )
    left: Formula = whole
    if term is not None:
        left = whole / term if spec.form == "multiplicative" else whole - term
    nested: Formula = coefficients[-1]
    for b in coefficients[-2:0:-1]:
        nested = b + time * nested
    if len(coefficients) > 1:
        left = left - time * nested
    work.agree(work.derive(None, "b_0", left), coefficients[0])
