kind: knn
title: Large coordinates
story: A property takes the flood zone of the nearest surveyed site. Positions are on a fine national grid.
data: {columns: [x, y, class], rows: [[100000001, 100000000, a], [100000003, 100000001, b]]}
query: [100000000, 100000001]
k: 1
key: {distance.1: sqrt(2), prediction: a}
