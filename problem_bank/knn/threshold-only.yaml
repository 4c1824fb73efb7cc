kind: knn
title: A threshold from costs
story: A home insurer decides whether to inspect a roof. A failing roof is the positive class.
probability: 0.40
costs: {false_positive: 3, false_negative: 7}
key: {threshold: 0.3, prediction: positive}
