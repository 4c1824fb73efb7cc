# Also the starter for 'stepkey new knn'.
kind: knn
title: Claims triage
story: An insurer screens a new claim for fraud by comparing it with settled claims.
data:
  columns: [Days to report, Prior claims, Outcome]
  rows:
    - [1, 0, legitimate]
    - [2, 2, legitimate]
    - [6, 4, fraudulent]
    - [3, 1, legitimate]
    - [8, 1, fraudulent]
    - [4, 5, legitimate]
    - [9, 6, fraudulent]
query: [5, 3]
k: 5
positive: fraudulent
costs: {false_positive: 1, false_negative: 4}
ask: [probability, threshold, prediction]
key: {probability: 2/5, threshold: 1/5, prediction: fraudulent}
