# Also the starter for 'stepkey new cross-validation'.
kind: cross-validation
title: Cross-validating a severity model
story: An actuary tests a model of the cost of auto claims.
fold_errors: [12, 15, 18, 11, 14]
ask: [estimate, standard_error]
key: {estimate: 14, standard_error: 1.2247}
