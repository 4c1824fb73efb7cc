topic: linear-models
subject: models for categorical responses
statements:
  - id: logistic-linear-part
    ideas: [logit-form]
    true: In logistic regression, the logarithm of the odds is a linear function of the predictors.
    false: In logistic regression, the probability of the event is a linear function of the predictors.
    reason: The model is linear on the logit scale, which makes the probability an S-shaped function of the linear predictor.
  - id: logistic-odds-ratio
    ideas: [logit-form]
    true: In a logistic regression on one predictor with slope b, a unit increase in the predictor multiplies the odds of the event by exp(b).
    false: In a logistic regression on one predictor with slope b, a unit increase in the predictor multiplies the probability of the event by exp(b).
    reason: The log odds rise by b, so the odds are multiplied by exp(b). The change in the probability depends on where it starts.
  - id: logistic-odds
    ideas: [odds]
    true: An event with probability 0.2 has odds of 0.25 in its favor.
    false: An event with probability 0.2 has odds of 4 in its favor.
    reason: The odds are the probability of the event over that of its complement, 0.2/0.8.
  - id: logistic-zero-predictor
    ideas: [logit-zero, logit-form]
    true: In logistic regression, a linear predictor of zero gives a fitted probability of one half.
    false: In logistic regression, a linear predictor of zero gives a fitted probability of zero.
    reason: Log odds of zero are odds of 1, so the event and its complement are equally likely.
  - id: logistic-linear-probability
    ideas: [probability-range, logit-form]
    true: A linear probability model can give fitted probabilities below zero or above one.
    false: A logistic regression model can give fitted probabilities below zero or above one.
    reason: A straight line is unbounded, while the logistic function stays between 0 and 1.
  - id: logistic-lpm-variance
    ideas: [binary-variance]
    advanced: yes
    true: The variance of a binary response is largest when its probability is one half.
    false: The variance of a binary response is smallest when its probability is one half.
    reason: The variance is p(1 − p), which peaks at one half. That it changes with p is one drawback of the linear probability model.
  - id: logistic-probit
    ideas: [probit]
    true: The probit model turns the linear predictor into a probability with the standard normal distribution function.
    false: The probit model turns the linear predictor into a probability with the standard normal density function.
    reason: A distribution function rises from 0 to 1, as a probability model needs. The probit link is its inverse.
  - id: logistic-cloglog
    ideas: [link-symmetry, probit]
    advanced: yes
    true: The logit and probit links are both symmetric about a probability of one half.
    false: The probit and complementary log-log links are both symmetric about a probability of one half.
    reason: The logistic and normal distributions are symmetric. The complementary log-log curve approaches 1 faster than it approaches 0.
  - id: logistic-logit-probit
    ideas: [logit-probit, probit]
    advanced: yes
    true: Logit and probit models fitted to the same data usually give nearly the same fitted probabilities.
    false: Logit and probit models fitted to the same data usually give nearly the same coefficient values.
    reason: The two curves have almost the same shape but different scales, so logit coefficients are about 1.6 to 1.8 times as large.
  - id: logistic-steepest
    ideas: [logit-slope, logit-form]
    advanced: yes
    true: In a logistic regression on one predictor, the fitted probability changes fastest where it is near one half.
    false: In a logistic regression on one predictor, the fitted probability changes fastest where it is near zero or one.
    reason: The derivative is the coefficient times p(1 − p), which is largest in size at p = 0.5.
  - id: logistic-separation
    ideas: [separation]
    advanced: yes
    true: If a predictor separates the two classes perfectly, the maximum likelihood slope in logistic regression has no finite value.
    false: If a predictor separates the two classes perfectly, the maximum likelihood slope in logistic regression is exactly one.
    reason: A steeper curve always fits such data better, so the likelihood keeps rising as the slope grows.
  - id: logistic-recode
    ideas: [recode]
    true: Swapping which class is coded as 1 in a logistic regression replaces each coefficient by its negative.
    false: Swapping which class is coded as 1 in a logistic regression replaces each coefficient by its reciprocal.
    reason: The odds are inverted, so the log odds change sign.
  - id: logistic-boundary
    ideas: [logit-boundary, logit-form]
    true: Classifying with a threshold on the probability from a logistic regression with linear terms only gives a linear decision boundary in the predictors.
    false: Classifying with a threshold on the probability from a logistic regression with linear terms only gives an S-shaped decision boundary in the predictors.
    reason: A fixed probability is a fixed value of the linear predictor, which defines a line or a plane.
  - id: logistic-case-control
    ideas: [case-control]
    advanced: yes
    true: If a logistic model holds and the events are oversampled at random, the estimate that needs correcting is the intercept.
    false: If a logistic model holds and the events are oversampled at random, the estimate that needs correcting is the slope.
    reason: Sampling by class multiplies the odds by the same factor everywhere, which adds a constant to the log odds.
  - id: logistic-latent
    ideas: [latent, probit]
    advanced: yes
    true: A threshold model whose latent variable has a normal error leads to probit regression.
    false: A threshold model whose latent variable has a logistic error leads to probit regression.
    reason: "The probability of passing the threshold is the error's distribution function: normal for probit and logistic for logit."
  - id: logistic-nominal-count
    ideas: [nominal-count, nominal-baseline]
    true: A generalized logit model for a nominal response with four categories has three sets of coefficients to estimate.
    false: A generalized logit model for a nominal response with four categories has four sets of coefficients to estimate.
    reason: One category is the baseline, and each of the others has an equation for its log odds against it.
  - id: logistic-nominal-baseline
    ideas: [nominal-baseline]
    advanced: yes
    true: Changing the baseline category of a generalized logit model leaves the fitted probabilities unchanged.
    false: Changing the baseline category of a generalized logit model leaves the estimated coefficients unchanged.
    reason: The coefficients describe log odds against the baseline and shift with it, but they express the same model.
  - id: logistic-ordinal
    ideas: [ordinal]
    true: The cumulative logit model is designed for a response whose categories are ordered.
    false: The cumulative logit model is designed for a response whose categories are unordered.
    reason: It models the probability of being at or below each category, which has meaning only if the categories have an order.
  - id: logistic-proportional-odds
    ideas: [proportional-odds, ordinal]
    advanced: yes
    true: In the proportional odds model, the cumulative logits share their slopes but have different intercepts.
    false: In the proportional odds model, the cumulative logits share their intercept but have different slopes.
    reason: Each cut point has its own intercept, and the common slopes give a predictor the same odds ratio at every cut point.
  - id: logistic-iia
    ideas: [iia]
    advanced: yes
    true: In a generalized logit model, the ratio of the probabilities of two categories is free of the linear predictors of the other categories.
    false: In a generalized logit model, the ratio of the probabilities of two categories depends on the linear predictors of the other categories.
    reason: The common denominator cancels in the ratio. This property is called independence of irrelevant alternatives.
  - id: logistic-pseudo
    ideas: [pseudo-r-squared]
    advanced: yes
    true: McFadden's pseudo-R² compares a logistic model's log-likelihood with that of the intercept-only model.
    false: McFadden's pseudo-R² compares a logistic model's residual sum of squares with its total sum of squares.
    reason: It is one minus the ratio of the two log-likelihoods, so it is zero when the predictors add nothing to an intercept.
  - id: logistic-null-fit
    ideas: [logit-null]
    true: A logistic regression with only an intercept always fits a probability equal to the sample proportion of events.
    false: A logistic regression with only an intercept always fits a probability equal to one half.
    reason: The maximum likelihood estimate of a common probability is the observed proportion, and the intercept is its logit.
