topic: linear-models
subject: tests and intervals in linear regression
statements:
  - id: inference-t-ratio
    ideas: [t-ratio]
    true: The t statistic for testing that a regression coefficient is zero is the estimate divided by its standard error.
    false: The t statistic for testing that a regression coefficient is zero is the estimate divided by its estimated variance.
    reason: The statistic counts how many standard errors the estimate lies from zero.
  - id: inference-overall-null
    ideas: [overall-f]
    true: The null hypothesis of the overall F test in linear regression is that every slope is zero.
    false: The null hypothesis of the overall F test in linear regression is that at least one slope is zero.
    reason: The test compares the model with one that has only an intercept. The alternative is that at least one slope is nonzero.
  - id: inference-overall-reject
    ideas: [overall-f]
    true: Rejecting the null hypothesis of the overall F test in linear regression is evidence that at least one of the predictors is related to the response.
    false: Rejecting the null hypothesis of the overall F test in linear regression is evidence that each one of the predictors is related to the response.
    reason: The null hypothesis says that all of the slopes are zero, and a single nonzero slope is enough to make that false.
  - id: inference-p-value
    ideas: [p-value]
    true: A p-value is the probability of a statistic at least as extreme as the one observed, given the null hypothesis.
    false: A p-value is the probability that the null hypothesis is true, given a statistic as extreme as the one observed.
    reason: It is computed by assuming that the null hypothesis holds, so it is a probability about the data and not about the hypothesis.
  - id: inference-reject
    ideas: [p-value, levels]
    true: A regression coefficient with a p-value of 0.03 is significant at the 5% level but not at the 1% level.
    false: A regression coefficient with a p-value of 0.03 is significant at the 1% level but not at the 5% level.
    reason: A result is significant when its p-value is below the level, and 0.03 lies between 0.01 and 0.05.
  - id: inference-duality
    ideas: [duality]
    true: If the 95% confidence interval for a regression slope excludes zero, the two-sided t test rejects a zero slope at the 5% level.
    false: If the 95% confidence interval for a regression slope includes zero, the two-sided t test rejects a zero slope at the 5% level.
    reason: The interval holds exactly those values that the test would not reject.
  - id: inference-one-sided
    ideas: [one-sided]
    advanced: yes
    true: If a slope estimate is positive, the p-value against the alternative of a positive slope is half the two-sided p-value.
    false: If a slope estimate is positive, the p-value against the alternative of a positive slope is twice the two-sided p-value.
    reason: The two-sided p-value adds two equal tail areas, and the one-sided test uses only the upper one.
  - id: inference-prediction-wider
    ideas: [two-intervals]
    true: At the same predictor values and level, a prediction interval for a new response is wider than the confidence interval for the mean response.
    false: At the same predictor values and level, a prediction interval for a new response is narrower than the confidence interval for the mean response.
    reason: A prediction interval allows for the new observation's own error as well as for the uncertainty in the fitted mean.
  - id: inference-same-center
    ideas: [two-intervals]
    true: In linear regression, the confidence interval for the mean response and the prediction interval at the same point and level have the same center.
    false: In linear regression, the confidence interval for the mean response and the prediction interval at the same point and level have the same width.
    reason: Both are built around the fitted value. The prediction interval is wider because it adds the error variance.
  - id: inference-narrowest
    ideas: [interval-distance, two-intervals]
    true: In simple linear regression, the prediction interval is narrowest when x equals its sample mean.
    false: In simple linear regression, the prediction interval is widest when x equals its sample mean.
    reason: The standard error has a term in the squared distance of x from its mean, which vanishes there.
  - id: inference-limit
    ideas: [two-intervals]
    advanced: yes
    true: In linear regression, as the sample grows without limit, the width of a confidence interval for the mean response shrinks to zero.
    false: In linear regression, as the sample grows without limit, the width of a prediction interval for a new response shrinks to zero.
    reason: More data remove the uncertainty about the mean but not the variance of a new observation around it.
  - id: inference-level
    ideas: [interval-level]
    true: For the same regression coefficient, a 99% confidence interval is wider than a 95% confidence interval.
    false: For the same regression coefficient, a 99% confidence interval is narrower than a 95% confidence interval.
    reason: More confidence calls for a larger t quantile, which multiplies the same standard error.
  - id: inference-partial-df
    ideas: [partial-f-df]
    advanced: yes
    true: In a partial F test, the numerator degrees of freedom equal the number of coefficients that the null hypothesis sets to zero.
    false: In a partial F test, the numerator degrees of freedom equal the number of coefficients that remain in the reduced model.
    reason: The numerator is the drop in the residual sum of squares per restriction tested.
  - id: inference-partial-denominator
    ideas: [partial-f-denominator, partial-f-df]
    advanced: yes
    true: The denominator of the partial F statistic is the mean squared error of the full model.
    false: The denominator of the partial F statistic is the mean squared error of the reduced model.
    reason: The full model's mean squared error estimates the error variance whether or not the null hypothesis holds.
  - id: inference-nested
    ideas: [nested, partial-f-df]
    true: The partial F test can compare two linear models only when one is a special case of the other.
    false: The partial F test can compare two linear models whether or not one is a special case of the other.
    reason: The reduced model must come from the full one by linear restrictions, such as setting some coefficients to zero.
  - id: inference-partial-one
    ideas: [f-and-t, partial-f-df]
    advanced: yes
    true: The partial F test for dropping one coefficient gives the same p-value as that coefficient's two-sided t test.
    false: The partial F test for dropping one coefficient gives the same p-value as that coefficient's one-sided t test.
    reason: The F statistic is the square of the t statistic, so large values of either sign count against the null hypothesis.
  - id: inference-many-tests
    ideas: [many-tests]
    advanced: yes
    true: If 100 predictors are all unrelated to the response, the expected number with t tests significant at the 5% level is five.
    false: If 100 predictors are all unrelated to the response, the expected number with t tests significant at the 5% level is zero.
    reason: Each test has a 5% chance of a false rejection, which is why the overall F test is needed when there are many predictors.
  - id: inference-f-null-size
    ideas: [f-size, overall-f]
    advanced: yes
    true: When no predictor is related to the response and the sample is large, the expected value of the overall F statistic is close to one.
    false: When no predictor is related to the response and the sample is large, the expected value of the overall F statistic is close to zero.
    reason: Its numerator and denominator then both estimate the error variance.
  - id: inference-f-from-r-squared
    ideas: [f-size]
    advanced: yes
    true: For a fixed sample size and number of predictors, the overall F statistic is an increasing function of R².
    false: For a fixed sample size and number of predictors, the overall F statistic is a decreasing function of R².
    reason: F is R²/(1 − R²) times the ratio of the error degrees of freedom to the number of predictors.
  - id: inference-t-tails
    ideas: [t-distribution]
    true: The 97.5th percentile of a t distribution is larger than that of the standard normal distribution.
    false: The 97.5th percentile of a t distribution is smaller than that of the standard normal distribution.
    reason: Estimating the error variance adds uncertainty, which gives the t distribution heavier tails.
  - id: inference-type-one
    ideas: [error-types]
    true: Concluding that a slope is nonzero when it is really zero is a Type I error.
    false: Concluding that a slope is nonzero when it is really zero is a Type II error.
    reason: A Type I error rejects a true null hypothesis. A Type II error fails to reject a false one.
  - id: inference-adjusted-and-t
    ideas: [adjusted-and-t, adding-predictor]
    advanced: yes
    true: Dropping one predictor from a linear regression raises adjusted R² exactly when its t statistic is below 1 in absolute value.
    false: Dropping one predictor from a linear regression raises adjusted R² exactly when its t statistic is below 2 in absolute value.
    reason: The mean squared error falls on dropping a predictor exactly when the partial F statistic, which is t², is below 1.
