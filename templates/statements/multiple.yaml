topic: linear-models
subject: multiple linear regression
statements:
  - id: multiple-partial-effect
    ideas: [partial-effect]
    true: In a linear regression with main effects only, a slope is the change in the expected response per unit of its predictor with the other predictors held fixed.
    false: In a linear regression with main effects only, a slope is the change in the expected response per unit of its predictor as the other predictors move along with it.
    reason: Each coefficient is a partial effect. Letting the other predictors move gives the slope of a simple regression instead.
  - id: multiple-sign-change
    ideas: [partial-effect, uncorrelated]
    true: A predictor's coefficient in a multiple regression can differ in sign from its slope in a simple regression on the same data.
    false: A predictor's coefficient in a multiple regression must agree in sign with its slope in a simple regression on the same data.
    reason: The simple slope also picks up the effects of correlated predictors that are left out, and those can outweigh the predictor's own effect.
  - id: multiple-r-squared-rises
    ideas: [adding-predictor]
    true: Adding a predictor to a least squares regression cannot lower R², even if the predictor is pure noise.
    false: Adding a predictor to a least squares regression can lower R² if the predictor is pure noise.
    reason: The old fit is still available with a zero coefficient, so R² cannot fall. It is adjusted R² that charges for the extra coefficient.
  - id: multiple-adjusted-negative
    ideas: [adjusted-size]
    true: In a least squares regression with an intercept, the unadjusted R² on the training data cannot be negative.
    false: In a least squares regression with an intercept, the unadjusted R² on the training data can be negative.
    reason: The fit is at least as good as the mean alone, so R² lies between 0 and 1. It is adjusted R² that can fall below zero.
  - id: multiple-adjusted-smaller
    ideas: [adjusted-size, adding-predictor]
    true: In a least squares regression with an intercept and at least one predictor, adjusted R² is never above R².
    false: In a least squares regression with an intercept and at least one predictor, adjusted R² is never below R².
    reason: Adjusted R² multiplies the unexplained share, 1 − R², by (n − 1)/(n − p − 1), which exceeds 1.
  - id: multiple-adjusted-and-s
    ideas: [adding-predictor, adjusted-and-s]
    advanced: yes
    true: Among linear regressions of the same response on the same observations, the one with the largest adjusted R² always has the smallest residual standard error.
    false: Among linear regressions of the same response on the same observations, the one with the largest adjusted R² always has the smallest residual sum of squares.
    reason: Adjusted R² is 1 minus s² over the sample variance of y, so it ranks models as s does. The residual sum of squares favors larger models.
  - id: multiple-s-can-rise
    ideas: [adding-predictor, adjusted-and-s]
    advanced: yes
    true: Adding a predictor to a least squares regression can increase the residual standard error.
    false: Adding a predictor to a least squares regression can increase the residual sum of squares.
    reason: The residual sum of squares cannot rise, but its divisor falls by one, so a nearly useless predictor raises the residual standard error.
  - id: multiple-r-squared-correlation
    ideas: [multiple-r, r-and-r-squared]
    true: In a least squares regression with an intercept, R² is the squared correlation between the responses and the fitted values.
    false: In a least squares regression with an intercept, R² is the squared correlation between the responses and the residuals.
    reason: The correlation of the responses with the fitted values is the multiple correlation R. Their squared correlation with the residuals is 1 − R².
  - id: multiple-error-df
    ideas: [error-df]
    true: A linear regression with an intercept, 4 predictors and 30 observations has 25 error degrees of freedom.
    false: A linear regression with an intercept, 4 predictors and 30 observations has 26 error degrees of freedom.
    reason: Five coefficients are estimated, counting the intercept, and 30 − 5 = 25.
  - id: multiple-decomposition
    ideas: [sums-of-squares]
    true: In a least squares regression with an intercept, the total sum of squares is the regression sum of squares plus the residual sum of squares.
    false: In a least squares regression with an intercept, the regression sum of squares is the total sum of squares plus the residual sum of squares.
    reason: The variation of the responses about their mean splits into an explained part and an unexplained part.
  - id: multiple-total-fixed
    ideas: [sums-of-squares, adding-predictor]
    true: For a given set of responses, the total sum of squares is the same whichever predictors are used.
    false: For a given set of responses, the regression sum of squares is the same whichever predictors are used.
    reason: The total sum of squares involves only the responses and their mean. The predictors decide how much of it is explained.
  - id: multiple-orthogonal
    ideas: [orthogonal, multiple-r]
    advanced: yes
    true: In a least squares regression with an intercept, the residuals always have zero sample covariance with the fitted values.
    false: In a least squares regression with an intercept, the residuals always have zero sample covariance with the observed responses.
    reason: The residuals are orthogonal to every predictor and so to the fitted values. They are part of the responses, and so move with them.
  - id: multiple-gauss-markov
    ideas: [gauss-markov, normality]
    advanced: yes
    true: In a correctly specified linear model with uncorrelated errors of equal variance, least squares has the smallest variance among all linear unbiased estimators.
    false: In a correctly specified linear model with uncorrelated errors of equal variance, least squares has the smallest variance among all linear estimators, biased or unbiased.
    reason: The Gauss–Markov theorem covers linear unbiased estimators. A biased linear estimator such as ridge regression can have a smaller variance.
  - id: multiple-normality
    ideas: [normality, gauss-markov]
    true: In a linear model whose errors have mean zero given the predictors, least squares is unbiased for the coefficients whatever the shape of the errors' distribution.
    false: In a linear model whose errors have mean zero given the predictors, least squares is unbiased for the coefficients only if the errors' distribution is normal.
    reason: Unbiasedness uses only the zero mean of the errors. Normality is what makes t and F tests exact in small samples.
  - id: multiple-likelihood
    ideas: [ml-and-ls]
    advanced: yes
    true: With independent normal errors of equal variance, maximum likelihood gives the same estimate of each regression coefficient as least squares does.
    false: With independent normal errors of equal variance, maximum likelihood gives the same estimate of the error variance as the unbiased estimator does.
    reason: Maximizing the normal likelihood minimizes the residual sum of squares. Its variance estimate divides by n, so it is below the unbiased one.
  - id: multiple-covariance-matrix
    ideas: [covariance-matrix]
    advanced: yes
    true: With uncorrelated errors of equal variance σ², the covariance matrix of the least squares coefficients is σ² times the inverse of X′X.
    false: With uncorrelated errors of equal variance σ², the covariance matrix of the least squares coefficients is σ² times the matrix X′X itself.
    reason: More information in the design makes X′X larger and the variances smaller, so it enters through its inverse.
  - id: multiple-uncorrelated
    ideas: [uncorrelated, partial-effect]
    advanced: yes
    true: If two predictors have zero sample correlation, adding the second to a regression on the first always leaves the first one's slope unchanged.
    false: If two predictors have zero sample correlation, adding the second to a regression on the first always leaves the first one's standard error unchanged.
    reason: Uncorrelated predictors do not compete for the same variation, so the slope stays. The standard error changes because s does.
  - id: multiple-omitted
    ideas: [omitted]
    advanced: yes
    true: Leaving out a relevant predictor biases the slope of the one remaining predictor when the two are correlated.
    false: Leaving out a relevant predictor biases the slope of the one remaining predictor when the two are uncorrelated.
    reason: The bias is the omitted coefficient times the slope of the omitted predictor on the included one, which vanishes if they are uncorrelated.
  - id: multiple-irrelevant
    ideas: [omitted]
    advanced: yes
    true: Adding an irrelevant predictor to a correctly specified linear model can increase the variance of the other least squares coefficients.
    false: Adding an irrelevant predictor to a correctly specified linear model can increase the bias of the other least squares coefficients.
    reason: The larger model is still correct, with one true coefficient of zero, so there is no bias. Correlation with the new predictor inflates the variances.
  - id: multiple-linear-in
    ideas: [linear-in]
    true: A linear regression model must be linear in its coefficients.
    false: A linear regression model must be linear in its original explanatory variables.
    reason: Squares, logarithms and products of the variables are all allowed as predictors, so long as the coefficients enter linearly.
  - id: multiple-predictor-distribution
    ideas: [normality, predictor-distribution]
    true: The usual t tests in linear regression assume a normal distribution for the errors.
    false: The usual t tests in linear regression assume a normal distribution for the predictors.
    reason: The predictors are treated as fixed numbers and can have any distribution, as dummy variables show.
  - id: multiple-causation
    ideas: [causation]
    true: A highly significant regression coefficient from observational data is compatible with the predictor having no causal effect on the response.
    false: A highly significant regression coefficient from observational data is proof that the predictor has a causal effect on the response.
    reason: A third variable that drives both can produce a strong association with no causal link between them.
