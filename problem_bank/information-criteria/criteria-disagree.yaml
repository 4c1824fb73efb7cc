kind: information-criteria
title: When AIC and BIC disagree
story: An actuary compares Poisson regressions for claim counts.
n: 100
models: [A, B]
parameters: [3, 5]
log_likelihood: [-84.0, -80.5]
ask: [best_by_aic, best_by_bic]
key: {aic.A: 174, aic.B: 171, bic.A: 181.82, bic.B: 184.03, best_by_aic: Model B, best_by_bic: Model A}
