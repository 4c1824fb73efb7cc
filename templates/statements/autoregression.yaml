topic: time-series
subject: autocorrelation and autoregressive models
statements:
  - id: autoregression-stationary
    ideas: [ar-stationary]
    true: An AR(1) process is stationary when the absolute value of its slope coefficient is less than one.
    false: An AR(1) process is stationary when the absolute value of its slope coefficient is equal to one.
    reason: Below one, the effect of a shock dies away. At one it persists, and the variance grows with time.
  - id: autoregression-walk
    ideas: [ar-special, ar-stationary, walk-stationary]
    true: An AR(1) model with a slope coefficient of one is a random walk.
    false: An AR(1) model with a slope coefficient of zero is a random walk.
    reason: With a slope of one, each value is the last one plus a step. With a slope of zero, the series is white noise.
  - id: autoregression-noise
    ideas: [ar-special]
    true: An AR(1) model with a slope coefficient of zero is a white noise process.
    false: An AR(1) model with a slope coefficient of zero is a linear trend in time.
    reason: Each value is then a constant plus a fresh error, with no link to the past.
  - id: autoregression-decay
    ideas: [ar-acf]
    true: The autocorrelations of a stationary AR(1) process with a positive slope decay geometrically with the lag.
    false: The autocorrelations of a stationary AR(1) process with a positive slope are zero beyond the first lag.
    reason: The autocorrelation at lag k is the slope raised to the power k.
  - id: autoregression-lag-two
    ideas: [ar-acf, ar-stationary]
    true: A stationary AR(1) process with a slope of 0.6 has a lag 2 autocorrelation of 0.36.
    false: A stationary AR(1) process with a slope of 0.6 has a lag 2 autocorrelation of 0.30.
    reason: The autocorrelation at lag k is the slope to the power k, and 0.6² = 0.36.
  - id: autoregression-alternating
    ideas: [ar-acf]
    advanced: yes
    true: The autocorrelations of a stationary AR(1) process with a negative slope alternate in sign.
    false: The autocorrelations of a stationary AR(1) process with a negative slope are negative at every lag.
    reason: They are powers of the slope, so they are negative at odd lags and positive at even lags.
  - id: autoregression-mean
    ideas: [ar-mean, ar-stationary]
    advanced: yes
    true: A stationary AR(1) process with intercept 2 and slope 0.5 has a mean of 4.
    false: A stationary AR(1) process with intercept 2 and slope 0.5 has a mean of 2.
    reason: The mean satisfies μ = 2 + 0.5μ, so it is the intercept divided by one minus the slope.
  - id: autoregression-variance
    ideas: [ar-variance]
    advanced: yes
    true: A stationary AR(1) process with a nonzero slope has a variance larger than that of its error term.
    false: A stationary AR(1) process with a nonzero slope has a variance smaller than that of its error term.
    reason: Its variance is the error variance divided by one minus the squared slope.
  - id: autoregression-reversion
    ideas: [ar-forecast]
    true: As the horizon grows, the forecasts of a stationary AR(1) model approach the mean of the process.
    false: As the horizon grows, the forecasts of a stationary AR(1) model approach the last observed value.
    reason: The gap between the forecast and the mean is multiplied by the slope at every step, so it dies away.
  - id: autoregression-interval
    ideas: [ar-interval, ar-forecast]
    advanced: yes
    true: As the horizon grows, the forecast variance of a stationary AR(1) model levels off at a finite limit.
    false: As the horizon grows, the forecast variance of a stationary AR(1) model increases without any limit.
    reason: It rises toward the variance of the process itself. Unlimited growth belongs to a random walk.
  - id: autoregression-chain
    ideas: [ar-chain]
    true: The two-step forecast from an AR(1) model applies the fitted equation to the one-step forecast.
    false: The two-step forecast from an AR(1) model applies the fitted equation to the last residual.
    reason: The next value is unknown, so its forecast takes its place as the lagged value.
  - id: autoregression-estimation
    ideas: [ar-estimation]
    advanced: yes
    true: Conditional least squares fits an AR(1) model by regressing each observation on the observation before it.
    false: Conditional least squares fits an AR(1) model by regressing each observation on its time index.
    reason: The lagged value is the predictor. Regressing on time fits a linear trend instead.
  - id: autoregression-slope-and-r
    ideas: [ar-acf, ar-estimation]
    advanced: yes
    true: In a long stationary AR(1) series, the least squares slope is close to the lag 1 sample autocorrelation.
    false: In a long stationary AR(1) series, the least squares slope is close to the square of the lag 1 sample autocorrelation.
    reason: The two have nearly the same numerator and denominator, differing only in how the end points are treated.
  - id: autoregression-residuals
    ideas: [ar-residuals]
    true: If an AR(1) model is adequate, its residuals should resemble white noise.
    false: If an AR(1) model is adequate, its residuals should resemble a random walk.
    reason: The model should capture all of the serial dependence, leaving residuals with no autocorrelation.
  - id: autoregression-acf-se
    ideas: [acf-se]
    advanced: yes
    true: For a white noise series of 100 observations, the standard error of a sample autocorrelation is about 0.1.
    false: For a white noise series of 100 observations, the standard error of a sample autocorrelation is about 0.01.
    reason: It is roughly one over the square root of the length of the series.
  - id: autoregression-acf-trend
    ideas: [acf-trend]
    true: Sample autocorrelations that start near one and decline very slowly suggest a nonstationary series.
    false: Sample autocorrelations that start near one and decline very slowly suggest white noise.
    reason: A trend or a random walk keeps distant values alike. White noise has autocorrelations near zero at every positive lag.
  - id: autoregression-acf-units
    ideas: [acf-units]
    true: Multiplying a series by 10 leaves its autocorrelations unchanged.
    false: Multiplying a series by 10 leaves its autocovariances unchanged.
    reason: Every autocovariance is multiplied by 100, and that factor cancels in the ratio that defines an autocorrelation.
  - id: autoregression-markov
    ideas: [ar-markov, ar-chain]
    advanced: yes
    true: Given the parameters and the latest value of an AR(1) process, earlier values add nothing to the forecast of the next one.
    false: Given the parameters and the latest value of an AR(1) process, earlier values further improve the forecast of the next one.
    reason: The next value is a function of the latest value and an independent error.
