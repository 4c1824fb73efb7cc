# Also the starter for 'stepkey new regression-prediction'.
kind: regression-prediction
title: A line for each territory
story: An auto insurer models the cost of a claim, y.
intercept: 320
terms: {age: 6.5, territory=suburban: 45, territory=urban: 130, age*territory=urban: -1.5}
baselines: {territory: rural}
at: {age: 40, territory: urban}
versus: {territory: suburban}
ask: [prediction, difference]
key: {prediction: 650, difference: -25}
