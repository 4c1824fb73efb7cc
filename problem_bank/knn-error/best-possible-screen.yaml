kind: knn-error
title: The best possible fraud screen
story: An insurer screens claims for fraud, the positive class.
groups:
  - {share: 0.6, probability: 0.05, prediction: negative}
  - {share: 0.3, probability: 0.40, prediction: positive}
  - {share: 0.1, probability: 0.80, prediction: positive}
ask: [bayes_rate, expected_error]
key: {bayes_rate: 0.17, expected_error: 0.23}
