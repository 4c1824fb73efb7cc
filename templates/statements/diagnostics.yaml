topic: linear-models
subject: residuals, leverage and influence
statements:
  - id: diagnostics-leverage-inputs
    ideas: [leverage-meaning, hat-matrix]
    true: In linear regression, an observation's leverage is determined by the values of the predictors alone.
    false: In linear regression, an observation's leverage is determined by the values of the response alone.
    reason: Leverages are the diagonal entries of the hat matrix, which is built from the design matrix without the responses.
  - id: diagnostics-leverage-sum
    ideas: [leverage-sum, leverage-range]
    true: In a linear regression with an intercept and p predictors, the leverages add up to p + 1.
    false: In a linear regression with an intercept and p predictors, the leverages add up to n − p − 1.
    reason: Their sum is the trace of the hat matrix, which equals the number of coefficients.
  - id: diagnostics-leverage-range
    ideas: [leverage-range, leverage-meaning]
    advanced: yes
    true: In a linear regression with an intercept and n observations, every leverage is at least 1/n.
    false: In a linear regression with an intercept and n observations, every leverage is at most 1/n.
    reason: The intercept alone gives each observation 1/n, and distance from the center of the predictors adds to that, up to a limit of 1.
  - id: diagnostics-leverage-distance
    ideas: [leverage-meaning]
    true: In simple linear regression, the observation with the highest leverage is always the one whose x is farthest from the mean of x.
    false: In simple linear regression, the observation with the highest leverage is always the one whose y is farthest from the fitted line.
    reason: Leverage is 1/n plus a term in the squared distance of x from its mean. The size of the residual plays no part.
  - id: diagnostics-outlier
    ideas: [leverage-meaning]
    true: In regression, an observation with an unusual response for its predictor values is called an outlier.
    false: In regression, an observation with an unusual response for its predictor values is called a high-leverage point.
    reason: An outlier has a large residual. High leverage means unusual values of the predictors.
  - id: diagnostics-residual-variance
    ideas: [residual-variance]
    advanced: yes
    true: With uncorrelated errors of equal variance, a residual has a smaller variance when its observation has higher leverage.
    false: With uncorrelated errors of equal variance, a residual has a larger variance when its observation has higher leverage.
    reason: The residual's variance is σ²(1 − h). A high-leverage point pulls the fit toward itself.
  - id: diagnostics-cook-inputs
    ideas: [cook]
    true: Cook's distance depends on both an observation's residual and its leverage.
    false: Cook's distance depends on an observation's leverage but not on its residual.
    reason: It is the squared standardized residual times h/(1 − h), divided by the number of coefficients.
  - id: diagnostics-cook-zero
    ideas: [cook]
    advanced: yes
    true: An observation with a leverage of 0.8 and a residual of zero has a Cook's distance of zero.
    false: An observation with a leverage of 0.8 and a residual of zero has a Cook's distance above one.
    reason: The other observations already give a fit that passes through it, so deleting it changes nothing.
  - id: diagnostics-cook-meaning
    ideas: [cook]
    true: Cook's distance measures how much the fitted values change when one observation is removed.
    false: Cook's distance measures how much the fitted values change when one predictor is removed.
    reason: It sums the squared changes in all of the fitted values on deleting one observation, on a standard scale.
  - id: diagnostics-studentized
    ideas: [studentized]
    advanced: yes
    true: An externally studentized residual uses an estimate of the error variance that leaves out the observation in question.
    false: An externally studentized residual uses an estimate of the error variance that gives extra weight to the observation in question.
    reason: Leaving the observation out stops an outlier from inflating the yardstick by which it is judged.
  - id: diagnostics-deleted
    ideas: [deleted-residual, residual-variance]
    advanced: yes
    true: In least squares regression, an observation's leave-one-out prediction error is never smaller in absolute value than its ordinary residual.
    false: In least squares regression, an observation's leave-one-out prediction error is never larger in absolute value than its ordinary residual.
    reason: It equals the residual divided by 1 − h, and the leverage h lies between 0 and 1.
  - id: diagnostics-funnel
    ideas: [residual-plot]
    true: A funnel shape in a plot of residuals against fitted values suggests nonconstant error variance.
    false: A funnel shape in a plot of residuals against fitted values suggests collinearity among the predictors.
    reason: The width of the band shows the spread of the errors. Collinearity concerns the predictors and leaves no pattern in this plot.
  - id: diagnostics-curve
    ideas: [residual-plot]
    true: A U shape in a plot of residuals against fitted values suggests that the model has the wrong form for the mean of the response.
    false: A U shape in a plot of residuals against fitted values suggests that the model has the wrong form for the variance of the response.
    reason: Residuals that are systematically positive in some ranges and negative in others show curvature that the fitted mean has missed.
  - id: diagnostics-qq
    ideas: [qq]
    true: A normal quantile plot of regression residuals is used to check the shape of the error distribution.
    false: A normal quantile plot of regression residuals is used to check the independence of successive errors.
    reason: It compares the sorted residuals with normal quantiles, so it shows skewness and heavy tails but discards their order in time.
  - id: diagnostics-hetero-bias
    ideas: [hetero-effect]
    true: Heteroscedastic errors can bias the usual standard errors but not the least squares coefficients.
    false: Heteroscedastic errors can bias the least squares coefficients but not the usual standard errors.
    reason: Unbiased coefficients need only errors with mean zero. The usual variance formula also assumes that all errors have one variance.
  - id: diagnostics-weights
    ideas: [wls]
    advanced: yes
    true: In weighted least squares, the efficient weights are inversely proportional to the error variances.
    false: In weighted least squares, the efficient weights are directly proportional to the error variances.
    reason: Noisier observations carry less information, so they should count for less.
  - id: diagnostics-robust
    ideas: [robust, hetero-effect]
    advanced: yes
    true: Using heteroscedasticity-consistent standard errors with a least squares fit can change the t statistics.
    false: Using heteroscedasticity-consistent standard errors with a least squares fit can change the coefficient estimates.
    reason: The coefficients are still those of least squares. Only their estimated variances, and so the tests, are different.
  - id: diagnostics-breusch-pagan
    ideas: [breusch-pagan]
    advanced: yes
    true: The null hypothesis of the Breusch–Pagan test is that the error variance is constant.
    false: The null hypothesis of the Breusch–Pagan test is that the error variance depends on the predictors.
    reason: The test regresses scaled squared residuals on explanatory variables, and a large statistic is evidence against constant variance.
  - id: diagnostics-concave
    ideas: [variance-transform]
    true: When the spread of a positive response grows with its mean, a concave transformation such as the logarithm can help to even it out.
    false: When the spread of a positive response grows with its mean, a convex transformation such as the square can help to even it out.
    reason: A concave function compresses large values the most, which is where the spread is greatest.
  - id: diagnostics-correlated-errors
    ideas: [correlated-errors]
    advanced: yes
    true: In a regression on a time trend, positively autocorrelated errors tend to make the usual standard errors too small.
    false: In a regression on a time trend, positively autocorrelated errors tend to make the usual standard errors too large.
    reason: Neighboring errors partly repeat one another, so the data hold less information than the formula assumes, and intervals are too narrow.
  - id: diagnostics-tracking
    ideas: [correlated-errors-plot]
    true: Long runs of residuals with the same sign, in time order, suggest positive autocorrelation of the errors.
    false: Long runs of residuals with the same sign, in time order, suggest negative autocorrelation of the errors.
    reason: Positive autocorrelation makes neighbors alike. Negative autocorrelation makes the signs alternate more often than chance would.
  - id: diagnostics-added-variable
    ideas: [added-variable]
    advanced: yes
    true: The least squares slope in an added variable plot equals the predictor's coefficient in the multiple regression.
    false: The least squares slope in an added variable plot equals the predictor's coefficient in a simple regression on it alone.
    reason: Both axes are residuals after removing the other predictors, so the plot shows the partial effect.
  - id: diagnostics-partial-correlation
    ideas: [added-variable]
    advanced: yes
    true: The partial correlation of y and x given z is the correlation between the residuals from regressing each of y and x on z.
    false: The partial correlation of y and x given z is the correlation between the fitted values from regressing each of y and x on z.
    reason: The residuals are what remains of each variable once the linear effect of z has been removed.
  - id: diagnostics-hat
    ideas: [hat-matrix]
    advanced: yes
    true: In linear regression, multiplying the response vector by the hat matrix gives the fitted values.
    false: In linear regression, multiplying the response vector by the hat matrix gives the coefficient estimates.
    reason: The hat matrix projects the responses onto the space spanned by the predictors, which puts the hat on y.
  - id: diagnostics-residuals-dependent
    ideas: [residual-variance, residuals-dependent]
    advanced: yes
    true: When the errors of a linear regression are independent, the least squares residuals are in general correlated with one another.
    false: When the errors of a linear regression are independent, the least squares residuals are also independent of one another.
    reason: The residuals satisfy one linear constraint for each coefficient, such as summing to zero, so they cannot vary freely.
