# Also the starter for 'stepkey new read-a-plot'.
kind: read-a-plot
title: Checking a severity model
story: An auto insurer models claim severity by linear regression.
plot: residuals
x: [10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 50, 54, 58, 62, 66]
y: [0.4, -0.6, 0.9, -1.1, 0.5, -1.8, 2.2, 1.2, -2.6, 1.6, -3.9, 4.4, -2.5, 5.1, -3.8]
ask: pattern
key: {pattern: variance that rises with the fitted value}
