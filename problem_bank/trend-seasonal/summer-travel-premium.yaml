# Also the starter for 'stepkey new trend-seasonal'.
kind: trend-seasonal
title: A summer peak in premium
story: A travel insurer models its quarterly premium, in millions.
trend: [20, 1.5]
seasonal: [-4, 2, 6]
period: 4
time: 11
ask: forecast
key: {forecast: 42.5}
