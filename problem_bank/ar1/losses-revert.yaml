# Also the starter for 'stepkey new ar1'.
kind: ar1
title: Losses return to their mean
story: A reinsurer models its quarterly paid losses, in millions.
intercept: 8
slope: 0.6
error_variance: 25
last: 30
horizon: 2
ask: [long_run_mean, forecast, forecast_variance]
key: {long_run_mean: 20, forecast: 23.6, forecast_variance: 34}
