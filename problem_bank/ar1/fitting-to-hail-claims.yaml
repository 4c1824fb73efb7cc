kind: ar1
title: Fitting by the autocorrelation
story: An actuary models the monthly number of hail claims at a small home insurer.
series: [3, 5, 4, 8, 10]
ask: [slope, intercept]
key: {slope: 9/34, intercept: 75/17}
