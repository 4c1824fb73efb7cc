kind: custom
title: The present value of an annuity
question: >
  A settlement pays ${P} at the end of each of the next {n} years. The effective annual interest
  rate is {i:%}. Calculate the present value of the payments.
decimals: 2
given:
  P: {value: 1000, from: 500, to: 5000, step: 250}
  n: {value: 10, from: 5, to: 25}
  i: {value: 0.05, from: 0.03, to: 0.09, step: 0.005}
steps:
  - {title: Find the discount factor, name: v, formula: 1 / (1 + i)}
  - {title: Value payments of 1, name: a, symbol: a_n, formula: (1 - v^n) / i,
     text: 'The discounted payments $v + v^2 + \dots + v^n$ form a geometric series.'}
  - {title: Scale to the payment, name: PV, formula: P * a, low: 0}
checks:
  - {formula: PV * (1 + i)^n, equals: P * ((1 + i)^n - 1) / i,
     text: 'Accumulated to the end, the present value equals the accumulated payments.'}
mistakes:
  - {why: The payments are taken at the start of each year., step: a, formula: (1 - v^n) / (i * v)}
  - {why: The payments are not discounted., step: a, formula: n}
  - {why: Every payment is discounted for the whole term., step: a, formula: n * v^n}
  - {why: The last payment is left out., step: a, formula: (1 - v^(n - 1)) / i}
key: {PV: 7721.73}
