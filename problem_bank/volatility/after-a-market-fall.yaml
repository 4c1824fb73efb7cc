# Also the starter for 'stepkey new volatility'.
kind: volatility
title: Volatility after a fall
story: A variable annuity writer models the daily returns of a stock index, in percent.
constant: 0.2
arch: [0.1]
garch: [0.8]
returns: [-3]
variances: [2.5]
horizon: 2
ask: [long_run_variance, variance]
key: {long_run_variance: 2, variance: 2.99}
