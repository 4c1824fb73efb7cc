kind: tree-split
title: Equal error rates, unequal purity
story: An insurer compares splits of its claims, to find those that will be disputed.
classes: [disputed, settled]
parent: [40, 40]
cases:
  A: {nodes: [[30, 10]]}
  B: {nodes: [[20, 0]]}
ask: [A.gini, B.gini, smallest(gini)]
key: {A.error_rate: 1/4, B.error_rate: 1/4, A.gini: 3/8, B.gini: 1/3}
