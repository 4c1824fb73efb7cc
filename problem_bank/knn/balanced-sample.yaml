kind: knn
title: A balanced sample
story: Defaults, the positive class, are rare, so a lender trained its model on a sample that has more than their share of them.
votes: {positive: 6, negative: 4}
prevalence: {sample: 0.50, target: 0.10}
costs: {false_positive: 1, false_negative: 5}
key:
  adjusted_odds: 1/6
  adjusted_probability: 1/7
  threshold: 1/6
  loss.positive: 6/7
  loss.negative: 5/7
  prediction: negative
