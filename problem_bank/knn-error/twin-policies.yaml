kind: knn-error
title: A duplicate stays when its twin is left out
story: An actuary predicts a claim's cost, in thousands, from the weeks that the worker is away.
task: regression
data:
  columns: [Weeks, Cost]
  rows: [[2, 6], [2, 10], [7, 15], [9, 21], [14, 24]]
k: 1
distance_ties: row-order
ask: loo_mse
key: {loo_mse: 22.6}
