kind: glm-prediction
title: An odds ratio is not a ratio of probabilities
story: A life insurer models the probability that a policy lapses.
link: logit
coefficients: {increases: 0.35}
mean: 0.20
change: {increases: 2}
ask: [ratio, new_probability]
key: {ratio: 2.0138, new_probability: 0.3349}
