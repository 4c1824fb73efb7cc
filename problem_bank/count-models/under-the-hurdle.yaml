kind: count-models
title: A variance below the mean
story: A dental plan models the number of claims that a member files in a year.
model: hurdle
rate: 1.0
probability_of_zero: 0.20
ask: [mean, variance]
key: {mean: 1.2656, variance: 0.9295}
