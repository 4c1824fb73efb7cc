kind: likelihood-ratio
title: Comparing claim frequencies
story: An insurer compares the claim frequencies of its regions.
counts: [15, 15]
exposures: [100, 200]
alpha: 0.05
ask: [statistic, decision]
key: {statistic: 3.5335, decision: do not reject}
