# Also the starter for 'stepkey new forecast-accuracy'.
kind: forecast-accuracy
title: Testing claim forecasts
story: An actuary compares forecasts of monthly claim counts with what happened.
actual: [20, 25, 40, 50]
forecasts: [22, 24, 36, 55]
ask: [me, mse, mape]
key: {me: -0.5, mse: 11.5, mape: 8.5}
