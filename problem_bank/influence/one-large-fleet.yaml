# Also the starter for 'stepkey new influence'.
kind: influence
title: A fleet unlike the rest
story: An actuary regresses fleets' claim costs on several predictors, and reviews the largest fleet.
n: 24
predictors: 3
leverage: 0.36
residual: 8.0
residual_se: 5.0
ask: [standardized_residual, studentized_residual, cooks_distance]
key: {standardized_residual: 2, studentized_residual: 2.1794, cooks_distance: 0.5625}
