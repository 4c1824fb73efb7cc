kind: custom
title: An ordinary deductible
question: |
  A policy has an ordinary deductible of {d}. A loss takes one of the sizes in the table.

  Calculate the insurer's expected payment per loss.
decimals: 2
given:
  d: {value: 500, from: 210, to: 990, step: 10}
  loss:
    columns: [size, chance]
    rows: [[200, 0.40], [1000, 0.30], [2500, 0.20], [6000, 0.10]]
require: ['sum(loss.chance * (loss.size - d)) != sum(loss.chance * min(loss.size, d))']
steps:
  - {title: Find the payment on each loss, name: y, formula: 'max(loss.size - d, 0)',
     text: The insurer pays what is above the deductible and never less than 0.}
  - {title: Weight the payments, name: mean, symbol: 'E[Y]', formula: sum(loss.chance * y), low: 0}
checks:
  - {formula: 'sum(loss.chance * loss.size) - sum(loss.chance * min(loss.size, d))', equals: mean,
     text: The expected loss less what the policyholder keeps is the same.}
mistakes:
  - {why: Small losses are allowed a negative payment., step: y, formula: loss.size - d}
  - {why: The deductible is ignored., step: y, formula: loss.size}
  - {why: This is the part that the policyholder keeps., step: y, formula: 'min(loss.size, d)'}
  - {why: The payments are not weighted by their chances., step: mean, formula: mean(y)}
key: {mean: 1100}
