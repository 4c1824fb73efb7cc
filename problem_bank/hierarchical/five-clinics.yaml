# Also the starter for 'stepkey new hierarchical'.
kind: hierarchical
title: Clustering clinics by cost
story: A health plan groups clinics by their cost scores.
names: [A, B, C, D, E]
points: [3, 5, 11, 20, 24]
linkage: average
cut_height: 6
ask: [height.4, cluster_count]
key: {height.3: 7, height.4: 47/3, cluster_count: 3}
