# Also the starter for 'stepkey new regression-tree'.
kind: regression-tree
title: Where to split on roof age
story: A home insurer predicts the size of a wind claim, in thousands, from the age of the roof.
data:
  columns: [roof age, size]
  rows: [[2, 3], [6, 5], [10, 4], [14, 11], [20, 13]]
query: {roof age: 13}
ask: [cutpoint, rss, prediction]
key: {cutpoint: 12, rss: 4, prediction: 12, best_split: roof age < 12}
