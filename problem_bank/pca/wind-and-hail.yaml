# Also the starter for 'stepkey new pca'.
kind: pca
title: Principal components from a covariance matrix
story: A property insurer summarizes its counties' wind and hail losses.
names: [wind, hail]
covariance: [[5, 2], [2, 2]]
ask: [pve.1, loading.1.wind]
key: {variance.1: 6, pve.1: 6/7, loading.1.wind: 0.8944}
