topic: basics
subject: cross-validation and the bootstrap
statements:
  - id: resample-loocv-folds
    ideas: [cv-fits]
    true: Leave-one-out cross-validation on n observations is k-fold cross-validation with k equal to n.
    false: Leave-one-out cross-validation on n observations is k-fold cross-validation with k equal to 1.
    reason: Each observation is a fold of its own, so there are n folds.
  - id: resample-fold-use
    ideas: [cv-fits, cv-folds]
    true: In 10-fold cross-validation, each observation is used nine times for training and once for validation.
    false: In 10-fold cross-validation, each observation is used once for training and nine times for validation.
    reason: Each fold is held out once, and it is part of the training data whenever one of the other nine is held out.
  - id: resample-loocv-random
    ideas: [cv-random, cv-fits]
    true: For a least squares model, repeating leave-one-out cross-validation on the same data after reshuffling the rows always gives the same estimate.
    false: For a least squares model, repeating 5-fold cross-validation on the same data after reshuffling the rows always gives the same estimate.
    reason: There is only one way to leave out each observation in turn. Five folds can be formed in many ways, which give different estimates.
  - id: resample-loocv-bias
    ideas: [cv-bias, cv-fits]
    advanced: yes
    true: As an estimate of the test error of the model fitted to all of the data, leave-one-out cross-validation tends to have less bias than 5-fold cross-validation.
    false: As an estimate of the test error of the model fitted to all of the data, leave-one-out cross-validation tends to have more bias than 5-fold cross-validation.
    reason: Its training sets have n − 1 observations, nearly the full sample, while those of 5-fold cross-validation have only 80% of it.
  - id: resample-validation-bias
    ideas: [cv-bias]
    true: The validation set approach tends to overestimate the test error of the model fitted to all of the data.
    false: The validation set approach tends to underestimate the test error of the model fitted to all of the data.
    reason: The model is trained on only part of the data, and models trained on fewer observations tend to predict worse.
  - id: resample-loocv-shortcut
    ideas: [cv-shortcut]
    advanced: yes
    true: For least squares regression, the leave-one-out cross-validation error can be computed from just the residuals and leverages of a single fit.
    false: For least squares regression, the 10-fold cross-validation error can be computed from just the residuals and leverages of a single fit.
    reason: A leave-one-out prediction error equals the ordinary residual divided by one minus the leverage. Leaving out groups needs more than the leverages.
  - id: resample-screening
    ideas: [cv-leak]
    advanced: yes
    true: If predictors are screened against the response on the full data set before cross-validation, the estimated test error tends to be too low.
    false: If predictors are screened against the response on the full data set before cross-validation, the estimated test error tends to be too high.
    reason: The held-out observations have already helped to choose the predictors, so they no longer act as new data.
  - id: resample-replacement
    ideas: [bootstrap-draw]
    true: A bootstrap sample is drawn from the original observations with replacement.
    false: A bootstrap sample is drawn from the original observations without replacement.
    reason: Sampling n of n observations without replacement would return the same data every time. Replacement is what makes the samples differ.
  - id: resample-bootstrap-share
    ideas: [bootstrap-draw]
    advanced: yes
    true: For large n, a bootstrap sample of size n contains about 63% of the distinct original observations.
    false: For large n, a bootstrap sample of size n contains about 37% of the distinct original observations.
    reason: An observation is missed with probability 1 − 1/n on each of n draws, so it is left out with probability near 1/e, or 37%, and included otherwise.
  - id: resample-bootstrap-se
    ideas: [bootstrap-se]
    true: The bootstrap standard error of an estimator is the standard deviation of its values across the bootstrap samples.
    false: The bootstrap standard error of an estimator is the standard deviation of the observations in one bootstrap sample.
    reason: Each bootstrap sample gives one value of the estimator, and the spread of those values mimics its sampling variability.
  - id: resample-one-se
    ideas: [one-se]
    advanced: yes
    true: The one-standard-error rule picks the simplest model whose cross-validation error is within one standard error of the lowest.
    false: The one-standard-error rule picks the most flexible model whose cross-validation error is within one standard error of the lowest.
    reason: Models that close to the minimum cannot be told apart reliably, so the rule prefers the simplest of them.
  - id: resample-cv-cost
    ideas: [cv-fits]
    true: With 500 observations and no shortcut formula, leave-one-out cross-validation needs more model fits than 10-fold cross-validation.
    false: With 500 observations and no shortcut formula, leave-one-out cross-validation needs fewer model fits than 10-fold cross-validation.
    reason: It fits the model 500 times, once for each observation left out, against 10 times.
