kind: knn
title: Correcting for prevalence
story: A health plan oversampled readmitted members, the positive class, to train its model.
probability: 0.50
prevalence: {sample: 0.40, target: 0.10}
key: {adjusted_probability: 1/7}
