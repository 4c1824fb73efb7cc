# Also the starter for 'stepkey new custom'.
kind: custom
title: Bayes' rule
question: >
  Of an insurer's claims, {f:%} are fraudulent. A screen flags {s:%} of the fraudulent claims
  and {a:%} of the honest ones. Calculate the probability that a *flagged* claim is fraudulent.
given:
  f: {value: 0.04, from: 0.02, to: 0.15, step: 0.01}
  s: {value: 0.90, from: 0.70, to: 0.95, step: 0.05}
  a: {value: 0.10, from: 0.03, to: 0.20, step: 0.01}
require: [f != a, f + s != 1, f * s != (1 - f) * a]
steps:
  - {title: Find the share that is fraudulent and flagged, name: both, formula: f * s}
  - {title: Find the share that is flagged, name: flagged, formula: both + (1 - f) * a,
     text: A flag comes from a fraudulent claim or from an honest one.}
  - {title: Condition on the flag, name: posterior, formula: both / flagged, low: 0, high: 1}
checks:
  - {formula: posterior / (1 - posterior), equals: f / (1 - f) * (s / a),
     text: The posterior odds are the prior odds times the likelihood ratio.}
mistakes:
  - {why: The joint probability is not divided by the chance of a flag., step: posterior, formula: both}
  - {why: This is the chance that a flagged claim is honest., step: posterior, formula: 1 - both / flagged}
  - {why: The base rate is ignored., step: posterior, formula: s / (s + a)}
key: {flagged: 0.132, posterior: 3/11}
