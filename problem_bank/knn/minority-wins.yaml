kind: knn
title: Costs against the majority
story: A few injury claims, the minority class, turn into lawsuits. An insurer decides whether to treat a new claim as one of them.
votes: {minority: 2, majority: 3}
positive: minority
costs: {false_positive: 2, false_negative: 5}
key: {probability: 0.4, threshold: 2/7, prediction: minority}
