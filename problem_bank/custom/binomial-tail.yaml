kind: custom
title: A binomial tail
question: >
  An agent has {n} policies up for renewal. Each lapses with probability {p}, independently.
  Calculate the probability that *at least* {m} of them lapse.
given:
  n: {value: 10, from: 7, to: 14}
  p: {value: 0.20, from: 0.12, to: 0.34, step: 0.02}
  m: {value: 3, from: [2, 3, 4]}
steps:
  - {title: List the counts that fall short, name: k, formula: 'range(0, m - 1)',
     text: The complement has fewer terms.}
  - {title: Find the chance of each, name: chance, symbol: f_i,
     formula: 'choose(n, k) * p^k * (1 - p)^(n - k)'}
  - {title: Take the complement, name: tail, symbol: '\Pr(X \ge m)', formula: 1 - sum(chance),
     low: 0, high: 1}
checks:
  - {formula: 'binomial_cdf(n - m, n, 1 - p)', equals: tail,
     text: The same event is that at most $n - m$ policies renew.}
mistakes:
  - {why: The complement is not taken., step: tail, formula: sum(chance)}
  - {why: This is the chance of more than that many., step: tail, formula: '1 - binomial_cdf(m, n, p)'}
  - {why: The binomial coefficient is left out., step: chance, formula: p^k * (1 - p)^(n - k)}
key: {tail: 0.3222}
