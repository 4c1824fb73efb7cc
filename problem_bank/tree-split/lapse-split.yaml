# Also the starter for 'stepkey new tree-split'.
kind: tree-split
title: Splitting policies by payment method
story: A life insurer splits 100 policies by how the premium is paid, to predict lapses.
classes: [lapsed, stayed]
nodes: [[12, 8], [18, 62]]
ask: [gini, entropy, error_rate]
key: {gini: 3/8, entropy: 0.5611, error_rate: 0.26}
