# Also the starter for 'stepkey new anova'.
kind: anova
title: Completing the table
story: A reinsurer regresses the loss ratio of its treaties on several predictors.
predictors: 3
total_df: 23
regression_ss: 360
tss: 600
alpha: 0.05
ask: [f, adjusted_r_squared, decision]
key: {f: 10, adjusted_r_squared: 0.54, decision: reject}
