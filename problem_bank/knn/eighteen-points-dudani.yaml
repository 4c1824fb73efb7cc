kind: knn
title: Dudani's weights
story: A reinsurer has sorted its cedants into risk groups by their scores for leverage (x1) and growth (x2), and must place a new one.
data: eighteen-points.csv
row_id: point
query: [3, 2]
k: 5
weights: dudani
key:
  distance.X16: sqrt(5)/2
  distance.X14: 1.3153
  score.1: 0
  score.2: 0.9550
  score.3: 1.3340
  prediction: 3
