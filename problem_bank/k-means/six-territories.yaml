# Also the starter for 'stepkey new k-means'.
kind: k-means
title: Grouping sales territories
story: An insurer groups its territories by their frequency and severity scores.
points: [[1, 1], [2, 1], [3, 4], [7, 6], [8, 8], [9, 7]]
clusters: [1, 1, 2, 1, 2, 2]
ask: [centroid.1.1, variation]
key: {centroid.1.1: 2, variation: 24}
