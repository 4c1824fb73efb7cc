# Also the starter for 'stepkey new confusion-matrix'.
kind: confusion-matrix
title: Testing a lapse model
story: A life insurer tests a model that predicts lapses. A lapse is the positive class.
true_positive: 30
false_positive: 20
false_negative: 10
true_negative: 140
costs: {false_positive: 25, false_negative: 300}
ask: [sensitivity, precision, expected_cost]
key: {sensitivity: 3/4, precision: 3/5, expected_cost: 17.5}
