"""Forecasts from a trend in time and seasonal terms, given or fitted by least squares."""

import functools
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
lazy import numpy as np
lazy from mpmath import libmp

from ...errors import FieldError
from ...formulas import Column, Formula, Quantity, average, exp, function, symbol, total
from ...numbers import Number
from ...numbers.number import PRECISION_BITS
from ...randomness import Draw, rounded
from ...solving import About, Kind, Mistake, Work
from ...solving.kind import Data
from ...specs import Count, Flag, Model, Num, Whole, listed
from ._series import (
    Series,
    SeriesSpec,
    floats,
    note_table,
    quarterly_story,
    series_figure,
    simulated,
    story,
    timed,
)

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
_MOST_SEASONS = 366
_SQUARED_COSINES: dict[int | Fraction, int] = {0: 4, 30: 3, 45: 2, 60: 1, 90: 0}
"""In quarters, by degrees."""


class Wave(Model):
    sine: Num | None = None
    """The coefficient of the sine."""
    cosine: Num | None = None
    """The coefficient of the cosine."""


class TrendSeasonalSpec(SeriesSpec):
    trend: Annotated[list[Num], listed, Field(min_length=1, max_length=5)] | None = None
    """The coefficients of 1, t, t² and so on. Give this or series."""
    series: Series | None = None
    """Observations from time 1, to which a linear trend is fitted, with seasons if period is given."""
    seasonal: Annotated[list[Num], listed, Field(min_length=1, max_length=_MOST_SEASONS)] | None = (
        None
    )
    """The term of each season. The last may be left out if period is given."""
    harmonics: Annotated[list[Wave], listed, Field(min_length=1, max_length=6)] | None = None
    """Instead of seasonal: `{sine, cosine}` for one cycle per period, then for two, and so on."""
    period: Annotated[Whole, Field(ge=2, le=_MOST_SEASONS)] | None = None
    """The number of seasons in a cycle; by default the number of seasonal terms."""
    first_season: Annotated[Whole, Field(ge=1)] = 1
    """The season at time 1."""
    omitted: Literal["baseline", "balancing"] = "baseline"
    """A season that is left out has no effect (baseline), or offsets the others (balancing)."""
    form: Literal["additive", "multiplicative"] = "additive"
    """Whether the seasonal term is added to the trend or multiplies it."""
    logarithm: Flag = False
    """The given model is for the natural logarithm of the series."""
    time: Annotated[Count, Field(le=1_000_000)] | None = None
    """The time to forecast; with a series, by default the next one."""
    observed: Num | None = None
    """The value observed at that time, to be seasonally adjusted."""

    steady_fields = ("period", "first_season")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.exactly_one("trend", "series") == "series":
            self.forbids(
                "seasonal", "harmonics", "omitted", "form", "logarithm", because="with a series"
            )
            if len(self.series or ()) <= self.seasons:
                raise FieldError(
                    "series", f"{self.seasons} seasons need a longer series than that."
                )
        else:
            self.needs("time", because="with trend")
            if not self.at_most_one("seasonal", "harmonics"):
                self.forbids("period", "omitted", "form", because="without seasonal terms")
        if self.harmonics:
            self.needs("period", because="with harmonics")
            if all(wave.sine is None and wave.cosine is None for wave in self.harmonics):
                raise FieldError("harmonics", "Give the coefficient of a sine or a cosine.")
            self.forbids("first_season", "omitted", "form", because="with harmonics")
        if self.seasonal and (self.seasons - len(self.seasonal) not in (0, 1) or self.seasons < 2):
            raise FieldError(
                "seasonal", "Give a term for every season, or all but the last with period."
            )
        if self.first_season > self.seasons:
            raise FieldError("first_season", f"Give a season from 1 to {self.seasons}.")
        if self.form == "multiplicative" and (self.logarithm or min(self.seasonal or [0]) <= 0):
            raise FieldError("form", "This needs seasonal factors above 0, and no logarithm.")
        if (
            self.form == "multiplicative"
            and self.omitted == "balancing"
            and self.seasons <= sum(self.seasonal or ())
        ):
            raise FieldError("seasonal", "These leave no room for the last factor. Lower them.")
        if self.seasons == 1 or self.logarithm:
            self.forbids("observed", because="without seasons, or with a logarithm")
        return self

    @property
    def seasons(self) -> int:
        return self.period or len(self.seasonal or [0])

    @property
    def target(self) -> int:
        return len(self.series or ()) + 1 if self.time is None else self.time

    def season_at(self, time: int) -> int:
        """Counted from 0."""
        return (time + self.first_season - 2) % self.seasons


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


def second_route(spec: TrendSeasonalSpec) -> dict[str, Any]:
    time, is_factor, trend, terms = (
        spec.target,
        spec.form == "multiplicative",
        floats(spec.trend),
        floats(spec.seasonal),
    )
    found: dict[str, Any] = {}
    if spec.series:
        times = np.arange(1, len(spec.series) + 1)
        dummies = np.eye(spec.seasons)[(times + spec.first_season - 2) % spec.seasons, :-1]
        fitted = np.linalg.lstsq(np.column_stack([times**0, times, dummies]), floats(spec.series))[
            0
        ]
        trend, terms = fitted[:2], fitted[2:]
        found = {"intercept": trend[0], "slope": trend[1]}
    last = is_factor * spec.seasons - terms.sum() if spec.omitted == "balancing" else is_factor
    term = np.roll(np.append(terms, last)[: spec.seasons], 2 - spec.first_season - time)[0]
    for cycles, wave in enumerate(spec.harmonics or (), 1):
        size = complex(float(wave.cosine or 0), -float(wave.sine or 0))
        term += (size * np.exp(2j * np.pi * cycles * time / spec.seasons)).real
    level, observed = np.polyval(trend[::-1], time), float(spec.observed or 0)
    whole = level * term if is_factor else level + term
    return found | {
        "trend_value": level,
        "seasonal_term": term,
        "log_forecast": whole,
        "forecast": np.exp(whole) if spec.logarithm else whole,
        "adjusted": observed / term if is_factor else observed - term,
    }


KIND = Kind(
    name="trend-seasonal",
    title="Trends and seasons",
    spec=TrendSeasonalSpec,
    solve=solve,
    second_route=second_route,
    conventions={"omitted": ("baseline", "balancing")},
    values={
        "slope": About("the slope of the fitted trend"),
        "intercept": About("the intercept of the fitted trend"),
        "seasonal.*": About("the fitted term of season {}"),
        "trend_value": About("the value of the trend at that time"),
        "seasonal_term": About("the seasonal term at that time"),
        "log_forecast": About("the forecast of the logarithm"),
        "forecast": About("the forecast"),
        "adjusted": About("the seasonally adjusted value"),
    },
)


def _quarters(draw: Draw) -> Data:
    trend = [draw.number(12, 40, "0.5"), draw.number("0.6", "2.5", "0.1")]
    return {
        "story": quarterly_story(draw),
        "trend": trend,
        "time": draw.integer(9, 26),
        "decimals": 2,
    }


def _terms(draw: Draw) -> list[Number]:
    terms = [draw.number(-9, 9, "0.5") for _ in range(3)]
    draw.require(all(terms) and len(set(terms)) == len(terms))
    return terms


@KIND.shape("easy")
def quarterly_dummies(draw: Draw) -> Data:
    return _quarters(draw) | {
        "seasonal": _terms(draw),
        "period": 4,
        "ask": ["trend_value", "forecast"],
    }


@KIND.shape("medium")
def seasonal_factors(draw: Draw) -> Data:
    factors = [draw.number("0.70", "1.30", "0.05") for _ in range(3)]
    draw.require(5 < 2 * sum(factors) < 7 and len(set(factors)) == len(factors))
    data: Data = {"seasonal": factors, "period": 4}
    data |= {"form": "multiplicative", "omitted": "balancing", "first_season": draw.integer(1, 4)}
    return _quarters(draw) | data | {"ask": ["seasonal_term", "forecast"]}


@KIND.shape("medium")
def fitted_line(draw: Draw) -> Data:
    series = simulated(draw, 5, slope=draw.integer(2, 6))
    return {
        "story": story(draw),
        "series": series,
        "time": draw.integer(6, 10),
        "decimals": 2,
        "ask": ["slope", "forecast"],
    }


@KIND.shape("medium")
def logarithmic_model(draw: Draw) -> Data:
    trend = [draw.number(2, 3, "0.1"), draw.number("0.02", "0.06", "0.01")]
    data = {
        "trend": trend,
        "seasonal": [rounded(x / 25, 2) for x in _terms(draw)],
        "period": 4,
        "logarithm": True,
    }
    return _quarters(draw) | data | {"ask": ["log_forecast", "forecast"]}


@KIND.shape("hard")
def sine_and_cosine(draw: Draw) -> Data:
    data, (first, second, _) = _quarters(draw), _terms(draw)
    draw.require(data["time"] % 3)
    data["trend"].append(draw.number("0.01", "0.05", "0.01"))
    data |= {"story": "An insurer models its monthly number of weather claims, in hundreds."}
    return data | {
        "harmonics": [{"sine": first, "cosine": second}],
        "period": 12,
        "ask": "forecast",
    }


@KIND.shape("hard")
def fitted_with_seasons(draw: Draw) -> Data:
    terms, level, slope = [*_terms(draw), Number(0)], draw.integer(20, 40), draw.integer(1, 3)
    series = [rounded(draw.noise(2) + level + slope * t + terms[t % 4], 0) for t in range(8)]
    data = {"series": series, "period": 4, "time": draw.integer(9, 12), "decimals": 2}
    return {"story": quarterly_story(draw), **data, "ask": ["slope", "forecast"]}
