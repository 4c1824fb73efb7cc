"""The trend-seasonal kind: its second route, its values and its shapes."""

from typing import Any

lazy import numpy as np

from ....numbers import Number
from ....randomness import Draw, rounded
from ....solving import About, Kind
from ....solving.kind import Data
from .._series import (
    floats,
    quarterly_story,
    simulated,
    story,
)
from .solve import solve
from .spec import TrendSeasonalSpec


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
    draw.require(sum(series[3:]) > sum(series[:2]) + 8)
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
    # The slope is the gap between the two years' totals over 16, and this keeps it short.
    draw.require(int(sum(series[4:]) - sum(series[:4])) % 4 == 0)
    data = {"series": series, "period": 4, "time": draw.integer(9, 12), "decimals": 2}
    return {"story": quarterly_story(draw), **data, "ask": ["slope", "forecast"]}
