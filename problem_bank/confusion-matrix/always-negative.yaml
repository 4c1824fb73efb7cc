kind: confusion-matrix
title: Accurate and useless
story: A fraud model passes every claim. Fraud is the positive class.
true_positive: 0
false_positive: 0
false_negative: 10
true_negative: 90
ask: [accuracy, sensitivity, baseline_accuracy]
key: {accuracy: 0.9, sensitivity: 0}
