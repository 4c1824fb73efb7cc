kind: knn
title: A given threshold
story: A cyber insurer refers an applicant for review if a breach, the positive class, is likely enough.
probability: 0.50
prevalence: {sample: 0.50, target: 0.20}
threshold: 0.25
key: {adjusted_probability: 0.2, prediction: negative}
