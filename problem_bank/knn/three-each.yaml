kind: knn
title: An even split
story: An underwriter places a new applicant in rating class A or B by comparison with current policyholders.
neighbors:
  - {distance: 0.12, label: A}
  - {distance: 0.24, label: A}
  - {distance: 0.35, label: A}
  - {distance: 0.15, label: B}
  - {distance: 0.20, label: B}
  - {distance: 0.40, label: B}
vote_ties: total-distance
key: {probability.A: 0.5, total_distance.A: 0.71, total_distance.B: 0.75, prediction: A}
