# The figures under `key` are those of a solution published on a blog. Its conclusion is wrong,
# on purpose here: run `stepkey verify flawed-key`.
id: flawed-key
kind: knn
title: A key with a wrong conclusion
story: An underwriter has sorted 18 accounts into three rating classes by two scores, x1 and x2, and must place a new account.
data: eighteen-points.csv
row_id: point
query: [3, 2]
k: 5
weights: dudani
key:
  distance.X16: 1.12
  distance.X7: 1.13
  distance.X14: 1.31
  distance.X6: 1.41
  distance.X17: 1.41
  score.2: 0.97
  score.3: 1.34
  prediction: 2
