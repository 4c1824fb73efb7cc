# Also the starter for 'stepkey new bias-variance'.
kind: bias-variance
title: Refitting a cost model
story: An actuary studies a model's prediction of a claim's cost, in thousands.
fits: [9, 12, 14, 13]
truth: 10
noise_sd: 2
ask: [squared_bias, variance, mse]
key: {squared_bias: 4, variance: 3.5, mse: 11.5}
