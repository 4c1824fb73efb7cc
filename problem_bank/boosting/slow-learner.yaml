# Also the starter for 'stepkey new boosting'.
kind: boosting
title: Residuals after boosting
story: A disability insurer boosts stumps to predict the weeks that a claim stays open.
data:
  columns: [age, weeks]
  rows: [[30, 8], [45, 12], [60, 30]]
shrinkage: 0.2
trees:
  - {if: age < 50, yes: 10, no: 30}
  - {if: age < 50, yes: 8, no: 24}
ask: [residual.3, rss]
key: {residual.3: 19.2, rss: 458.56}
