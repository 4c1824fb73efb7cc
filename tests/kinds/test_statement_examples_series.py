"""Examples of the statements on time series, by simulation and by statsmodels."""

import numpy as np
from scipy import signal, stats
from sklearn import metrics
from statement_support import correlation, design, falls, ols, rises, same, shows
from statsmodels.tsa.ar_model import AutoReg
from statsmodels.tsa.arima_process import arma_acf, arma_acovf
from statsmodels.tsa.holtwinters import Holt, SimpleExpSmoothing
from statsmodels.tsa.stattools import acf, adfuller

NOISE = np.random.default_rng(0).normal(size=(4000, 100))
WALKS = NOISE.cumsum(axis=1)
LONG = NOISE.ravel()
TIME = np.arange(48.0)


def test_random_walks():
    variance = WALKS.var(axis=0)
    shows("walk-differences", same(np.diff(WALKS), NOISE[:, 1:]))
    shows("walk-variance", same(variance / np.arange(1, 101), 1, 0.06))
    shows("walk-stationary", same(NOISE.var(axis=0), 1, 0.06) and variance[-1] > 50)
    shows("walk-driftless", abs(WALKS.mean(axis=0)) < 0.5)
    shows("walk-drift", same((NOISE + 2).cumsum(axis=1).mean(axis=0), 2 * np.arange(1, 101), 0.05))
    shows("walk-interval-width", same(np.sqrt(variance[3] / variance[0]), 2, 0.03))
    shows("walk-drift-estimate", same(np.diff(WALKS[0]).mean(), (WALKS[0, -1] - WALKS[0, 0]) / 99))
    shows("walk-spread", np.median(WALKS.std(axis=1)) > 3 * NOISE.std())
    shows("walk-over-difference", same(acf(np.diff(LONG), nlags=1)[1], -0.5, 0.01))
    shows("walk-trend-versus-walk", same(ols(WALKS[:, 20], NOISE[:, 0]).params[1], 1, 0.1))

    def latest_wins(paths):
        past, future = paths[:, :-1], paths[:, -1]
        return np.var(future - past[:, -1]) < np.var(future - past.mean(axis=1))

    shows("walk-walk-forecast", latest_wins(WALKS))
    shows("walk-noise-forecast", not latest_wins(NOISE))
    levels = np.exp(NOISE[:, :2] / 10) * [1, 50]
    shows("walk-logs", same(*np.log(levels).std(axis=0), 0.01))


def test_unit_roots():
    noise, walk = (adfuller(y, 0, result_object=False) for y in (NOISE[0], WALKS[0]))
    shows("walk-unit-root", noise[1] < 0.05 < walk[1])
    shows("walk-unit-root-table", walk[4]["5%"] < stats.t.ppf(0.05, 97) - 1)
    shows(
        "walk-spurious",
        np.mean(stats.pearsonr(WALKS[:500], WALKS[500:1000], axis=1).pvalue < 0.05) > 0.5,
    )
    shows("autoregression-acf-trend", acf(LONG[:2000].cumsum(), nlags=10) > 0.8)


def autoregression(slope, shocks, intercept=0):
    return signal.lfilter([1], [1, -slope], shocks + intercept)


def test_autoregressive_processes():
    shows("autoregression-walk", same(autoregression(1, NOISE), WALKS))
    shows("autoregression-noise", same(autoregression(0, NOISE), NOISE))
    shows("autoregression-stationary", same(*autoregression(0.9, NOISE).var(axis=0)[[50, 99]], 0.1))
    shows("autoregression-decay", same(arma_acf([1, -0.6], [1], 6), 0.6 ** np.arange(6)))
    shows("autoregression-lag-two", same(arma_acf([1, -0.6], [1], 3)[2], 0.36))
    shows("autoregression-alternating", np.sign(arma_acf([1, 0.6], [1], 4)) == [1, -1, 1, -1])
    shows("autoregression-variance", arma_acovf([1, 0.3], [1], 1) > 1)
    shows("autoregression-mean", same(autoregression(0.5, LONG, 2).mean(), 4, 0.01))
    shows(
        "autoregression-acf-se",
        same(np.std([acf(row, nlags=1)[1] for row in NOISE[:300]]), 0.1, 0.01),
    )


def test_a_fitted_autoregression():
    y = autoregression(0.6, LONG[:5000], 2)
    fit = AutoReg(y, 1).fit()
    (intercept, slope), ahead = fit.params, fit.get_prediction(5000, 5060)
    forecasts = ahead.predicted_mean
    shows("autoregression-estimation", same(fit.params, ols(y[1:], y[:-1]).params))
    shows("autoregression-slope-and-r", same(slope, acf(y, nlags=1)[1], 0.002))
    shows("autoregression-chain", same(forecasts[1], intercept + slope * forecasts[0]))
    shows("autoregression-reversion", same(forecasts[-1], y.mean(), 0.002))
    shows("autoregression-interval", same(ahead.se_mean[-1] ** 2, y.var(), 0.01))
    shows("autoregression-residuals", abs(acf(fit.resid, nlags=5)[1:]) < 0.05)
    shows("autoregression-markov", abs(AutoReg(y, 2).fit().params[2]) < 0.05)
    shows("autoregression-acf-units", same(acf(10 * y), acf(y)))


def moving_average(y, window):
    return np.convolve(y, np.ones(window) / window, "valid")


def smoothed(y, old_weight):
    model = SimpleExpSmoothing(y, initialization_method="known", initial_level=0)
    return model.fit(smoothing_level=1 - old_weight, optimized=False)


def test_smoothing():
    y, pulse = WALKS[0], np.eye(8)[0]
    shows("smoothing-window", falls([np.diff(moving_average(LONG, k)).std() for k in (2, 5, 9)]))
    shows("smoothing-lag", moving_average(TIME, 3) < TIME[2:])
    shows("smoothing-geometric", same(smoothed(pulse, 0.8).level, 0.2 * 0.8 ** np.arange(8)))
    shows("smoothing-weight", smoothed(pulse, 0.9).level[0] < smoothed(pulse, 0.5).level[0])
    shows("smoothing-no-memory", same(smoothed(y, 0).forecast(1), y[-1]))
    shows("smoothing-flat", np.ptp(smoothed(y, 0.7).forecast(5)) == 0)
    discounted = np.average(y, weights=0.7 ** np.arange(100)[::-1])
    shows("smoothing-discounted", same(smoothed(y, 0.7).level[-1], discounted))
    double = Holt(2 * TIME + 1, initialization_method="heuristic").fit(
        smoothing_level=0.5, smoothing_trend=0.5, optimized=False
    )
    shows("smoothing-double", same(np.diff(double.forecast(4)), 2, 0.01))


def test_seasons():
    quarters, months = np.tile([3.0, 9, 4, 1], 12), np.tile(NOISE[0, :12], 4)
    shows("smoothing-seasonal-average", same(moving_average(quarters, 4), 4.25))
    shows("smoothing-seasonal-difference", same((months + TIME)[12:] - (months + TIME)[:-12], 12))
    dummies = np.tile(np.eye(4), (12, 1))
    shows("smoothing-seasonal-dummies", same(ols(quarters + TIME, TIME, dummies[:, 1:]).ssr, 0))
    angle = TIME * np.pi / 6
    shows(
        "smoothing-trigonometric",
        same(ols(3 * np.sin(angle + 1), np.sin(angle), np.cos(angle)).ssr, 0),
    )
    leverage = (design(TIME) @ np.linalg.pinv(design(TIME))).diagonal()
    shows("smoothing-trend-leverage", same(leverage[[0, -1]], leverage.max()))


def test_accuracy_and_control():
    actual, forecast = np.array([10.0, 20, 30]), np.array([11.0, 23, 26])
    mape = metrics.mean_absolute_percentage_error
    shows("forecast-mean-error", np.mean(actual - forecast) == 0 and all(actual != forecast))
    shows("forecast-units", same(mape(100 * actual, 100 * forecast), mape(actual, forecast)))
    shows("forecast-rmse", np.sqrt(np.mean(NOISE**2, axis=1)) >= abs(NOISE).mean(axis=1))
    worse = forecast - [0, 0, 40]
    growth = [
        error(actual, worse) / error(actual, forecast)
        for error in (metrics.mean_absolute_error, metrics.mean_squared_error)
    ]
    shows("forecast-large-errors", rises(growth))
    shows("forecast-subgroup", falls([NOISE[:, :size].mean(axis=1).std() for size in (2, 5, 20)]))


def test_volatility():
    def garch(shock_weight, variance_weight):
        variance, errors = np.ones(len(NOISE)), []
        for shock in NOISE.T:
            errors.append(shock * np.sqrt(variance))
            variance = 1 + shock_weight * errors[-1] ** 2 + variance_weight * variance
        return np.array(errors)

    arch = garch(0.3, 0)
    now, before = arch[1:].ravel(), arch[:-1].ravel()
    shows("forecast-arch-uncorrelated", abs(correlation(now, before)) < 0.01)
    shows("forecast-arch", correlation(now**2, before**2) > 0.2)
    shows("forecast-arch-stationary", same(arch[10:50].var(), arch[50:].var(), 0.02))
    is_settled = same(garch(0.1, 0.7)[50:].var(), 5, 0.03)
    shows("forecast-garch-stationary", is_settled and garch(0.1, 1)[-1].var() > 1000)
