kind: exponential-family
title: Moments by differentiation
story: A property insurer models the size of a fire claim, in thousands.
family: gamma
unnamed: true
natural_parameter: -0.20
dispersion: 0.4
ask: [variance, canonical_link]
key: {mean: 5, variance: 10, canonical_link: inverse}
