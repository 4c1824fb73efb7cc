topic: time-series
subject: white noise and random walks
statements:
  - id: walk-differences
    ideas: [walk-difference]
    true: The first differences of a random walk form a white noise process.
    false: The first differences of a white noise process form a random walk.
    reason: A random walk is the running sum of white noise, so differencing the walk gives the noise back.
  - id: walk-variance
    ideas: [walk-variance]
    true: The variance of a random walk with a fixed starting value grows in proportion to the elapsed time.
    false: The variance of a random walk with a fixed starting value grows in proportion to the square of the elapsed time.
    reason: After t steps the walk is a sum of t independent terms, so its variance is t times the variance of one step.
  - id: walk-noise-forecast
    ideas: [noise-forecast]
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
