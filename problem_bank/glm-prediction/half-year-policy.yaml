kind: glm-prediction
title: Claims on a half-year policy
story: An auto insurer models the number of claims on a policy.
family: poisson
link: log
intercept: -2.10
coefficients: {violations: 0.25}
at: {violations: 2}
factors: {zone: {rural: 0, urban: 0.40}}
levels: {zone: urban}
exposure: 0.5
ask: mean
key: {mean: 0.1506}
