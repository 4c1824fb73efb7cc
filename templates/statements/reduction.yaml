topic: linear-models
subject: dimension reduction and high-dimensional regression
statements:
  - id: reduction-pcr-unsupervised
    ideas: [supervised-directions]
    true: The directions used in principal components regression are found without using the response.
    false: The directions used in partial least squares are found without using the response.
    reason: Principal components depend on the predictors alone. Partial least squares uses the response to choose its directions.
  - id: reduction-pls-supervised
    ideas: [supervised-directions]
    true: Changing the response while keeping the same predictors can change the directions found by partial least squares.
    false: Changing the response while keeping the same predictors can change the directions found by principal components regression.
    reason: Partial least squares weights each predictor by its relationship with the response. Principal components ignore the response.
  - id: reduction-pcr-all
    ideas: [all-components]
    true: Principal components regression with all of the components always gives the same fitted values as least squares on the original predictors.
    false: Principal components regression with only the first component always gives the same fitted values as least squares on the original predictors.
    reason: The full set of components spans the same space as the predictors. Keeping fewer restricts the coefficients.
  - id: reduction-pls-all
    ideas: [all-components]
    advanced: yes
    true: With as many directions as there are linearly independent predictors, partial least squares reproduces ordinary least squares.
    false: With as many directions as there are linearly independent predictors, partial least squares has a lower training error than ordinary least squares.
    reason: The directions then span the whole predictor space, and no linear fit has a lower training error than least squares.
  - id: reduction-pcr-selection
    ideas: [component-selection]
    true: Each component in principal components regression is in general built from all of the original predictors.
    false: Each component in principal components regression is in general built from a small subset of the original predictors.
    reason: A component is a linear combination of every predictor, so the method reduces dimension without selecting variables.
  - id: reduction-pcr-tradeoff
    ideas: [component-tradeoff, all-components]
    true: Using more components in principal components regression tends to lower the bias and raise the variance.
    false: Using more components in principal components regression tends to raise the bias and lower the variance.
    reason: Each added component relaxes a restriction on the coefficients and moves the fit toward least squares.
  - id: reduction-pcr-training
    ideas: [component-tradeoff, all-components]
    true: Adding a component to a principal components regression can never increase the training mean squared error.
    false: Adding a component to a principal components regression can never increase the test mean squared error.
    reason: The models are nested, so the training fit cannot get worse. The test error can rise as variance is added.
  - id: reduction-choose-m
    ideas: [component-tuning, all-components, component-tradeoff]
    true: The number of directions in partial least squares is usually chosen by cross-validation.
    false: The number of directions in partial least squares is usually chosen by maximizing the training R².
    reason: The training R² is always highest with every direction included, so an estimate of test error is needed.
  - id: reduction-pcr-assumption
    ideas: [pcr-assumption, supervised-directions]
    advanced: yes
    true: The first principal component need not be the component most strongly correlated with the response.
    false: The first principal component is always the component most strongly correlated with the response.
    reason: Components are ordered by the variance of the predictors, and the response can depend mainly on a direction of low variance.
  - id: reduction-pls-weights
    ideas: [pls-weights, supervised-directions]
    advanced: yes
    true: With standardized predictors, the first partial least squares direction weights each predictor in proportion to its simple regression coefficient.
    false: With standardized predictors, the first partial least squares direction weights each predictor in proportion to its multiple regression coefficient.
    reason: Each weight is the slope of the response on that predictor alone, which is proportional to their correlation.
  - id: reduction-pls-second
    ideas: [pls-deflation]
    advanced: yes
    true: The second partial least squares direction is computed from the residuals of regressing each predictor on the first direction.
    false: The second partial least squares direction is computed from the fitted values of regressing each predictor on the first direction.
    reason: The residuals hold the information that the first direction has not used, which makes the new direction uncorrelated with it.
  - id: reduction-pcr-scale
    ideas: [component-scale]
    true: When principal components regression keeps some but not all of the components, its predictions depend on the scales of the predictors.
    false: When principal components regression keeps some but not all of the components, its predictions are independent of the scales of the predictors.
    reason: Without standardizing, predictors with large variances dominate the leading components.
  - id: reduction-pcr-vif
    ideas: [component-uncorrelated]
    advanced: yes
    true: In principal components regression, the variance inflation factor of every component equals one.
    false: In principal components regression, the variance inflation factor of every component equals its eigenvalue.
    reason: The component scores are uncorrelated with one another, so none can be predicted from the rest.
  - id: reduction-pcr-stable
    ideas: [component-uncorrelated]
    advanced: yes
    true: Adding a further component to a principal components regression always leaves the coefficients of the earlier components unchanged.
    false: Adding a further component to a principal components regression always leaves the coefficients of the original predictors unchanged.
    reason: The scores are uncorrelated, so each component's coefficient is its simple slope. The implied coefficients of the predictors gain a new term.
  - id: reduction-pls-fit
    ideas: [pls-fit, supervised-directions]
    advanced: yes
    true: With one direction each, the training R² of partial least squares is never below that of principal components regression.
    false: With one direction each, the training R² of partial least squares is never above that of principal components regression.
    reason: The first partial least squares direction has at least as much covariance with the response and no more variance, so its correlation is at least as high.
  - id: reduction-ridge-link
    ideas: [ridge-link]
    advanced: yes
    true: Ridge regression shrinks the fit proportionally most along the principal components with the smallest variance.
    false: Ridge regression shrinks the fit proportionally most along the principal components with the largest variance.
    reason: Each component is multiplied by d/(d + λ), where d is its sum of squares. Principal components regression drops the low-variance ones outright.
  - id: reduction-perfect-fit
    ideas: [wide-fit]
    true: With n observations and n linearly independent columns in the design matrix, least squares has a training error of zero.
    false: With n observations and n linearly independent columns in the design matrix, least squares has a test error of zero.
    reason: There are as many coefficients as observations, so the fit passes through every training point, whether or not the predictors are useful.
  - id: reduction-noise-features
    ideas: [noise-features]
    true: Adding predictors that are unrelated to the response tends to raise the test error of a least squares model.
    false: Adding predictors that are unrelated to the response tends to lower the test error of a least squares model.
    reason: Each extra coefficient adds variance and removes no bias.
  - id: reduction-wide-criteria
    ideas: [wide-fit, wide-criteria]
    advanced: yes
    true: With more predictors than observations, cross-validation remains a usable guide to test error.
    false: With more predictors than observations, Mallows' Cp based on the full least squares model remains a usable guide to test error.
    reason: The full model fits perfectly and gives no estimate of the error variance for Cp. Held-out data still give an honest measure.
  - id: reduction-wide-selection
    ideas: [wide-selection]
    advanced: yes
    true: With far more predictors than observations, the set that the lasso selects is often one of many that predict about equally well.
    false: With far more predictors than observations, the set that the lasso selects is reliably the set that truly drives the response.
    reason: Collinearity is then extreme, so other predictors can stand in for those chosen, and a new sample may select a different set.
