# Also the starter for 'stepkey new bootstrap'.
kind: bootstrap
title: How uncertain is a reserve?
story: An actuary uses the bootstrap to judge an estimate of a reserve, in millions.
replicates: [11, 14, 12, 19]
ask: standard_error
key: {standard_error: 3.5590}
