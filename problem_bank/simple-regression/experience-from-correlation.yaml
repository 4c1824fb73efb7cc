kind: simple-regression
title: A line from summary statistics
story: An auto insurer regresses a driver's claim cost (y) on years of driving experience (x).
x_mean: 12
y_mean: 80
x_sd: 4
y_sd: 10
correlation: -0.60
x0: 16
ask: [slope, prediction]
key: {slope: -1.5, prediction: 74}
