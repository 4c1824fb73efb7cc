kind: bootstrap
title: Is the largest claim drawn?
story: An actuary resamples a small data set of claims.
rows: 5
ask: in_probability
key: {in_probability: 0.67232}
