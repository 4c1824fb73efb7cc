kind: categorical-response
title: Grading an injury
story: An auto insurer models the severity of an injury.
model: cumulative
categories: [minor, moderate, serious]
intercepts: [0.6, 2.1]
slopes: {impact: -0.20}
at: {impact: 3}
ask: probability.moderate
key: {probability.minor: 0.5, probability.moderate: 0.3176}
