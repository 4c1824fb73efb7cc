# Also the starter for 'stepkey new autocorrelation'.
kind: autocorrelation
title: Do hail claims follow last month's?
story: An actuary studies the monthly number of hail claims at a small home insurer.
series: [3, 5, 4, 8, 10]
ask: [autocovariance.1, autocorrelation.1, autocorrelation.2]
key: {autocovariance.1: 1.8, autocorrelation.1: 9/34, autocorrelation.2: -2/17}
