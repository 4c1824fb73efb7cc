# The formula sheet. Each line is what the solver uses for that value of the spec.
- spec: {kind: simple-regression, x: [2, 3, 6, 9], y: [7, 13, 17, 23]}
  formulas:
    sxx: The sum of squares of $x$
    sxy: The sum of products
    slope: The slope
    intercept: The intercept
    regression_ss: The regression sum of squares
    mse: The mean squared error
    slope_se: The standard error of the slope
    intercept_se: The standard error of the intercept
- spec: {kind: simple-regression, n: 25, x_sd: 2, y_sd: 11, correlation: 0.65}
  formulas:
    slope: The slope, from the correlation and the standard deviations
- spec: {kind: regression-intervals, n: 12, x_mean: 8, sxx: 130, mse: 12, x0: 5, level: 0.95}
  formulas:
    leverage: The leverage of a new point $x_0$, in simple regression
    mean_se: The standard error of the estimated mean response
    prediction_se: The standard error of a prediction
- spec: {kind: coefficient-test, output: {Intercept: {estimate: 23.74, standard_error: 2.12}, age: {
        estimate: -4.12, standard_error: 1.96}, duration: {estimate: -0.48, standard_error: 0.40}},
    term: age, n: 25, level: 0.95}
  formulas:
    error_df: The error degrees of freedom, with $p$ predictors and an intercept
    t: The statistic for the hypothesis that a coefficient is $\beta^*$
    margin: The half-width of a coefficient's confidence interval
- spec: {kind: multiple-regression, inverse: [[0.55, -0.3, -0.2], [-0.3, 0.2, 0.1], [-0.2, 0.1,
        0.1]], xty: [112, 110, 88], n: 20, yty: 763}
  formulas:
    rss: The residual sum of squares, in matrix form
    standard_error.1: The standard error of $b_1$, where $c_{11}$ is its diagonal entry of $(X'X)^{-1}$
- spec: {kind: anova, predictors: 1, y: [13, 21, 29, 28, 39], fitted: [14.2, 20.1, 26.0, 31.9,
      37.8]}
  formulas:
    tss: The total sum of squares
    rss: The residual sum of squares
    r_squared: The coefficient of determination
    adjusted_r_squared: The adjusted $R^2$, where $df = n - p - 1$ and $df_T = n - 1$
- spec: {kind: anova, n: 18, predictors: 2, r_squared: 0.83}
  formulas:
    f: The $F$ statistic of the whole model
- spec: {kind: partial-f, n: 18, full_predictors: 5, reduced_predictors: 3, full_rss: 72, reduced_rss: 105}
  formulas:
    extra_ss: The extra sum of squares, of a reduced model against the full one
    f: The partial $F$ statistic for $q$ dropped predictors
- spec: {kind: partial-f, n: 22, full_predictors: 4, reduced_predictors: 2, full_r_squared: 0.78,
    reduced_r_squared: 0.68}
  formulas:
    f: The partial $F$ statistic, from the two values of $R^2$ and the full model's $df$
- spec: {kind: influence, x: [1, 2, 3, 5, 9], y: [9, 12, 10, 14, 30], row: 5}
  formulas:
    average_leverage: The average leverage, with $p$ predictors and an intercept
    standardized_residual: The standardized residual, at leverage $h$
    studentized_residual: The studentized residual, where $s_{(i)}$ comes from the fit without the observation
    cooks_distance: Cook's distance, from the standardized residual
- spec: {kind: residual-checks, n: 15, predictors: 4, estimate: 0.98, standard_error: 0.70}
  formulas:
    partial_correlation: A predictor's partial correlation with $y$, from its $t$ statistic in the full model
- spec: {kind: residual-checks, correlations: {yx: 0.25, yz: 0.30, xz: 0.40}}
  formulas:
    partial_correlation: The correlation of $y$ and $x$, given $z$
- spec: {kind: residual-checks, auxiliary_ss: 5.2, variables: 3, alpha: 0.01}
  formulas:
    statistic: The Breusch–Pagan statistic, from the regression of the squared residuals over $s^2$
- spec: {kind: collinearity, r_squared: 0.40, residual_se: 8, x_sd: 3, n: 26}
  formulas:
    vif: The variance inflation factor, where $R_j^2$ is from regressing $x_j$ on the other predictors
    uncorrelated_se: The standard error of $b_j$ with uncorrelated predictors, where $s_j$ is the standard deviation of $x_j$
    standard_error: The standard error of $b_j$, from its value $SE_0$ with uncorrelated predictors
- spec: {kind: information-criteria, n: 40, aic: [76.6], parameters: [8]}
  formulas:
    aic: The AIC of model $i$, from its log-likelihood and its $k_i$ parameters
    bic: The BIC of model $i$, from its log-likelihood
- spec: {kind: information-criteria, n: 38, rss: [352], predictors: [5], error_variance: 9}
  formulas:
    cp: $C_p$ of a least squares model with $d_i$ predictors, as James et al. write it
    bic: The BIC of a least squares model, as James et al. write it
- spec: {kind: subset-selection, method: best-subset, rss: {none: 750, age: 540, BMI: 539, smoker: 645,
      age + BMI: 474, age + smoker: 491, BMI + smoker: 512, age + BMI + smoker: 426}, criterion: cp,
    n: 22}
  formulas:
    fits: The models that best subset selection fits, with $p$ predictors
- spec: {kind: subset-selection, method: forward, predictors: 4}
  formulas:
    fits: The models that forward or backward selection fits
- spec: {kind: shrinkage, penalty: ridge, tuning: 5, candidates: [{intercept: 2.6, slopes: [4.2,
          2.4, -2.9], rss: 62}]}
  formulas:
    objective: The objective of candidate $i$, with penalty $P_i$
    penalty.1: The ridge penalty
- spec: {kind: shrinkage, penalty: lasso, tuning: 2, candidates: [{intercept: 3.5, slopes: [0.3,
          2.7, -3.4], rss: 83}]}
  formulas:
    penalty.1: The lasso penalty
- spec: {kind: shrinkage, penalty: ridge, budget: 7.6, least_squares: [2.7, 1.7, -4.0]}
  formulas:
    slope.1: A ridge estimate, from the least squares one, with orthonormal predictors
- spec: {kind: shrinkage, penalty: lasso, budget: 1.7, least_squares: [1.5, -0.7, 0.6]}
  formulas:
    slope.1: A lasso estimate, from a positive least squares one, with orthonormal predictors
- spec: {kind: glm-prediction, link: log, intercept: 1.05, coefficients: {grade: 0.06}, at: {grade: 6},
    family: gamma, dispersion: 0.55}
  formulas:
    mean: The mean under the log link, from the linear predictor $\eta$
- spec: {kind: glm-prediction, link: logit, intercept: -0.65, coefficients: {arrears: 0.17, tenure: -0.02},
    at: {arrears: 3, tenure: 5}}
  formulas:
    probability: The probability under the logit link
    odds: The odds under the logit link
- spec: {kind: glm-prediction, link: cloglog, intercept: -0.80, coefficients: {arrears: 0.27, tenure: -0.07},
    at: {arrears: 3, tenure: 7}}
  formulas:
    probability: The probability under the complementary log-log link
- spec: {kind: categorical-response, model: nominal, categories: [theft, glass, collision], intercepts: [
      -0.6, 0.8], slopes: {age: [0.21, -0.14]}, at: {age: 2}}
  formulas:
    odds: The odds of category $j$ against the baseline, in a nominal logit
- spec: {kind: exponential-family, family: poisson, unnamed: true, mean: 1.3}
  formulas:
    variance: The variance of a response, from the dispersion and the variance function
    variance_function: The Poisson variance function
- spec: {kind: exponential-family, family: binomial, unnamed: true, mean: 1.2, trials: 19}
  formulas:
    variance_function: The binomial variance function, for a count out of $m$
- spec: {kind: exponential-family, family: gamma, unnamed: true, mean: 1.3}
  formulas:
    variance_function: The gamma variance function
- spec: {kind: exponential-family, family: inverse-gaussian, mean: 1.6, dispersion: 0.10}
  formulas:
    variance_function: The inverse Gaussian variance function
- spec: {kind: exponential-family, family: tweedie, mean: 3, variance: 46, other_mean: 9, other_variance: 267}
  formulas:
    variance_function: The Tweedie variance function
- spec: {kind: glm-fit, family: poisson, observed: [5, 3, 3, 6, 6], fitted: [1.5, 6.0, 5.0, 3.5,
      7.0], parameters: 2}
  formulas:
    pearson_residual.1: A Poisson observation's Pearson residual
    unit_deviance.1: A Poisson observation's share of the deviance
    pearson: The Pearson statistic
    dispersion: The estimate of the dispersion, with $k$ coefficients
- spec: {kind: glm-fit, family: poisson, log_likelihood: -106.2, null_log_likelihood: -144.6, saturated_log_likelihood: -77.0}
  formulas:
    deviance: The deviance at a dispersion of 1, where $\ell_S$ is the saturated log-likelihood
    pseudo_r_squared: The pseudo-$R^2$, against the null model's $\ell_0$ and the saturated one's $\ell_S$
- spec: {kind: likelihood-ratio, log_likelihood: {reduced: -147.9, full: -144.1}, parameters: {
      reduced: 3, full: 6}, alpha: 0.05}
  formulas:
    statistic: The statistic, from the log-likelihoods of the full and the reduced model
- spec: {kind: likelihood-ratio, deviance: {reduced: 261.8, full: 254.0}, parameters: {reduced: 2,
      full: 6}, dispersion: 0.4, alpha: 0.05}
  formulas:
    statistic: The statistic, from the deviances and the dispersion
- spec: {kind: count-models, model: zero-inflated, rate: 0.7, structural_zero: 0.43}
  formulas:
    probability_of_zero: The chance of 0 in a zero-inflated Poisson, where $\pi$ is the chance of a sure zero
    mean: The mean of a zero-inflated Poisson
    variance: The variance of a zero-inflated Poisson
- spec: {kind: count-models, model: hurdle, rate: 0.9, probability_of_zero: 0.61}
  formulas:
    weight: The factor by which a hurdle model scales the Poisson probabilities above 0
    mean: The mean of a Poisson hurdle model
    variance: The variance of a Poisson hurdle model
