topic: linear-models
subject: generalized linear models
statements:
  - id: glm-link
    ideas: [link-meaning]
    true: In a generalized linear model, the link function is applied to the mean of the response.
    false: In a generalized linear model, the link function is applied to the observed values of the response.
    reason: The model sets a function of the mean equal to the linear predictor. The observations themselves are not transformed.
  - id: glm-normal-case
    ideas: [normal-case, link-meaning]
    true: Ordinary linear regression is a generalized linear model with a normal response and the identity link.
    false: Ordinary linear regression is a generalized linear model with a normal response and the log link.
    reason: Its mean equals the linear predictor itself, with no transformation.
  - id: glm-poisson-link
    ideas: [canonical]
    true: The canonical link for the Poisson distribution is the log link.
    false: The canonical link for the Poisson distribution is the identity link.
    reason: The natural parameter of the Poisson distribution is the logarithm of its mean.
  - id: glm-gamma-link
    ideas: [canonical]
    advanced: yes
    true: The canonical link for the gamma distribution is the reciprocal of the mean, up to sign.
    false: The canonical link for the gamma distribution is the logarithm of the mean, up to sign.
    reason: The natural parameter is minus one over the mean. The log link is popular for gamma responses but is not canonical.
  - id: glm-bernoulli-link
    ideas: [canonical]
    true: The canonical link for the Bernoulli distribution is the logit link.
    false: The canonical link for the Bernoulli distribution is the probit link.
    reason: The natural parameter of the Bernoulli distribution is the logarithm of the odds.
  - id: glm-free-link
    ideas: [canonical-choice, canonical]
    advanced: yes
    true: A generalized linear model may use a link other than the canonical link of its distribution.
    false: A generalized linear model must use the canonical link of its distribution.
    reason: The canonical link simplifies the estimating equations, but the link and the distribution are separate choices.
  - id: glm-gamma-variance
    ideas: [variance-function]
    true: In a gamma generalized linear model, the variance of the response is proportional to the square of its mean.
    false: In a gamma generalized linear model, the variance of the response is proportional to the cube of its mean.
    reason: The gamma variance function is μ², which means a constant coefficient of variation. The cube belongs to the inverse Gaussian distribution.
  - id: glm-inverse-gaussian
    ideas: [variance-function]
    advanced: yes
    true: The variance function of the inverse Gaussian distribution is the cube of the mean.
    false: The variance function of the Poisson distribution is the cube of the mean.
    reason: The variance function is μ for the Poisson, μ² for the gamma and μ³ for the inverse Gaussian distribution.
  - id: glm-constant-variance
    ideas: [variance-function, glm-variance]
    true: A generalized linear model allows the variance of the response to change with its mean.
    false: A generalized linear model requires the variance of the response to be unrelated to its mean.
    reason: The variance is a dispersion parameter times a function of the mean, and that function is constant only for the normal distribution.
  - id: glm-cumulant
    ideas: [cumulant]
    advanced: yes
    true: In the linear exponential family with natural parameter θ and cumulant function b(θ), the mean is the first derivative of b.
    false: In the linear exponential family with natural parameter θ and cumulant function b(θ), the mean is the second derivative of b.
    reason: The first derivative gives the mean. The second, times the dispersion parameter, gives the variance.
  - id: glm-family
    ideas: [family]
    advanced: yes
    true: The gamma distribution with a known shape belongs to the linear exponential family.
    false: The uniform distribution with an unknown upper limit belongs to the linear exponential family.
    reason: The gamma density has the required exponential form. A family whose support depends on its parameter cannot have that form.
  - id: glm-tweedie
    ideas: [tweedie]
    advanced: yes
    true: A Tweedie distribution with a variance power of 1.5 has a point mass at zero and a continuous positive part.
    false: A Tweedie distribution with a variance power of 1.5 has all of its probability on the nonnegative integers.
    reason: It is a Poisson sum of gamma amounts, which is zero when there are no claims and continuous otherwise.
  - id: glm-estimation
    ideas: [glm-estimation]
    true: The coefficients of a generalized linear model are usually estimated by maximum likelihood.
    false: The coefficients of a generalized linear model are usually estimated by ordinary least squares on the transformed responses.
    reason: The assumed distribution gives a likelihood, which is maximized numerically by iteratively reweighted least squares.
  - id: glm-log-link
    ideas: [log-link, link-meaning]
    true: With a log link, the predictors have multiplicative effects on the mean response.
    false: With a log link, the predictors have additive effects on the mean response.
    reason: The mean is the exponential of a sum, which is a product with one factor for each predictor.
  - id: glm-positive
    ideas: [link-range, link-meaning]
    true: The log link guarantees a positive fitted mean for any values of the predictors.
    false: The identity link guarantees a positive fitted mean for any values of the predictors.
    reason: The exponential of any linear predictor is positive, while the linear predictor itself can be negative.
  - id: glm-saturated
    ideas: [deviance-meaning]
    true: The deviance of a saturated generalized linear model is always zero.
    false: The log-likelihood of a saturated generalized linear model is always zero.
    reason: Deviance measures the shortfall in log-likelihood from the saturated model, so that model has none. Its log-likelihood is in general not zero.
  - id: glm-deviance-direction
    ideas: [deviance-meaning, deviance-nested]
    true: For the same data and response distribution, a smaller deviance means a closer fit to the training data.
    false: For the same data and response distribution, a larger deviance means a closer fit to the training data.
    reason: The deviance is proportional to the gap in log-likelihood between the model and one that fits every observation exactly.
  - id: glm-deviance-nested
    ideas: [deviance-nested]
    true: Adding a predictor to a generalized linear model cannot increase its deviance on the training data.
    false: Adding a predictor to a generalized linear model can increase its deviance on the training data.
    reason: The smaller model is a special case of the larger, so the maximized likelihood cannot fall and the deviance cannot rise.
  - id: glm-normal-deviance
    ideas: [normal-deviance, deviance-meaning]
    advanced: yes
    true: For a normal response, the unscaled deviance equals the residual sum of squares.
    false: For a normal response, the unscaled deviance equals the regression sum of squares.
    reason: Each observation contributes the squared difference between its response and its fitted mean.
  - id: glm-deviance-residuals
    ideas: [glm-residuals]
    advanced: yes
    true: The squares of the deviance residuals of a generalized linear model always add up to its deviance.
    false: The squares of the Pearson residuals of a generalized linear model always add up to its deviance.
    reason: A deviance residual is the signed root of one observation's share of the deviance. Squared Pearson residuals add up to the Pearson statistic.
  - id: glm-pearson
    ideas: [glm-residuals]
    advanced: yes
    true: A Pearson residual divides the difference between the response and its fitted mean by the square root of the variance function.
    false: A Pearson residual divides the difference between the response and its fitted mean by the square of the variance function.
    reason: Dividing by a standard deviation puts observations with different means on a common scale.
  - id: glm-lrt
    ideas: [lrt-statistic, glm-estimation]
    true: The likelihood ratio statistic for two nested models is twice the difference between their maximized log-likelihoods.
    false: The likelihood ratio statistic for two nested models is half the difference between their maximized log-likelihoods.
    reason: Doubling the difference gives a statistic that is approximately chi-square when the smaller model is correct.
  - id: glm-lrt-df
    ideas: [lrt-df]
    true: The degrees of freedom of a likelihood ratio test equal the number of parameters that the null hypothesis fixes.
    false: The degrees of freedom of a likelihood ratio test equal the number of parameters in the larger of the two models.
    reason: Each restriction contributes one degree of freedom, so the count is the difference in size between the models.
  - id: glm-balance
    ideas: [balance, canonical-choice]
    advanced: yes
    true: A generalized linear model with an intercept and the canonical link always has fitted means that add up to the total of the responses.
    false: A generalized linear model with an intercept and any link always has fitted means that add up to the total of the responses.
    reason: With the canonical link, the likelihood equation for the intercept says exactly this. Other links weight the residuals unequally.
  - id: glm-dispersion
    ideas: [dispersion]
    advanced: yes
    true: In a generalized linear model, doubling the assumed dispersion parameter changes the standard errors but not the coefficient estimates.
    false: In a generalized linear model, doubling the assumed dispersion parameter changes the coefficient estimates but not the standard errors.
    reason: The dispersion cancels from the likelihood equations, but it multiplies the covariance matrix of the estimates.
  - id: glm-log-versus-link
    ideas: [link-meaning]
    advanced: yes
    true: A normal model with a log link and a linear regression of ln y in general give different coefficient estimates.
    false: A normal model with a log link and a linear regression of ln y always give the same coefficient estimates.
    reason: One models the logarithm of the mean and the other the mean of the logarithm, and they weight the observations differently.
  - id: glm-information
    ideas: [information, glm-estimation]
    advanced: yes
    true: In large samples, the covariance matrix of maximum likelihood estimates is approximately the inverse of the information matrix.
    false: In large samples, the covariance matrix of maximum likelihood estimates is approximately the square root of the information matrix.
    reason: Information is the curvature of the log-likelihood, and a sharper peak means less uncertainty.
  - id: glm-wald
    ideas: [wald, glm-estimation]
    advanced: yes
    true: The Wald test of a coefficient can be carried out from the fit of the larger model alone.
    false: The likelihood ratio test of a coefficient can be carried out from the fit of the larger model alone.
    reason: The Wald test needs only the estimate and its standard error. The likelihood ratio test also needs the smaller model's likelihood.
