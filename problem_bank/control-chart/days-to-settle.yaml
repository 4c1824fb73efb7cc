# Also the starter for 'stepkey new control-chart'.
kind: control-chart
title: Is claim handling stable?
story: A claims department samples files each week, and charts the days taken to settle them.
subgroups: [[8, 12, 10, 10], [9, 15, 12, 12], [9, 14, 9, 12]]
ask: [upper, range_upper]
key: {upper: 14.645, range_upper: 11.41}
