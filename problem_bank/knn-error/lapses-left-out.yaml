# Also the starter for 'stepkey new knn-error'.
kind: knn-error
title: Predicting lapses from age
story: A life insurer predicts from a policyholder's age whether a policy will lapse.
data:
  columns: [Age, Outcome]
  rows: [[22, lapse], [25, lapse], [31, renew], [35, lapse], [46, renew], [54, renew], [63, renew]]
k: 3
distance_ties: row-order
ask: [training_error, loo_error]
key: {training_error: 1/7, loo_error: 2/7}
