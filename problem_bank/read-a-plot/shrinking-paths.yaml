kind: read-a-plot
title: Reading lasso paths
story: A health plan models annual spending by the lasso.
plot: lasso
x: [0, 1, 2, 3, 4, 5]
curves:
  age: [6, 4, 2, 0, 0, 0]
  area: [1, 0, 0, 0, 0, 0]
  income: [-4, -3, -2, -1, 0, 0]
  limit: [-2, -1, 0, 0, 0, 0]
  tenure: [3, 1.5, 0, 0, 0, 0]
at: 2.5
ask: [last_predictor, selected]
key: {last_predictor: income, selected: 2}
