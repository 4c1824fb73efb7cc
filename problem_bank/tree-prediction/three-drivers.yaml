# Also the starter for 'stepkey new tree-prediction'.
kind: tree-prediction
title: Testing a claim cost tree
story: An auto insurer predicts a driver's annual claim cost with a regression tree.
tree:
  if: age < 25
  yes: {if: area = city or suburb, yes: 940, no: 710}
  no: {if: age < 65, yes: 420, no: 560}
data:
  columns: [age, area, cost]
  rows: [[22, rural, 750], [25, city, 400], [70, suburb, 620]]
response: cost
ask: [prediction.2, mse]
key: {prediction.2: 420, mse: 5600/3}
