kind: subset-selection
title: What a stepwise search saves
predictors: 10
cases:
  A: {method: best-subset}
  B: {method: backward}
decimals: 0
ask: A.fits - B.fits
key: {A.fits: 1024, B.fits: 56}
