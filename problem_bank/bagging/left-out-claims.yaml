kind: bagging
title: An out-of-bag error
story: A health plan bags regression trees to predict days in the hospital.
responses: [4, 9, 14]
trees:
  - {sample: [1, 1, 2], predictions: [4, 9, 9]}
  - {sample: [2, 3, 3], predictions: [9, 9, 14]}
  - {sample: [1, 3, 3], predictions: [4, 14, 14]}
  - {sample: [1, 1, 1], predictions: [4, 4, 4]}
ask: oob_error
key: {oob_prediction.3: 6.5, oob_error: 325/12}
