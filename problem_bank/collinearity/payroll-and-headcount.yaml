# Also the starter for 'stepkey new collinearity'.
kind: collinearity
title: Payroll and headcount
story: A workers' compensation insurer's regression has payroll among its predictors, with others that track it closely.
r_squared: 0.84
n: 26
x_sd: 2.5
residual_se: 15
threshold: 5
ask: [vif, standard_error, verdict]
key: {vif: 6.25, standard_error: 3, verdict: severe}
