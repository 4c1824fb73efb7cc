topic: time-series
subject: forecast accuracy, control charts and volatility
statements:
  - id: forecast-holdout
    ideas: [holdout]
    true: To assess a time series model out of sample, the validation data are normally the latest observations.
    false: To assess a time series model out of sample, the validation data are normally a random sample of the observations.
    reason: Forecasting predicts the future from the past, and a random split would let the model see both sides of each held-out point.
  - id: forecast-mean-error
    ideas: [error-cancel]
    true: A mean error of zero can occur even when every single forecast is wrong.
    false: A mean absolute error of zero can occur even when every single forecast is wrong.
    reason: Positive and negative errors cancel in the mean error, so it measures bias. Absolute errors cannot cancel.
  - id: forecast-units
    ideas: [error-units]
    true: The mean absolute percentage error of a set of forecasts is unaffected by the units of the series.
    false: The mean absolute error of a set of forecasts is unaffected by the units of the series.
    reason: Each percentage error is a ratio of two amounts in the same units. The mean absolute error carries the units of the series.
  - id: forecast-large-errors
    ideas: [error-size]
    true: The mean squared error is more sensitive than the mean absolute error to a few very large forecast errors.
    false: The mean absolute error is more sensitive than the mean squared error to a few very large forecast errors.
    reason: Squaring gives large errors a disproportionate share of the total.
  - id: forecast-rmse
    ideas: [error-size]
    advanced: yes
    true: For any set of forecasts, the root mean squared error is at least as large as the mean absolute error.
    false: For any set of forecasts, the root mean squared error is at most as large as the mean absolute error.
    reason: The mean of the squares is at least the square of the mean, with equality only if all of the errors have the same size.
  - id: forecast-mape-zero
    ideas: [error-zero]
    advanced: yes
    true: The mean absolute percentage error is undefined when one of the actual values is zero.
    false: The mean absolute percentage error is undefined when one of the forecast errors is zero.
    reason: Each error is divided by the actual value. An error of zero simply contributes nothing.
  - id: forecast-control-limits
    ideas: [control-limits]
    true: The limits on a control chart are conventionally placed three standard deviations on each side of the center line.
    false: The limits on a control chart are conventionally placed one standard deviation on each side of the center line.
    reason: A stable process rarely strays that far, so a point outside the limits is a real signal.
  - id: forecast-r-chart
    ideas: [chart-types]
    true: An R chart monitors the variability of a process.
    false: An X-bar chart monitors the variability of a process.
    reason: An R chart plots the range of each subgroup. An X-bar chart plots the subgroup means, to monitor the level.
  - id: forecast-subgroup
    ideas: [chart-subgroup, chart-types]
    advanced: yes
    true: For the same process, larger subgroups make the control limits of an X-bar chart narrower.
    false: For the same process, larger subgroups make the control limits of an X-bar chart wider.
    reason: The standard deviation of a subgroup mean falls with the square root of the subgroup's size.
  - id: forecast-arch
    ideas: [arch-meaning]
    true: An ARCH model lets the conditional variance of a series depend on its recent squared errors.
    false: An ARCH model lets the conditional mean of a series depend on its recent squared errors.
    reason: Large recent shocks raise the variance of the next one, which produces clusters of volatility.
  - id: forecast-garch
    ideas: [garch-terms, arch-meaning]
    true: A GARCH model extends an ARCH model by adding lagged conditional variances to the variance equation.
    false: A GARCH model extends an ARCH model by adding lagged seasonal indicators to the variance equation.
    reason: The variance then depends on its own past as well as on past squared errors, which gives long memory with few parameters.
  - id: forecast-garch-stationary
    ideas: [garch-stationary, garch-terms]
    advanced: yes
    true: A GARCH(1, 1) process has a finite long-run variance when its two lag coefficients add up to less than one.
    false: A GARCH(1, 1) process has a finite long-run variance when its two lag coefficients add up to more than one.
    reason: The long-run variance is the constant term divided by one minus that sum.
  - id: forecast-arch-uncorrelated
    ideas: [arch-squares, arch-meaning]
    advanced: yes
    true: In a stationary ARCH(1) process, the errors are uncorrelated over time but their squares are dependent.
    false: In a stationary ARCH(1) process, the squared errors are uncorrelated over time but the errors are dependent.
    reason: The past predicts the size of the next error but not its sign.
  - id: forecast-garch-sign
    ideas: [garch-sign, garch-terms, arch-meaning]
    advanced: yes
    true: In a standard GARCH(1, 1) model, a negative shock raises the next variance by the same amount as a positive shock of equal size.
    false: In a standard GARCH(1, 1) model, a negative shock raises the next variance by more than a positive shock of equal size.
    reason: The shock enters only through its square, so its sign is lost.
  - id: forecast-arch-stationary
    ideas: [arch-stationary, arch-meaning]
    advanced: yes
    true: A process whose conditional variance changes over time can still be weakly stationary.
    false: A process whose conditional variance changes over time cannot be weakly stationary.
    reason: Stationarity concerns the unconditional variance, which is constant in a stable ARCH model.
