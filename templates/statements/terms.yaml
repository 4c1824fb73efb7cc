topic: linear-models
subject: dummy variables, interactions and transformations
statements:
  - id: terms-dummies
    ideas: [dummy-count, dummy-meaning]
    true: In a regression with an intercept, a categorical predictor with five levels needs four dummy variables.
    false: In a regression with an intercept, a categorical predictor with five levels needs five dummy variables.
    reason: One level is the baseline and is absorbed by the intercept. Each of the other four gets a dummy.
  - id: terms-trap
    ideas: [dummy-count]
    true: A regression with a dummy variable for every level of a factor has perfectly collinear columns when the intercept is included.
    false: A regression with a dummy variable for every level of a factor has perfectly collinear columns when the intercept is left out.
    reason: The dummies add up to a column of ones, which duplicates the intercept. Without an intercept each dummy simply estimates its level's mean.
  - id: terms-baseline
    ideas: [baseline]
    true: Changing the baseline level of a categorical predictor leaves the fitted values of a least squares regression unchanged.
    false: Changing the baseline level of a categorical predictor leaves the dummy coefficients of a least squares regression unchanged.
    reason: The model is the same under a new labeling. The coefficients are differences from the baseline, so they change with it.
  - id: terms-dummy-meaning
    ideas: [dummy-meaning, baseline]
    true: In a regression on one factor with baseline coding, a dummy's coefficient is its level's mean response minus the baseline level's mean response.
    false: In a regression on one factor with baseline coding, a dummy's coefficient is its level's mean response minus the overall mean response.
    reason: The fitted value is the intercept for the baseline and the intercept plus the coefficient for that level, and each is the group's mean.
  - id: terms-intercept
    ideas: [dummy-meaning]
    true: In a regression on one factor with baseline coding, the intercept is the mean response of the baseline level only.
    false: In a regression on one factor with baseline coding, the intercept is the mean response of all of the levels together.
    reason: All of the dummies are zero for the baseline level, so its fitted value, which is its mean, is the intercept.
  - id: terms-parallel
    ideas: [dummy-lines]
    true: A regression on one numeric predictor and one dummy variable, with no interaction, fits two lines with the same slope.
    false: A regression on one numeric predictor and one dummy variable, with no interaction, fits two lines with the same intercept.
    reason: The dummy shifts the line up or down. It takes an interaction to let the slope differ.
  - id: terms-interaction-slope
    ideas: [dummy-lines]
    true: In a regression on x, a dummy variable and their product, the product's coefficient is the difference between the two groups' slopes.
    false: In a regression on x, a dummy variable and their product, the product's coefficient is the difference between the two groups' intercepts.
    reason: The product adds to the coefficient of x when the dummy is 1. The dummy's own coefficient is the difference in intercepts.
  - id: terms-interaction-meaning
    ideas: [interaction, dummy-lines]
    true: An interaction term between two predictors allows for the effect of one to depend on the value of the other.
    false: An interaction term between two predictors allows for correlation between the two, which a main-effects model forbids.
    reason: Interaction is about how the predictors act on the response. Correlation between predictors is allowed with or without it.
  - id: terms-hierarchy
    ideas: [hierarchy]
    true: By the hierarchical principle, a model with an interaction should keep the corresponding main effects when their p-values are large.
    false: By the hierarchical principle, a model with an interaction should drop the corresponding main effects when their p-values are large.
    reason: Without its main effects, the meaning of an interaction depends on where zero happens to lie on each scale.
  - id: terms-main-effect
    ideas: [interaction, dummy-lines]
    advanced: yes
    true: In a regression on x, z and their product, the coefficient of x is the slope in x when z equals zero.
    false: In a regression on x, z and their product, the coefficient of x is the slope in x when z equals one.
    reason: The slope in x is its own coefficient plus z times the product's coefficient, which reduces to the first at z = 0.
  - id: terms-separate-fits
    ideas: [dummy-lines, separate-fits]
    advanced: yes
    true: A regression on x and a dummy variable with their product always gives the same fitted values as separate lines for the two groups.
    false: A regression on x and a dummy variable without their product always gives the same fitted values as separate lines for the two groups.
    reason: With the product, each group has its own intercept and its own slope. Without it, the groups must share a slope.
  - id: terms-factor-test
    ideas: [factor-test, dummy-count]
    advanced: yes
    true: Whether a four-level factor belongs in a linear regression is tested with one partial F test on all of its dummies.
    false: Whether a four-level factor belongs in a linear regression is tested with the t test of its largest dummy coefficient.
    reason: The hypothesis sets three coefficients to zero at once. Single t tests depend on which level is the baseline.
  - id: terms-log-log
    ideas: [log-model]
    advanced: yes
    true: In a regression of ln y on ln x, the slope approximates the percentage change in y for a 1% change in x.
    false: In a regression of ln y on x, the slope approximates the percentage change in y for a 1% change in x.
    reason: With both variables in logarithms the slope is an elasticity. With x unlogged, it gives the proportional change in y per unit of x.
  - id: terms-log-response
    ideas: [log-model]
    true: In a regression of ln y on x with slope b, a unit increase in x multiplies the fitted y by exp(b).
    false: In a regression of ln y on x with slope b, a unit increase in x adds to the fitted y the amount exp(b).
    reason: Adding b on the logarithmic scale is multiplying by exp(b) on the original scale.
  - id: terms-back-transform
    ideas: [back-transform]
    advanced: yes
    true: If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives the median of y.
    false: If ln y follows a linear model with normal errors, exponentiating the mean of ln y gives the mean of y.
    reason: The result is the median of a lognormal variable. Its mean is larger, by the factor exp(σ²/2).
  - id: terms-polynomial
    ideas: [linear-in]
    true: A regression on x, x² and x³ is a linear model in the sense that matters for fitting it by ordinary least squares.
    false: A regression on x, x² and x³ is a nonlinear model in the sense that matters for fitting it by ordinary least squares.
    reason: With x, x² and x³ as three predictors, the model is linear in its coefficients.
  - id: terms-integer-codes
    ideas: [integer-codes, dummy-count]
    true: Coding three regions as 1, 2 and 3 in a single numeric predictor forces equal steps between their fitted means.
    false: Coding three regions as 1, 2 and 3 in a single numeric predictor places no restriction on their fitted means.
    reason: One slope must serve for both steps. Two dummy variables would leave the three means free.
  - id: terms-two-sample
    ideas: [two-sample]
    advanced: yes
    true: The t test for the slope on a single dummy variable is the same as the pooled two-sample t test of equal means.
    false: The t test for the slope on a single dummy variable is the same as the paired t test of equal means.
    reason: The slope is the difference between two independent group means, and the regression assumes one variance for both groups.
  - id: terms-centering
    ideas: [centering, interaction]
    advanced: yes
    true: Centering x and z before fitting a regression on x, z and their product always leaves the coefficient of the product unchanged.
    false: Centering x and z before fitting a regression on x, z and their product always leaves the coefficient of x unchanged.
    reason: Centering only moves terms among the intercept and the main effects, which become slopes at the other predictor's mean.
