# Also the starter for 'stepkey new regression-intervals'.
kind: regression-intervals
title: The mean cost and one stay's cost
story: A health insurer regresses the cost of a hospital stay (y) on its length (x).
n: 20
intercept: 4.0
slope: 2.5
x_mean: 6
sxx: 80
residual_se: 3.0
x0: 10
level: 0.95
decimals: 2
ask: [mean_interval, prediction_interval]
key: {mean_se: 1.5, mean_lower: 25.85, prediction_upper: 36.05}
