kind: knn
title: Parvin's MKNN
story: A reinsurer has sorted its cedants into risk groups by their scores for leverage (x1) and growth (x2), and must place a new one.
data: eighteen-points.csv
row_id: point
query: [3, 2]
k: 5
weights: mknn
validity_neighbors: 3
key: {score.2: 1.1354, score.3: 1.6913, prediction: 3}
