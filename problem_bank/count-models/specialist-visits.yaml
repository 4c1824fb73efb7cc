kind: count-models
title: Members who never visit
story: A health plan models the number of specialist visits that a member makes in a year.
model: zero-inflated
rate: 2.0
structural_zero: 0.25
count: 2
ask: [probability_of_zero, probability, variance]
key: {probability_of_zero: 0.3515, probability: 0.2030, mean: 1.5, variance: 2.25}
