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
