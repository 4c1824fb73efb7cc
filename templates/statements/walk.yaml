topic: time-series
subject: white noise and random walks
statements:
  - id: walk-differences
    ideas: [walk-difference, walk-stationary]
    true: The first differences of a random walk form a white noise process.
    false: The first differences of a white noise process form a random walk.
    reason: A random walk is the running sum of white noise, so differencing the walk gives the noise back.
  - id: walk-variance
    ideas: [walk-variance]
    true: The variance of a random walk with a fixed starting value grows in proportion to the elapsed time.
    false: The variance of a random walk with a fixed starting value grows in proportion to the square of the elapsed time.
    reason: After t steps the walk is a sum of t independent terms, so its variance is t times the variance of one step.
  - id: walk-noise-forecast
    ideas: [noise-forecast, noise-interval]
    true: The usual forecast of a future value of a white noise process is the average of the observed values.
    false: The usual forecast of a future value of a white noise process is the most recently observed value.
    reason: The values are independent with a common mean, so the latest tells no more than any other, and the average estimates that mean.
  - id: walk-drift
    ideas: [walk-mean]
    true: A random walk whose steps have a nonzero mean has a linear trend in its expected value.
    false: A random walk whose steps have a nonzero mean has a quadratic trend in its expected value.
    reason: After t steps the expected level is the starting value plus t times the mean step.
  - id: walk-logs
    ideas: [log-transform]
    true: Taking logarithms helps to stabilize the variance of a positive series whose standard deviation is proportional to its level.
    false: Taking squares helps to stabilize the variance of a positive series whose standard deviation is proportional to its level.
    reason: Logarithms turn proportional changes into additive ones of steady size. Squaring would magnify the swings at high levels.
  - id: walk-stationary
    ideas: [walk-stationary, walk-variance]
    true: A white noise process is stationary.
    false: A random walk is stationary.
    reason: White noise has the same mean and variance at all times and no autocorrelation. A random walk's variance grows with time.
  - id: walk-driftless
    ideas: [walk-stationary, walk-variance, walk-mean]
    true: A random walk with no drift and a fixed starting value has a constant mean.
    false: A random walk with no drift and a fixed starting value has a constant variance.
    reason: Steps with mean zero leave the expected level where it began, but each one adds to the variance.
  - id: walk-walk-forecast
    ideas: [walk-forecast, noise-forecast, walk-mean]
    true: For a random walk with no drift, the best forecast of any future value is the latest observed value.
    false: For a random walk with no drift, the best forecast of any future value is the average of the observed values.
    reason: Future steps have mean zero, so the walk is expected to stay where it is now.
  - id: walk-interval-width
    ideas: [walk-interval, walk-variance, noise-interval]
    advanced: yes
    true: For a random walk, the usual forecast interval four steps ahead is twice as wide as the interval one step ahead.
    false: For a random walk, the usual forecast interval four steps ahead is four times as wide as the interval one step ahead.
    reason: The forecast variance is proportional to the number of steps, so the width is proportional to its square root.
  - id: walk-noise-interval
    ideas: [noise-interval]
    true: The width of a forecast interval for a white noise process is the same at every horizon.
    false: The width of a forecast interval for a white noise process grows with the forecast horizon.
    reason: Every future value has the same distribution and is independent of the past, however far ahead it is.
  - id: walk-drift-estimate
    ideas: [drift-estimate]
    advanced: yes
    true: The average of the first differences of a series of given length is determined by its first and last observations.
    false: The average of the first differences of a series of given length is determined by its largest and smallest observations.
    reason: The differences telescope, so their sum is the last value minus the first. This average estimates the drift of a random walk.
  - id: walk-spread
    ideas: [walk-identify, walk-variance]
    advanced: yes
    true: For a long random walk, the sample standard deviation of the differences is typically much smaller than that of the series itself.
    false: For a long random walk, the sample standard deviation of the differences is typically much larger than that of the series itself.
    reason: The level accumulates all of the steps and wanders widely, while each difference is a single step.
  - id: walk-trend-versus-walk
    ideas: [trend-versus-walk, walk-variance]
    advanced: yes
    true: A shock has a permanent effect on the level of a random walk with drift.
    false: A shock has a permanent effect on the level of a linear trend with white noise errors.
    reason: A random walk carries every step forward. Around a fixed trend, each error affects only its own period.
  - id: walk-over-difference
    ideas: [walk-difference, over-difference]
    advanced: yes
    true: Differencing a white noise series gives a series whose lag 1 autocorrelation is −0.5.
    false: Differencing a white noise series gives a series whose lag 1 autocorrelation is zero.
    reason: Successive differences share one term with opposite signs, so their covariance is −σ² against a variance of 2σ².
  - id: walk-weak
    ideas: [stationary-meaning, walk-stationary]
    true: In a weakly stationary series, the covariance between two observations depends only on how far apart they are.
    false: In a weakly stationary series, the covariance between two observations must be zero whenever their times differ.
    reason: Stationarity allows correlation, so long as the mean is constant and the covariances do not change with a shift in time.
  - id: walk-unit-root
    ideas: [unit-root]
    advanced: yes
    true: The null hypothesis of the Dickey–Fuller test is that the series has a unit root.
    false: The null hypothesis of the Dickey–Fuller test is that the series is stationary.
    reason: The test takes a random walk as its starting point, and rejecting it is evidence for stationarity, perhaps around a trend.
  - id: walk-unit-root-table
    ideas: [unit-root-table, unit-root]
    advanced: yes
    true: The Dickey–Fuller statistic is compared with special critical values rather than those of the t distribution.
    false: The Dickey–Fuller statistic is compared with the usual critical values of the t distribution.
    reason: Under a unit root the regressor is not stationary, and the t ratio has a different distribution, shifted to the left.
  - id: walk-spurious
    ideas: [spurious]
    advanced: yes
    true: Regressing one long random walk on another, independent one gives a significant slope at the 5% level far more than 5% of the time.
    false: Regressing one long random walk on another, independent one gives a significant slope at the 5% level about 5% of the time.
    reason: Both series wander, and the errors are far from independent, so the usual t test finds spurious relationships.
