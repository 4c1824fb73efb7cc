kind: multiple-regression
title: Sprinklers and alarms
story: A property insurer regresses fire losses on indicators of sprinklers and of an alarm.
data:
  columns: [sprinklers, alarm, loss]
  rows: [[0, 0, 52], [0, 0, 48], [1, 0, 31], [1, 0, 33], [0, 1, 45], [0, 1, 41], [1, 1, 27], [1, 1, 23]]
point: [1, 1]
ask: [coefficient.1, prediction]
key: {coefficient.1: -18, coefficient.2: -7, prediction: 25, rss: 26}
