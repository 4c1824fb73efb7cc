kind: knn
title: Imbalance in a random sample
story: Few of an insurer's policies lapse, but those near a new policy often do.
votes: {lapse: 4, renew: 3}
positive: lapse
training_counts: {lapse: 80, renew: 920}
sampling: representative
key: {probability: 4/7, prediction: lapse}
