kind: shrinkage
title: Ridge regression on a budget
story: A health plan fits a penalized linear model of the cost of a hospital stay.
penalty: ridge
budget: 9.0
candidates:
  - {intercept: 4.0, slopes: [3.0, -1.5], rss: 31}
  - {intercept: 5.0, slopes: [2.5, -1.5], rss: 36}
  - {intercept: 2.0, slopes: [1.5, -1.0], rss: 48}
ask: best
key: {penalty.1: 11.25, penalty.2: 8.5, best: Candidate 2}
