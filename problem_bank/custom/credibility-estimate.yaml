kind: custom
title: A Bühlmann credibility estimate
question: >
  A fleet had {x} claims in the last four years. For fleets of its class the mean is {mu} claims a
  year, the expected process variance is {v}, and the variance of the hypothetical means is {a}.
  Calculate the Bühlmann estimate of its claims next year.
decimals: 2
given:
  x: {value: [7, 11, 9, 13], from: 7, to: 18}
  mu: {value: 5, from: 3, to: 6}
  v: {value: 6, from: 4, to: 12}
  a: {value: 2, from: [0.5, 1, 1.5, 2, 3]}
require: [k != 4, k != 1]
steps:
  - {title: Average the experience, name: xbar, symbol: \bar x, formula: mean(x)}
  - {title: Compare the variances, name: k, formula: v / a}
  - {title: Find the credibility, name: Z, formula: count(x) / (count(x) + k)}
  - {title: Blend the two means, name: estimate, formula: Z * xbar + (1 - Z) * mu, low: 0}
checks:
  - {formula: (sum(x) + k * mu) / (count(x) + k), equals: estimate,
     text: The class mean counts as $k$ further years of data.}
mistakes:
  - {why: The ratio of the variances is upside down., step: k, formula: a / v}
  - {why: The total is used in place of the mean., step: xbar, formula: sum(x)}
  - {why: The class mean is left out., step: estimate, formula: Z * xbar}
key: {Z: 4/7, estimate: 55/7}
