kind: glm-fit
title: A pseudo-R² from log-likelihoods
log_likelihood: -150.0
null_log_likelihood: -170.0
saturated_log_likelihood: -90.0
ask: [deviance, pseudo_r_squared]
key: {deviance: 120, pseudo_r_squared: 0.25}
