# Also the starter for 'stepkey new bagging'.
kind: bagging
title: When the vote and the mean disagree
story: An insurer uses bagged trees to judge whether a claim is fraudulent.
classes: [fraud, honest]
probabilities: [0.55, 0.10, 0.60, 0.15, 0.65]
ask: [majority_class, average_class]
key: {majority_class: fraud, average_class: honest, mean_probability: 0.41}
