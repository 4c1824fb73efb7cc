kind: likelihood-ratio
title: Is territory worth adding?
story: An auto insurer tests whether to add territory to a GLM for claim counts.
log_likelihood: {reduced: -412.6, full: -408.1}
parameters: {reduced: 4, full: 7}
alpha: 0.05
ask: [statistic, decision]
key: {statistic: 9, critical_value: 7.815, decision: reject}
