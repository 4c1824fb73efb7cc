# Also the starter for 'stepkey new coefficient-test'.
kind: coefficient-test
title: Does the deductible matter?
story: An auto insurer regresses claim severity on the driver's age and the deductible.
n: 23
output:
  Intercept: {estimate: 41.20, standard_error: 6.10}
  age: {estimate: 0.35, standard_error: 0.28}
  deductible: {estimate: -1.52, standard_error: 0.80}
term: deductible
alternative: less
alpha: 0.05
ask: [t, decision]
key: {t: -1.9, decision: reject}
