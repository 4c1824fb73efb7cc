"""The time series kinds, against statsmodels, scipy and published answers."""

import contextlib
import itertools

import numpy as np
import pytest
import stepkey
from scipy import integrate, linalg, stats
from sklearn import metrics
from statsmodels.api import OLS, add_constant
from statsmodels.tsa import stattools
from statsmodels.tsa.ar_model import AutoReg
from statsmodels.tsa.arima_process import ArmaProcess
from statsmodels.tsa.holtwinters import ExponentialSmoothing, Holt, SimpleExpSmoothing
from stepkey.errors import InputError
from stepkey.kinds.time_series.control_chart.kind import range_factors
from stepkey.kinds.time_series.control_chart.solve import RANGE_MOMENTS
from stepkey.kinds.time_series.control_chart.spec import FACTORS
from stepkey.randomness import Draw, RejectedError
from stepkey.solving.registry import find_kind
from support import solution_text, values

seeds = pytest.mark.parametrize("seed", range(6))


def series(seed, count=None):
    noise = np.random.default_rng(seed).normal(0, 4, count or 10 + 3 * seed)
    return (30 + np.convolve(noise, 0.6 ** np.arange(9))[: len(noise)]).round(1)


def test_published_srm_004():
    walk = [2, 5, 10, 13, 18, 20, 24, 25, 27, 30]
    assert values(kind="random-walk", start=0, series=walk, horizon=9)["standard_error"] == 4


def test_published_srm_046():
    ask = "abs(single_forecast - forecast)"
    problem = {"kind": "smoothing", "series": ["99.0", "100.2"], "first_time": 99, "weight": "0.8"}
    problem |= {"initial": "94.1", "initial_double": "89.9", "horizon": 2, "ask": ask}
    found = values(**problem, round_steps={"smoothed": 1, "double_smoothed": 1, "trend": 3})
    assert (found["smoothed.99"], found["forecast"], found[ask]) == (95.1, 102.4, 6.3)
    # Unrounded, from the stated smoothed value at time 99, the key's 6.3 is not reached.
    later = {"series": "100.2", "first_time": 100, "initial": "95.1", "initial_double": "90.94"}
    assert values(**problem | later)[ask] == 6.216


@seeds
def test_autocorrelations(seed):
    y, adjusted = series(seed), bool(seed % 2)
    found = values(
        kind="autocorrelation", series=y.tolist(), lag=4, divisor="pairs" if adjusted else "length"
    )
    assert [found[f"autocovariance.{k}"] for k in range(5)] == pytest.approx(
        stattools.acovf(y, adjusted)[:5]
    )
    assert [found[f"autocorrelation.{k}"] for k in range(1, 5)] == pytest.approx(
        stattools.acf(y, adjusted, 4)[1:]
    )
    assert found["partial_autocorrelation"] == pytest.approx(
        stattools.pacf(y, 2, "ywadjusted" if adjusted else "ywm")[2]
    )


def test_an_autocorrelation_on_the_bound_is_not_significant():
    found = values(kind="autocorrelation", autocorrelations=["0.2", "-0.21"], length=100)
    assert (found["significant_lags"], found["least_length.1"]) == (["2"], 101)


@seeds
def test_white_noise_and_random_walk_intervals(seed):
    y = series(seed)
    found = values(kind="random-walk", model="white-noise", series=y.tolist(), level="0.9")
    ends = OLS(y, np.ones(len(y))).fit().get_prediction([1]).conf_int(obs=True, alpha=0.1)
    assert found["interval"] == pytest.approx(tuple(ends[0]), abs=1e-3)
    found = values(kind="random-walk", series=y.tolist(), horizon=5, multiplier="normal")
    ahead = stats.norm(y[-1] + 5 * np.diff(y).mean(), stats.tstd(np.diff(y)) * 5**0.5)
    assert found["interval"] == pytest.approx(ahead.interval(0.95), abs=1e-3)


def test_a_walk_is_worked_backwards():
    found = values(kind="random-walk", last=10, forecast=22, standard_error=6, horizon=4)
    assert (found["drift"], found["sd"], found["variance"]) == (3, 3, 9)


@seeds
def test_ar1_by_least_squares(seed):
    y, horizon = series(seed), 1 + 2 * seed
    found = values(kind="ar1", series=y.tolist(), estimator="least-squares", horizon=horizon)
    fit, correction = AutoReg(y, 1).fit(), (len(y) - 1) / (len(y) - 3)
    ahead = fit.get_prediction(len(y), len(y) + horizon - 1)
    assert [found["intercept"], found["slope"]] == pytest.approx(fit.params)
    assert found["error_variance"] == pytest.approx(fit.sigma2 * correction)
    assert found["forecast"] == pytest.approx(ahead.predicted_mean[-1])
    assert found["forecast_variance"] == pytest.approx(ahead.var_pred_mean[-1] * correction)
    assert found["multiplier"] == round(stats.t.ppf(0.975, len(y) - 3), 4)
    changes = OLS(np.diff(y), add_constant(y[:-1])).fit()
    assert found["unit_root_statistic"] == pytest.approx(changes.tvalues[1])
    assert (found["mean"], found["autocorrelation.1"]) == pytest.approx(
        (y.mean(), stattools.acf(y)[1])
    )


@pytest.mark.parametrize("slope", [-0.8, 0.1, 0.65])
def test_ar1_in_the_long_run(slope):
    found, process = (
        values(kind="ar1", slope=slope, long_run_mean=9, error_variance=3, horizon=3),
        ArmaProcess([1, -slope]),
    )
    assert found["long_run_variance"] == pytest.approx(3 * process.acovf(1)[0])
    assert found["model_autocorrelation"] == pytest.approx(process.acf(4)[3])
    assert found["intercept"] + slope * 9 == pytest.approx(9)


@seeds
def test_exponential_smoothing(seed):
    y, alpha = series(seed), (seed + 2) / 10
    problem = {"kind": "smoothing", "series": y.tolist(), "weight": alpha, "weight_on": "new"}
    found = values(**problem, initial=28, initial_double=27, horizon=3)
    known = {"initialization_method": "known"}
    single = SimpleExpSmoothing(y, **known, initial_level=28).fit(alpha, optimized=False)
    assert (found["single_forecast"], found["squared_errors"]) == pytest.approx(
        (single.forecast()[0], single.sse)
    )
    # Brown's double smoothing is Holt's method with these parameters.
    holt = Holt(y, **known, initial_level=29, initial_trend=alpha / (1 - alpha))
    holt = holt.fit(alpha * (2 - alpha), alpha / (2 - alpha), optimized=False)
    assert found["forecast"] == pytest.approx(holt.forecast(3)[-1])


@seeds
def test_seasonal_smoothing(seed):
    y, terms, horizon = series(seed), [3, -1, -4, 2], (1, 2, 3, 5, 6, 7)[seed]
    found = values(
        kind="smoothing",
        series=y.tolist(),
        weight="0.7",
        trend_weight="0.8",
        seasonal_weight="0.6",
        initial=30,
        initial_trend=1,
        initial_seasonal=terms,
        horizon=horizon,
    )
    model = ExponentialSmoothing(
        y,
        "add",
        seasonal="add",
        seasonal_periods=4,
        initialization_method="known",
        initial_level=30,
        initial_trend=1,
        initial_seasonal=terms,
    )
    fit = model.fit(0.3, 0.2, 0.4 * 0.7, optimized=False)
    assert found["forecast"] == pytest.approx(fit.forecast(horizon)[-1])


@pytest.mark.parametrize("window", [2, 3, 5])
def test_a_double_moving_average_continues_a_straight_line(window):
    line = [4 + 3 * t for t in range(1, 10)]
    found = values(
        kind="smoothing", method="double-moving-average", series=line, window=window, horizon=2
    )
    assert (found["single_forecast"], found["forecast"]) == (np.mean(line[-window:]), 4 + 3 * 11)


@pytest.mark.parametrize("size", FACTORS)
def test_chart_factors_follow_from_the_range_of_normal_values(size):
    widths = np.linspace(0, 10, 201)
    tail = stats.studentized_range.sf(widths, size, np.inf)
    mean, square = (integrate.simpson(own, x=widths) for own in (tail, 2 * widths * tail))
    reach = 3 * (square - mean**2) ** 0.5 / mean
    expected = tuple(round(x, 3) for x in (3 / mean / size**0.5, max(0, 1 - reach), 1 + reach))
    assert tuple(map(float, FACTORS[size])) == range_factors(size) == expected
    moments = mean, (square - mean**2) ** 0.5
    assert tuple(map(float, RANGE_MOMENTS[size])) == tuple(round(x, 3) for x in moments)


def test_a_chart_signals_the_subgroup_that_shifted():
    found = values(kind="control-chart", series=[9, 11, 10, 12] * 4 + [19, 21], size=2)
    assert (found["signals"], found["range_signals"]) == (["9"], [])


@seeds
def test_a_fitted_trend_with_seasons(seed):
    y, period, first = series(seed), 2 + seed % 3, 1 + seed % 2
    found = values(
        kind="trend-seasonal", series=y.tolist(), period=period, first_season=first, time=40
    )
    rows = [[t, *(int(t % period == s) for s in range(period))] for t in range(1, 41)]
    assert found["forecast"] == pytest.approx(OLS(y, rows[: len(y)]).fit().predict(rows[-1])[0])


@pytest.mark.parametrize("period", [4, 7, 8, 12])
def test_harmonics(period):
    waves = [{"sine": 2, "cosine": -3}, {"cosine": 5}]
    for time in range(period + 2):
        angle = 2 * np.pi * time / period
        found = values(kind="trend-seasonal", trend=[10], harmonics=waves, period=period, time=time)
        assert found["forecast"] == pytest.approx(
            10 + 2 * np.sin(angle) - 3 * np.cos(angle) + 5 * np.cos(2 * angle)
        )


@seeds
def test_accuracy_measures(seed):
    y, fits = series(seed, 8), series(seed + 9, 8)
    found = values(kind="forecast-accuracy", actual=y.tolist(), forecasts=fits.tolist())
    assert found["me"] == pytest.approx(y.mean() - fits.mean())
    assert found["mse"] == pytest.approx(metrics.mean_squared_error(y, fits))
    assert found["mae"] == pytest.approx(metrics.mean_absolute_error(y, fits))
    assert found["mape"] == pytest.approx(100 * metrics.mean_absolute_percentage_error(y, fits))


def test_the_origin_of_the_forecasts():
    problem = {"kind": "forecast-accuracy", "history": [2, 5, 6], "actual": [9, 14]}
    assert values(**problem)["me"] == (1 + 3) / 2
    assert values(**problem, origin="fixed")["me"] == (1 + 4) / 2


def test_a_garch_forecast_is_the_mean_of_simulated_paths():
    found = values(
        kind="volatility",
        constant="0.4",
        arch=["0.15", "0.1"],
        garch="0.5",
        returns=[1, -3],
        variances=2,
        horizon=4,
    )
    rng, squares, variance = np.random.default_rng(1), (1.0, 9.0), 2.0
    for _ in range(4):
        variance = 0.4 + 0.15 * squares[1] + 0.1 * squares[0] + 0.5 * variance
        squares = squares[1], variance * rng.normal(size=200_000) ** 2
    assert found["variance"] == pytest.approx(variance.mean(), rel=0.005)
    assert found["long_run_variance"] == 1.6


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        ({"kind": "autocorrelation", "series": [4, 4, 4]}, "autocorrelation.1"),
        (
            {"kind": "autocorrelation", "autocorrelations": ["0.9", "0.1"]},
            "partial_autocorrelation",
        ),
        ({"kind": "ar1", "series": [4, 4, 4, 4]}, "slope"),
        ({"kind": "ar1", "series": [4, 4, 4, 4]}, "stationarity"),
        ({"kind": "ar1", "series": [4, 6, 5]}, "error_variance"),
        ({"kind": "ar1", "intercept": 1, "slope": 1}, "long_run_mean"),
        ({"kind": "forecast-accuracy", "actual": [0, 2], "forecasts": [1, 1]}, "mape"),
        ({"kind": "volatility", "constant": 1, "arch": "0.4", "garch": "0.6"}, "long_run_variance"),
    ],
)
def test_a_degenerate_value_is_undefined(problem, name):
    assert "Answer: undefined, because" in solution_text(problem | {"ask": name})


def mistaken(problem, name):
    """What each named mistake makes of a value."""
    runs = stepkey.solve(problem | {"ask": name}).solution.mistaken()
    return {made.name: float(work.values[name]) for (made,), work in runs}


def test_drawn_autocorrelations_could_come_from_a_series():
    for shape, seed in itertools.product(find_kind("autocorrelation").shapes, range(150)):
        with contextlib.suppress(RejectedError):
            data = shape.sample(Draw(seed))
            row = data.get("autocovariances", [1, *data.get("autocorrelations", ())])
            assert np.linalg.eigvalsh(linalg.toeplitz(np.array(row, float))).min() > 0


def test_a_window_is_too_wide_only_where_the_series_can_fill_it():
    problem = {"kind": "smoothing", "method": "double-moving-average", "window": 2}
    assert "wide-window" not in mistaken(problem | {"series": [3, 6, 18, 12]}, "level")
    # Averages of three are 9, 12 and 21, and their own average is 14.
    assert mistaken(problem | {"series": [3, 6, 18, 12, 33]}, "level")["wide-window"] == 2 * 21 - 14


def test_a_trend_at_the_wrong_time_keeps_the_right_wave():
    problem = {"kind": "trend-seasonal", "trend": [10, 2], "harmonics": {"sine": 3}, "period": 4}
    assert mistaken(problem | {"time": 5}, "forecast")["too-late"] == 10 + 2 * 6 + 3


def test_an_explosive_model_has_no_long_run_to_mistake_for_the_forecast():
    problem = {"kind": "ar1", "intercept": 1, "last": 3}
    assert mistaken(problem | {"slope": "0.5"}, "forecast")["long-run"] == 2
    assert "long-run" not in mistaken(problem | {"slope": 2}, "forecast")


def test_a_misread_factor_comes_from_a_row_that_the_question_prints():
    problem = {"kind": "control-chart", "means": [0, 0], "ranges": [1, 1], "size": 6}
    assert mistaken(problem, "upper")["wrong-size"] == 0.577


def test_a_seasonal_run_that_outlasts_the_precision_is_refused():
    problem = {"kind": "smoothing", "series": series(0, 700).tolist(), "weight": "0.99"}
    problem |= {"trend_weight": "0.01", "seasonal_weight": "0.01"}
    with pytest.raises(InputError, match=r"^series: .* Start later"):
        stepkey.solve(problem | {"initial": 30, "initial_trend": 0, "initial_seasonal": [1, -1]})


def test_a_unit_root_test_does_not_first_call_the_process_stationary():
    problem = {"kind": "ar1", "series": [10, 12, 11, 14, 13, 12, 15, 13], "ask": "unit_root"}
    text = solution_text(problem | {"estimator": "least-squares", "critical_value": "-2.86"})
    assert "Answer: do not reject" in text
    assert "stationary" not in text
    assert "autocorrelation" not in text
