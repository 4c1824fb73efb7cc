kind: subset-selection
title: Forward selection misses the best pair
story: A home insurer selects predictors for a linear model of repair cost.
method: forward
rss:
  none: 900
  area: 600
  roof: 680
  age: 720
  area + roof: 540
  area + age: 560
  roof + age: 450
  area + roof + age: 440
criterion: cp
n: 24
ask: [model.2, best_by_cp]
key: {model.2: area + roof, fits: 7, error_variance: 22, best_cp: 23.83, best_by_cp: area + roof + age}
