kind: glm-fit
title: How well the fleet model fits
story: An auto insurer models the number of claims on its fleet policies.
family: poisson
observed: [0, 4, 3, 8]
fitted: [1.0, 2.0, 4.0, 8.0]
parameters: 2
ask: [deviance, dispersion]
key: {pearson: 3.25, dispersion: 1.625, deviance: 3.8191}
