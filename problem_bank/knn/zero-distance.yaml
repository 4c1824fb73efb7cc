kind: knn
title: A neighbor at distance zero
story: An insurer predicts whether a policy will have a claim (class 1) from its rating factors x and y.
data: {columns: [x, y, class], rows: [[0, 0, 1], [1, 0, 0], [0, 1, 0], [1, 1, 0]]}
query: [0, 0]
k: 3
weights: inverse
key: {probability.1: 1, prediction: 1}
