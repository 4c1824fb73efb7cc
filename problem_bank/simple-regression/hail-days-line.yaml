# Also the starter for 'stepkey new simple-regression'.
kind: simple-regression
title: Hail days and crop losses
story: A crop insurer regresses a county's losses (y) on its number of hail days (x).
x: [1, 3, 4, 5, 7]
y: [6, 7, 12, 11, 19]
x0: 6
ask: [slope, intercept, r_squared, slope_se]
key: {slope: 2.15, intercept: 2.4, r_squared: 0.8722, slope_se: 0.4752}
