kind: knn
title: Unequal costs
story: An auto insurer decides whether to investigate a new claim for fraud, the positive class.
votes: {positive: 2, negative: 5}
costs: {false_positive: 1, false_negative: 4}
key: {probability: 2/7, threshold: 1/5, loss.positive: 5/7, loss.negative: 8/7, prediction: positive}
