# Also the starter for 'stepkey new partial-f'.
kind: partial-f
title: Do the telematics variables help?
story: An auto insurer adds telematics variables to a regression of claim cost. The old model is the reduced one.
n: 46
full_predictors: 5
reduced_predictors: 3
full_rss: 480
reduced_rss: 570
alpha: 0.05
ask: [f, decision]
key: {f: 3.75, decision: reject}
