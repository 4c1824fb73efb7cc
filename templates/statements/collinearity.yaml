topic: linear-models
subject: collinearity
statements:
  - id: collinearity-meaning
    ideas: [collinear-meaning, vif-inputs]
    true: Collinearity is a strong linear relationship among the predictors themselves.
    false: Collinearity is a strong linear relationship between a predictor and the response.
    reason: It arises when one predictor is nearly a linear combination of others. A strong link with the response is simply a useful predictor.
  - id: collinearity-standard-errors
    ideas: [collinear-effect]
    true: Collinearity inflates the variances of the least squares coefficients of the predictors involved.
    false: Collinearity deflates the variances of the least squares coefficients of the predictors involved.
    reason: When predictors move together, the data say little about their separate effects.
  - id: collinearity-unbiased
    ideas: [collinear-effect]
    true: In a correctly specified linear model, strong but imperfect collinearity leaves the least squares coefficients unbiased.
    false: In a correctly specified linear model, strong but imperfect collinearity biases the least squares coefficients toward zero.
    reason: Collinearity breaks none of the model's assumptions. It makes the estimates variable, not biased.
  - id: collinearity-vif-floor
    ideas: [vif-value]
    true: The smallest possible value of a variance inflation factor is 1.
    false: The smallest possible value of a variance inflation factor is 0.
    reason: The factor is 1/(1 − R²) for the regression of that predictor on the others, which is 1 when R² is zero.
  - id: collinearity-vif-inputs
    ideas: [vif-inputs]
    true: A predictor's variance inflation factor comes from the R² of regressing that predictor on the other predictors.
    false: A predictor's variance inflation factor comes from the R² of regressing the response on the other predictors.
    reason: The factor measures how well the other predictors reproduce this one. The response plays no part.
  - id: collinearity-vif-number
    ideas: [vif-value, vif-inputs]
    advanced: yes
    true: If regressing a predictor on the other predictors gives an R² of 0.8, its variance inflation factor is 5.
    false: If regressing a predictor on the other predictors gives an R² of 0.8, its variance inflation factor is 1.25.
    reason: The factor is 1/(1 − R²), and 1/(1 − 0.8) = 5.
  - id: collinearity-vif-root
    ideas: [vif-se, collinear-effect]
    advanced: yes
    true: Other things being equal, a variance inflation factor of 9 makes a coefficient's standard error 3 times what it would be with uncorrelated predictors.
    false: Other things being equal, a variance inflation factor of 9 makes a coefficient's standard error 9 times what it would be with uncorrelated predictors.
    reason: The factor multiplies the variance, so its square root multiplies the standard error.
  - id: collinearity-pairwise
    ideas: [pairwise, collinear-meaning]
    advanced: yes
    true: Severe collinearity can be present even when no pair of predictors is highly correlated.
    false: Severe collinearity is possible only when some pair of predictors is highly correlated.
    reason: One predictor can be almost the sum of many others while being only modestly correlated with each.
  - id: collinearity-f-without-t
    ideas: [f-without-t, collinear-effect]
    true: In a multiple regression, a significant overall F test can occur with no significant t test for a slope.
    false: In a multiple regression, a significant overall F test guarantees at least one significant t test for a slope.
    reason: Each t test asks what a predictor adds to the rest. Collinear predictors can matter jointly while each is redundant given the others.
  - id: collinearity-perfect
    ideas: [perfect]
    true: If one predictor is an exact linear combination of the others, the least squares coefficients are not unique.
    false: If one predictor is an exact linear combination of the others, the least squares fitted values are not unique.
    reason: Many coefficient vectors then give the same fitted values, which are still the unique projection of the responses.
  - id: collinearity-two-predictors
    ideas: [vif-pair, vif-value, vif-inputs]
    advanced: yes
    true: In a regression with exactly two predictors, their variance inflation factors must be equal.
    false: In a regression with exactly two predictors, their variance inflation factors can be different.
    reason: Each factor is 1/(1 − r²), with the same correlation r between the two predictors.
  - id: collinearity-vif-units
    ideas: [vif-units, vif-inputs]
    advanced: yes
    true: Multiplying a predictor by 100 leaves its variance inflation factor unchanged.
    false: Multiplying a predictor by 100 makes its variance inflation factor larger.
    reason: The factor depends on an R², which is the same in any units.
  - id: collinearity-suppressor
    ideas: [suppressor]
    advanced: yes
    true: A predictor that is uncorrelated with the response can still raise R² when it is added to a regression.
    false: A predictor that is uncorrelated with the response cannot raise R² when it is added to a regression.
    reason: It can act as a suppressor variable, removing irrelevant variation from another predictor with which it is correlated.
