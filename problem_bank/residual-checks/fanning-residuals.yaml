# Also the starter for 'stepkey new residual-checks'.
kind: residual-checks
title: Do larger risks vary more?
story: A property insurer suspects that the errors of its regression grow with the size of the risk.
n: 30
predictors: 4
rss: 100
variables: 2
squares_ss: 224
alpha: 0.05
ask: [statistic, decision]
key: {statistic: 7, decision: reject}
