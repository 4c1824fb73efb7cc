# Also the starter for 'stepkey new smoothing'.
kind: smoothing
title: Smoothing lapse counts
story: A life insurer tracks the weekly number of policies that lapse.
series: [12, 16, 14]
weight: 0.75
initial: 8
ask: [forecast, squared_errors]
key: {forecast: 11.5625, squared_errors: 75.5625}
