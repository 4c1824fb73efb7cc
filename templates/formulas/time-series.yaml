# The formula sheet. Each line is what the solver uses for that value of the spec.
- spec: {kind: autocorrelation, series: [8, 7, 19, 16, 15]}
  formulas:
    sum_of_squares: The sum of squares, where $d_t$ is the deviation of $y_t$ from the mean
    cross_products.1: The sum of products at lag 1
    autocovariance.1: The autocovariance at lag 1
- spec: {kind: autocorrelation, autocovariances: [33, 18, 13, 6]}
  formulas:
    autocorrelation.1: The autocorrelation at lag 1
- spec: {kind: autocorrelation, series: [16, 25, 31, 31, 32], ask: partial_autocorrelation}
  formulas:
    standard_error: The standard error of an autocorrelation of white noise
    partial_autocorrelation: The partial autocorrelation at lag 2
- spec: {kind: random-walk, level: 0.90, model: white-noise, series: [7, 15, 2, 18, 3], horizon: 4}
  formulas:
    standard_error: The standard error of a forecast of white noise
- spec: {kind: random-walk, series: [12, 14, 19, 27, 28], horizon: 9}
  formulas:
    drift: The drift of a random walk, from its $T$ changes
    forecast: The forecast of a random walk, $\ell$ periods ahead
    standard_error: The standard error of a random walk's forecast, where $s_c$ is the standard deviation of the changes
- spec: {kind: ar1, intercept: 13.5, slope: 0.65, error_variance: 6, last: 14, length: 16, horizon: 3}
  formulas:
    long_run_mean: The long-run mean of a stationary series
    long_run_variance: The long-run variance of a stationary series
    model_autocorrelation: The autocorrelation of a stationary series at lag $k$
    forecast.1: The forecast one period ahead
    forecast_variance: The variance of the forecast error three periods ahead
- spec: {kind: ar1, series: [13, 10, 5, 3, 9]}
  formulas:
    error_variance: The estimate of the error variance
- spec: {kind: ar1, slope: 0.63, slope_se: 0.080, critical_value: -2.86}
  formulas:
    unit_root_statistic: The Dickey–Fuller statistic
- spec: {kind: smoothing, series: [7, 23, 24], weight: 0.7, initial: 6}
  formulas:
    smoothed.1: Exponential smoothing at time 1, where $w$ weights the old smoothed value
- spec: {kind: control-chart, grand_mean: 26, size: 5, sigma: 5.5}
  formulas:
    margin: The distance from the center line to each limit, for means of $n$ values
- spec: {kind: control-chart, grand_mean: 20.0, size: 8, upper: 24}
  formulas:
    margin: The distance from an X-bar chart's center line to each limit, from the mean range
    range_upper: The upper limit of the R chart
    range_lower: The lower limit of the R chart
- spec: {kind: trend-seasonal, series: [15, 15, 33, 26, 23, 24, 42, 32], period: 4, time: 9}
  formulas:
    trend_value: A linear trend
    forecast: A forecast with an additive seasonal term
- spec: {kind: trend-seasonal, trend: [35.0, 1.3], seasonal: [0.70, 1.10, 1.25], period: 4, first_season: 4,
    omitted: balancing, form: multiplicative, time: 9}
  formulas:
    forecast: A forecast with a multiplicative seasonal term
- spec: {kind: forecast-accuracy, actual: [29, 33, 16, 12], forecasts: [33, 32, 13, 7]}
  formulas:
    error: A forecast error
    me: The mean error
    mse: The mean squared error
    mae: The mean absolute error
    mape: The mean absolute percentage error, where $p_t = 100 e_t/y_t$
- spec: {kind: volatility, constant: 0.2, arch: [0.15], garch: [0.60], returns: [2.8], mean: 0.8,
    variances: [6.0]}
  formulas:
    variance.2: The GARCH(1, 1) variance at time 2
    persistence: The persistence of GARCH(1, 1)
    long_run_variance: The long-run variance, where the persistence $P$ is below 1
