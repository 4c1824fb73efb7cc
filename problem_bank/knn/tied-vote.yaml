kind: knn
title: A tied vote
story: A life insurer predicts whether a policy will lapse, the positive class, from the most similar past policies.
neighbors:
  - {distance: 0.14, label: positive}
  - {distance: 0.19, label: negative}
  - {distance: 0.27, label: positive}
  - {distance: 0.32, label: negative}
vote_ties: total-distance
key: {probability: 1/2, total_distance.positive: 0.41, total_distance.negative: 0.51, prediction: positive}
