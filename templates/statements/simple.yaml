topic: linear-models
subject: simple linear regression
statements:
  - id: simple-through-means
    ideas: [through-means]
    true: A least squares line with an intercept always passes through the point formed by the means of x and y.
    false: A least squares line with an intercept always passes through the point formed by the medians of x and y.
    reason: The intercept is the mean of y minus the slope times the mean of x, so the fitted value at the mean of x is the mean of y.
  - id: simple-r-squared
    ideas: [r-and-r-squared]
    true: In simple linear regression, R² equals the square of the sample correlation between x and y.
    false: In simple linear regression, R² equals the absolute value of the sample correlation between x and y.
    reason: The regression sum of squares is r² times the total sum of squares, so R² = r².
  - id: simple-degrees
    ideas: [error-df]
    true: In simple linear regression on n observations, the unbiased estimate of the error variance divides the residual sum of squares by n − 2.
    false: In simple linear regression on n observations, the unbiased estimate of the error variance divides the residual sum of squares by n − 1.
    reason: Two coefficients are estimated, the intercept and the slope, which leaves n − 2 degrees of freedom.
  - id: simple-vertical
    ideas: [criterion]
    true: The least squares line minimizes the sum of the squared vertical distances from the points to the line.
    false: The least squares line minimizes the sum of the squared perpendicular distances from the points to the line.
    reason: A residual is measured in the direction of the response. Perpendicular distances lead to the first principal component instead.
  - id: simple-spread
    ideas: [slope-se]
    true: For a given sample size and error variance, spreading the x values more widely makes the variance of the least squares slope smaller.
    false: For a given sample size and error variance, spreading the x values more widely makes the variance of the least squares slope larger.
    reason: The slope's variance is σ² over the sum of squared deviations of x, so a wider spread pins the slope down better.
  - id: simple-slope-sign
    ideas: [slope-and-r]
    true: In simple linear regression, the least squares slope always has the same sign as the sample correlation of x and y.
    false: In simple linear regression, the least squares slope always has the same sign as the least squares intercept.
    reason: The slope is the correlation times a ratio of standard deviations. The intercept also depends on the two means and can have either sign.
  - id: simple-slope-formula
    ideas: [slope-and-r]
    true: The least squares slope of y on x is the sample covariance divided by the sample variance of x.
    false: The least squares slope of y on x is the sample covariance divided by the sample variance of y.
    reason: The slope is the sum of cross products of deviations over the sum of squared deviations of the predictor.
  - id: simple-reverse
    ideas: [slope-and-r, r-and-r-squared, reverse]
    advanced: yes
    true: The least squares slope of y on x times the least squares slope of x on y always equals the squared sample correlation.
    false: The least squares slope of y on x times the least squares slope of x on y always equals one.
    reason: Each slope is r times a ratio of standard deviations. The two ratios cancel, which leaves r².
  - id: simple-standardized
    ideas: [slope-and-r]
    true: If x and y are both standardized, the least squares slope equals their sample correlation.
    false: If x and y are both standardized, the least squares slope equals the square of their sample correlation.
    reason: The slope is r times the ratio of the standard deviations, and that ratio is then 1.
  - id: simple-shift
    ideas: [units]
    true: Adding a constant to every x value leaves the least squares slope unchanged, whatever the data.
    false: Adding a constant to every x value leaves the least squares intercept unchanged, whatever the data.
    reason: Deviations from the mean are unaffected, so the slope is too. The intercept moves by minus the slope times the constant.
  - id: simple-rescale
    ideas: [units, slope-and-r]
    true: Multiplying every x value by 10 divides the least squares slope by 10.
    false: Multiplying every x value by 10 multiplies the least squares slope by 10.
    reason: The fitted values stay the same, so a predictor ten times as large needs a coefficient one tenth as large.
  - id: simple-rescale-t
    ideas: [units]
    advanced: yes
    true: In simple linear regression, doubling every y value leaves the t statistic of the slope unchanged.
    false: In simple linear regression, doubling every y value doubles the t statistic of the slope.
    reason: The slope and its standard error both double, so their ratio stays the same.
  - id: simple-f-and-t
    ideas: [f-and-t]
    advanced: yes
    true: In simple linear regression, the F statistic equals the square of the t statistic for the slope.
    false: In simple linear regression, the F statistic equals the square root of the t statistic for the slope.
    reason: Both test whether the slope is zero, and the square of a t variable has an F distribution with one numerator degree of freedom.
  - id: simple-zero-correlation
    ideas: [linear-only]
    true: Two variables with a sample correlation of zero can still have an exact nonlinear relationship.
    false: Two variables with a sample correlation of zero cannot have an exact nonlinear relationship.
    reason: Correlation measures only linear association. If x is symmetric about zero and y = x², the correlation is zero.
  - id: simple-residual-sum
    ideas: [residual-sum, through-means]
    true: For a least squares line with an intercept, the residuals must sum to zero when the true relationship is curved.
    false: For a least squares line with an intercept, the residuals need not sum to zero when the true relationship is curved.
    reason: The equation for the intercept forces the residuals to sum to zero, whether or not a line suits the data.
  - id: simple-origin
    ideas: [residual-sum, through-means]
    advanced: yes
    true: The residuals of a least squares line forced through the origin need not sum to zero.
    false: The residuals of a least squares line forced through the origin must sum to zero.
    reason: The zero sum comes from the equation for the intercept, which this model lacks.
  - id: simple-estimate-covariance
    ideas: [estimate-covariance]
    advanced: yes
    true: In simple linear regression with a positive mean of x, the least squares intercept and slope are negatively correlated.
    false: In simple linear regression with a positive mean of x, the least squares intercept and slope are positively correlated.
    reason: Their covariance is minus the mean of x times the variance of the slope. A steeper line through the point of means meets the axis lower down.
  - id: simple-intercept-se
    ideas: [estimate-covariance, slope-se]
    advanced: yes
    true: For a given sample size and error variance, the variance of the least squares intercept is smallest when the mean of x is zero.
    false: For a given sample size and error variance, the variance of the least squares intercept is smallest when the mean of x is far from zero.
    reason: The intercept is the height of the line at x = 0, and the line is estimated best at the mean of x.
  - id: simple-intercept-meaning
    ideas: [intercept-meaning]
    true: In the simple linear regression model, the intercept is by definition the expected response when x equals zero.
    false: In the simple linear regression model, the intercept is by definition the expected response when x equals its sample mean.
    reason: Setting x to zero leaves only the intercept. At the mean of x the slope contributes as well.
  - id: simple-weights
    ideas: [linear-estimator]
    advanced: yes
    true: For fixed x values, the least squares slope is a linear function of the responses.
    false: For fixed x values, the least squares slope is a quadratic function of the responses.
    reason: It is a weighted sum of the responses, with weights proportional to the deviations of x from its mean.
  - id: simple-flat
    ideas: [zero-slope, r-and-r-squared, slope-and-r]
    true: In simple linear regression, a least squares slope of exactly zero makes R² equal to zero.
    false: In simple linear regression, a least squares slope of exactly zero makes the residual sum of squares equal to zero.
    reason: Every fitted value is then the mean of y, so nothing is explained and the residual sum of squares equals the total.
  - id: simple-swap
    ideas: [reverse, r-and-r-squared]
    true: Swapping the roles of x and y in simple linear regression always leaves R² unchanged.
    false: Swapping the roles of x and y in simple linear regression always leaves the slope unchanged.
    reason: R² is the squared correlation, which is symmetric in the two variables. The slope divides by the variance of whichever is the predictor.
  - id: simple-rse-units
    ideas: [rse]
    true: The residual standard error of a linear regression is measured in the units of the response.
    false: The residual standard error of a linear regression is measured in the squared units of the response.
    reason: It is the square root of the mean squared error, and it estimates the standard deviation of the errors.
