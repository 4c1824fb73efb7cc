kind: regression-prediction
title: Changing the baseline plan
story: A health insurer models a member's annual spending, y.
intercept: 410
terms: {age: 12, plan=silver: 85, plan=gold: 240}
baselines: {plan: bronze}
new_baseline: {plan: gold}
ask: [rebased.intercept, rebased.plan=silver]
key: {rebased.intercept: 650, rebased.plan=silver: -155}
