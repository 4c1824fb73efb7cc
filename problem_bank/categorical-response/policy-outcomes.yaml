kind: categorical-response
title: What becomes of a policy
story: A life insurer models what happens to a term policy in a year.
model: nominal
categories: [lapse, convert, continue]
intercepts: [-0.6, -2.4]
slopes: {duration: [-0.10, 0.10]}
at: {duration: 4}
ask: probability.lapse
key: {probability.lapse: 0.2447, probability.continue: 0.6652}
