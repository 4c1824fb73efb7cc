# Also the starter for 'stepkey new pruning'.
kind: pruning
title: Pruning a severity tree
story: An insurer prunes a regression tree for claim severity.
rss: {A: 200, B: 70, C: 80, D: 25, E: 33, F: 20, G: 30}
children: {A: [B, C], B: [D, E], C: [F, G]}
alpha: 20
ask: [critical_alpha, least_cost]
key: {critical_alpha: 12, weakest_link: B, least_cost: 180, best: T3}
