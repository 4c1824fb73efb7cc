kind: pca
title: A score with a loading missing
story: A life insurer summarizes its applicants' test results.
names: [pulse, glucose, weight]
loadings: [[0.48, "?", 0.64], [0.36, 0.80, 0.48]]
observation: [75, 90, 85]
means: [70, 100, 80]
ask: [loading.1.glucose, score.1]
key: {loading.1.glucose: -0.6, score.1: 11.6}
