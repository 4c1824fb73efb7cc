topic: linear-models
subject: models for counts
statements:
  - id: counts-equidispersion
    ideas: [poisson-variance]
    true: In Poisson regression, the conditional variance of the response equals its conditional mean.
    false: In Poisson regression, the conditional standard deviation of the response equals its conditional mean.
    reason: A Poisson distribution has one parameter, which is both its mean and its variance.
  - id: counts-overdispersion
    ideas: [poisson-variance, overdispersion]
    true: Count data are overdispersed relative to the Poisson model when their conditional variance is above their conditional mean.
    false: Count data are overdispersed relative to the Poisson model when their conditional variance is below their conditional mean.
    reason: The Poisson model makes the two equal. Extra variance is overdispersion, and a shortfall is underdispersion.
  - id: counts-ignored
    ideas: [overdispersion-effect, overdispersion]
    advanced: yes
    true: Ignoring overdispersion in a Poisson regression makes the reported standard errors too small.
    false: Ignoring overdispersion in a Poisson regression makes the reported standard errors too large.
    reason: The model assumes less variance than the data have, so it overstates the precision of the estimates.
  - id: counts-offset
    ideas: [offset]
    true: In a Poisson regression with a log link, a mean proportional to exposure is obtained by using the logarithm of exposure as an offset.
    false: In a Poisson regression with a log link, a mean proportional to exposure is obtained by using the exposure itself as an offset.
    reason: The offset is added on the log scale, so adding the logarithm of exposure multiplies the mean by the exposure.
  - id: counts-offset-coefficient
    ideas: [offset-coefficient, offset]
    true: The coefficient of an offset in a Poisson regression is fixed at one.
    false: The coefficient of an offset in a Poisson regression is estimated from the data.
    reason: An offset is a known part of the linear predictor, so it uses no degree of freedom.
  - id: counts-rate-ratio
    ideas: [log-link]
    true: In a Poisson regression with a log link, a dummy variable with coefficient 0.1 multiplies the expected count by about 1.105.
    false: In a Poisson regression with a log link, a dummy variable with coefficient 0.1 adds a fixed 0.1 to the expected count.
    reason: The mean is multiplied by exp(0.1), which is about 1.105.
  - id: counts-negative-binomial
    ideas: [negative-binomial]
    true: The variance of a negative binomial distribution is always greater than its mean.
    false: The variance of a negative binomial distribution is always less than its mean.
    reason: Its variance is the mean plus a positive multiple of the squared mean, so it suits overdispersed counts.
  - id: counts-gamma-mixture
    ideas: [negative-binomial, mixture]
    advanced: yes
    true: A Poisson count whose mean is itself drawn from a gamma distribution has a negative binomial distribution.
    false: A Poisson count whose mean is itself drawn from a lognormal distribution has a negative binomial distribution.
    reason: Averaging Poisson probabilities over a gamma density gives the negative binomial form. A lognormal mixture has no such closed form.
  - id: counts-limit
    ideas: [negative-binomial-limit, negative-binomial]
    advanced: yes
    true: The Poisson distribution is a limiting case of the negative binomial distribution as its extra variance vanishes.
    false: The Poisson distribution is a limiting case of the geometric distribution as its mean grows large.
    reason: With the mean held fixed, a negative binomial tends to the Poisson as its variance falls to that mean. A geometric distribution grows more overdispersed as its mean rises.
  - id: counts-zero-sources
    ideas: [zero-sources]
    true: In a zero-inflated Poisson model, a zero can come from either of the model's two parts.
    false: In a hurdle Poisson model, a zero can come from either of the model's two parts.
    reason: A zero-inflated model mixes certain zeros with a Poisson count that can also be zero. In a hurdle model, all zeros come from the first part.
  - id: counts-hurdle-positive
    ideas: [zero-sources]
    true: In a hurdle model, the counts that clear the hurdle follow a distribution that is truncated below, to exclude zero.
    false: In a hurdle model, the counts that clear the hurdle follow a distribution that is truncated above, to exclude large counts.
    reason: The first part decides between zero and a positive count, so the second part gives only positive values.
  - id: counts-hurdle-dispersion
    ideas: [zero-dispersion, zero-sources]
    advanced: yes
    true: A hurdle Poisson model can have a variance below its mean.
    false: A zero-inflated Poisson model can have a variance below its mean.
    reason: A hurdle model can have fewer zeros than a Poisson distribution, which gives underdispersion. Mixing in extra zeros can only raise the variance relative to the mean.
  - id: counts-inflated-mean
    ideas: [zero-mean, zero-sources]
    advanced: yes
    true: The mean of a zero-inflated Poisson distribution is below the mean of its Poisson component.
    false: The mean of a zero-inflated Poisson distribution is above the mean of its Poisson component.
    reason: The mean is the Poisson mean times the probability of not being a certain zero.
  - id: counts-latent-class
    ideas: [mixture]
    advanced: yes
    true: A mixture of two Poisson distributions with different means is always overdispersed.
    false: A mixture of two Poisson distributions with different means is always underdispersed.
    reason: Its variance is the overall mean plus the variance between the two class means.
  - id: counts-dispersion-estimate
    ideas: [overdispersion-estimate, overdispersion]
    advanced: yes
    true: In a Poisson regression, a Pearson statistic far above its degrees of freedom points to overdispersion.
    false: In a Poisson regression, a Pearson statistic far below its degrees of freedom points to overdispersion.
    reason: The ratio of the two estimates the dispersion parameter, which is 1 under the Poisson model.
  - id: counts-quasi
    ideas: [dispersion, overdispersion-effect]
    advanced: yes
    true: A quasi-Poisson regression has the same coefficient estimates as the Poisson regression with the same predictors, whatever the dispersion.
    false: A quasi-Poisson regression has the same standard errors as the Poisson regression with the same predictors, whatever the dispersion.
    reason: The estimating equations are the same. The standard errors are multiplied by the square root of the estimated dispersion.
  - id: counts-zeros-allowed
    ideas: [count-zeros]
    true: A Poisson regression with a log link can be fitted to data that include counts of zero.
    false: A Poisson regression with a log link requires dropping or adjusting any counts of zero.
    reason: The logarithm is taken of the mean, which is positive, and never of the observed counts.
