kind: residual-checks
title: Income, with age held fixed
story: A life insurer studies the face amount (y) against income (x) and age (z).
correlations: {yx: 0.72, yz: 0.60, xz: 0.80}
ask: partial_correlation
key: {partial_correlation: 0.5}
