# Also the starter for 'stepkey new multiple-regression'.
kind: multiple-regression
title: Two rating factors in matrix form
story: A home insurer regresses claim cost on two rating factors, with an intercept.
inverse: [[0.35, -0.1, 0], [-0.1, 0.1, -0.1], [0, -0.1, 0.2]]
xty: [130, 405, 210]
n: 20
rss: 170
contrast: [0, 1, -1]
ask: [coefficient.1, standard_error.1, contrast_se]
key: {coefficient.1: 6.5, standard_error.1: 1, contrast_se: 2.2361}
