kind: information-criteria
title: Choosing a model of branch expenses
story: A life insurer fits nested linear models to the expenses of its branch offices.
n: 25
predictors: [1, 2, 4]
rss: [520, 440, 400]
ask: [best_by_cp, best_by_bic]
key: {error_variance: 20, cp.1: 22.4, cp.2: 20.8, cp.3: 22.4, best_by_cp: Model 2, bic.2: 22.75}
