kind: shrinkage
title: The lasso drops a predictor
story: An auto insurer fits a penalized linear model of claim severity.
penalty: lasso
tuning: 1.6
least_squares: [3.0, -1.4, 0.5]
ask: [slope.2, penalty]
key: {slope.1: 2.2, slope.2: -0.6, slope.3: 0, penalty: 2.8}
