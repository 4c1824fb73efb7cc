topic: linear-models
subject: ridge regression and the lasso
statements:
  - id: shrinkage-ridge-penalty
    ideas: [penalty-form, penalty-intercept]
    true: The ridge penalty is proportional to the sum of the squared slope coefficients.
    false: The lasso penalty is proportional to the sum of the squared slope coefficients.
    reason: Ridge regression penalizes squares, and the lasso penalizes absolute values.
  - id: shrinkage-lasso-penalty
    ideas: [penalty-form, penalty-intercept]
    true: The lasso penalty is proportional to the sum of the absolute values of the slope coefficients.
    false: The lasso penalty is proportional to the number of nonzero slope coefficients.
    reason: The lasso uses the sum of absolute values. Penalizing the number of nonzero coefficients gives best subset selection.
  - id: shrinkage-selects
    ideas: [sparsity]
    true: The lasso performs variable selection by setting some coefficients exactly to zero.
    false: Ridge regression performs variable selection by setting some coefficients exactly to zero.
    reason: The absolute value penalty has a corner at zero, where coefficients can stick. The ridge penalty shrinks them without removing any.
  - id: shrinkage-zero-penalty
    ideas: [penalty-limit]
    true: With a tuning parameter λ of zero, ridge regression gives the least squares fit.
    false: With a tuning parameter λ of zero, ridge regression gives the intercept-only fit.
    reason: With no penalty, only the residual sum of squares is left to minimize.
  - id: shrinkage-infinite-penalty
    ideas: [penalty-limit, penalty-intercept]
    true: As the ridge tuning parameter λ grows without limit, the slope coefficients approach zero.
    false: As the ridge tuning parameter λ grows without limit, the slope coefficients approach their least squares values.
    reason: The penalty comes to outweigh any gain in fit, which leaves only the intercept.
  - id: shrinkage-variance
    ideas: [penalty-tradeoff, penalty-limit]
    true: Increasing the ridge tuning parameter λ lowers the variance of the fitted values.
    false: Increasing the ridge tuning parameter λ raises the variance of the fitted values.
    reason: A heavier penalty makes the fit less flexible and less sensitive to the sample, at the price of more bias.
  - id: shrinkage-bias
    ideas: [penalty-tradeoff, penalty-limit]
    true: Increasing the lasso tuning parameter λ tends to raise the squared bias of the predictions.
    false: Increasing the lasso tuning parameter λ tends to lower the squared bias of the predictions.
    reason: A heavier penalty pulls the coefficients further from their unbiased least squares values.
  - id: shrinkage-training-rss
    ideas: [penalty-training, penalty-tradeoff, penalty-limit]
    true: As the lasso tuning parameter λ increases, the training residual sum of squares can only rise or stay level.
    false: As the lasso tuning parameter λ increases, the training residual sum of squares can fall before it starts to rise.
    reason: Least squares has the best training fit, and more weight on the penalty moves the solution further from it.
  - id: shrinkage-budget
    ideas: [budget, penalty-training]
    advanced: yes
    true: In the budget form of the lasso, a larger budget for the coefficients corresponds to a smaller tuning parameter λ.
    false: In the budget form of the lasso, a larger budget for the coefficients corresponds to a larger tuning parameter λ.
    reason: A generous budget constrains the fit less, as a light penalty does.
  - id: shrinkage-slack-budget
    ideas: [budget, penalty-limit, penalty-form]
    advanced: yes
    true: If the lasso budget exceeds the sum of the absolute least squares slopes, the lasso returns the least squares fit.
    false: If the lasso budget exceeds the sum of the absolute least squares slopes, the lasso still shrinks each slope toward zero.
    reason: The least squares solution is then within the budget, so the constraint has no effect.
  - id: shrinkage-intercept
    ideas: [penalty-intercept]
    true: In ridge regression and the lasso, the penalty usually applies to the slopes but not the intercept.
    false: In ridge regression and the lasso, the penalty usually applies to both the slopes and the intercept.
    reason: The intercept only sets the overall level of the response. Penalizing it would make the fit depend on the response's origin.
  - id: shrinkage-scale
    ideas: [penalty-scale]
    true: Changing the units of one unstandardized predictor can change the fitted values of ridge regression.
    false: Changing the units of one unstandardized predictor can change the fitted values of least squares regression.
    reason: Least squares just rescales that coefficient. The ridge penalty depends on the coefficient's size, so predictors are standardized first.
  - id: shrinkage-tuning
    ideas: [penalty-tuning, penalty-training]
    true: The tuning parameter λ of the lasso is normally chosen to minimize the cross-validation error.
    false: The tuning parameter λ of the lasso is normally chosen to minimize the training error.
    reason: Training error is always lowest with no penalty. Cross-validation estimates the error on new data.
  - id: shrinkage-sparse-truth
    ideas: [sparse-truth, sparsity]
    advanced: yes
    true: When only a few of many predictors have nonzero effects, the lasso tends to predict better than ridge regression.
    false: When only a few of many predictors have nonzero effects, ridge regression tends to predict better than the lasso.
    reason: The lasso can discard the irrelevant predictors, while ridge regression keeps a noisy coefficient for each.
  - id: shrinkage-dense-truth
    ideas: [sparse-truth, sparsity]
    advanced: yes
    true: When many predictors all have effects of similar size, ridge regression tends to predict better than the lasso.
    false: When many predictors all have effects of similar size, the lasso tends to predict better than ridge regression.
    reason: The lasso sets some real effects to zero, while shrinking all of them a little suits this case.
  - id: shrinkage-shape
    ideas: [penalty-form, constraint-shape, sparsity]
    advanced: yes
    true: With two predictors, the constraint region of the lasso is a diamond and that of ridge regression is a disk.
    false: With two predictors, the constraint region of ridge regression is a diamond and that of the lasso is a disk.
    reason: A bound on the sum of absolute values has corners on the axes. A bound on the sum of squares is round.
  - id: shrinkage-soft-threshold
    ideas: [orthonormal, sparsity]
    advanced: yes
    true: With orthonormal predictors, the lasso moves each least squares slope toward zero by the same amount, stopping at zero.
    false: With orthonormal predictors, ridge regression moves each least squares slope toward zero by the same amount, stopping at zero.
    reason: This soft thresholding is what the lasso does. Ridge regression multiplies every slope by the same factor.
  - id: shrinkage-proportional
    ideas: [orthonormal, sparsity]
    advanced: yes
    true: With orthonormal predictors, ridge regression shrinks every least squares slope by the same proportion.
    false: With orthonormal predictors, ridge regression shrinks every least squares slope by the same absolute amount.
    reason: Each slope is divided by 1 + λ. Subtracting a fixed amount is what the lasso does.
  - id: shrinkage-norm
    ideas: [ridge-path, penalty-limit, penalty-form]
    advanced: yes
    true: As the ridge tuning parameter λ increases, the sum of the squared slopes can never increase.
    false: As the ridge tuning parameter λ increases, the absolute value of each single slope can never increase.
    reason: The penalized total falls steadily, but with correlated predictors one coefficient can grow for a while as others shrink.
  - id: shrinkage-prior
    ideas: [prior, penalty-form]
    advanced: yes
    true: The lasso estimate is the posterior mode in a normal linear model whose slopes have independent double-exponential priors.
    false: The lasso estimate is the posterior mode in a normal linear model whose slopes have independent normal priors.
    reason: The logarithm of a double-exponential density gives an absolute value penalty. A normal prior gives ridge regression.
  - id: shrinkage-wide
    ideas: [penalty-wide]
    true: With more predictors than observations, ridge regression with a positive λ has a unique solution.
    false: With more predictors than observations, ordinary least squares has a unique solution.
    reason: Adding λ to the diagonal of X′X makes it invertible. Without that, infinitely many coefficient vectors fit equally well.
  - id: shrinkage-closed-form
    ideas: [closed-form]
    advanced: yes
    true: For general correlated predictors, the ridge coefficients are a linear function of the responses.
    false: For general correlated predictors, the lasso coefficients are a linear function of the responses.
    reason: The ridge solution is a fixed matrix times the response vector. The lasso's thresholding at zero is not linear.
  - id: shrinkage-biased
    ideas: [penalty-tradeoff, penalty-bias]
    true: With a positive λ, the ridge coefficient estimates are in general biased.
    false: With a positive λ, the ridge coefficient estimates are in general unbiased.
    reason: Shrinking toward zero moves their expected values away from the true coefficients, in exchange for a lower variance.
  - id: shrinkage-beats-ls
    ideas: [penalty-bias, gauss-markov]
    advanced: yes
    true: In a correctly specified linear model, ridge regression can have a lower expected test error than least squares.
    false: In a correctly specified linear model, ridge regression never has a lower expected test error than least squares.
    reason: A small penalty cuts the variance by more than it adds in squared bias. The Gauss–Markov theorem covers only unbiased estimators.
  - id: shrinkage-all-zero
    ideas: [penalty-limit, sparsity]
    advanced: yes
    true: A large enough finite λ makes every slope exactly zero in the lasso.
    false: A large enough finite λ makes every slope exactly zero in ridge regression.
    reason: Lasso slopes are all zero once λ passes a threshold set by the data. Ridge slopes only approach zero.
  - id: shrinkage-duplicates
    ideas: [penalty-duplicates, sparsity]
    advanced: yes
    true: If two predictors are identical, ridge regression with a positive λ gives them equal coefficients.
    false: If two predictors are identical, ridge regression with a positive λ gives one of them a coefficient of zero and the other the whole effect.
    reason: For a given total effect, the sum of squares is smallest when the effect is shared equally.
