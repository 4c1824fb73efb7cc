topic: linear-models
subject: model selection
statements:
  - id: selection-subset-count
    ideas: [subset-count]
    true: With 10 candidate predictors, best subset selection considers 1,024 models.
    false: With 10 candidate predictors, best subset selection considers 100 models.
    reason: Each predictor is either in or out, which gives 2 to the power 10 models, counting the one with no predictors.
  - id: selection-forward-count
    ideas: [subset-count]
    advanced: yes
    true: With 10 candidate predictors, a full run of forward stepwise selection fits 56 models, counting the null model.
    false: With 10 candidate predictors, a full run of forward stepwise selection fits 11 models, counting the null model.
    reason: It tries 10 models at the first step, 9 at the second and so on, which makes 55, plus the null model.
  - id: selection-forward-nested
    ideas: [stepwise-nested, stepwise-optimal]
    true: In forward stepwise selection, the chosen model of each size must contain the chosen model of the size before.
    false: In best subset selection, the chosen model of each size must contain the chosen model of the size before.
    reason: Forward selection only ever adds a predictor. Best subset selection starts afresh at each size and can drop earlier choices.
  - id: selection-forward-misses
    ideas: [stepwise-optimal]
    true: Forward stepwise selection can miss the three-predictor model with the lowest residual sum of squares.
    false: Forward stepwise selection is certain to find the three-predictor model with the lowest residual sum of squares.
    reason: It must keep its first two choices, and the best three predictors need not include them.
  - id: selection-subset-rss
    ideas: [stepwise-optimal]
    true: For a given number of predictors, the training residual sum of squares from best subset selection is never higher than that from stepwise selection.
    false: For a given number of predictors, the training residual sum of squares from best subset selection is never lower than that from stepwise selection.
    reason: Best subset selection searches every model of that size, including the one that the stepwise path reaches.
  - id: selection-first-step
    ideas: [stepwise-agree, stepwise-optimal, stepwise-start]
    advanced: yes
    true: Best subset selection and forward stepwise selection always choose the same one-predictor model.
    false: Best subset selection and backward stepwise selection always choose the same one-predictor model.
    reason: The first forward step tries every single predictor, as best subset selection does. Backward selection may have dropped the best one already.
  - id: selection-last-step
    ideas: [stepwise-agree, stepwise-optimal, stepwise-start]
    advanced: yes
    true: With p predictors, best subset selection and backward stepwise selection always choose the same model with p − 1 predictors.
    false: With p predictors, best subset selection and forward stepwise selection always choose the same model with p − 1 predictors.
    reason: The first backward step tries every model that omits one predictor. Forward selection is bound by its earlier choices.
  - id: selection-wide-data
    ideas: [stepwise-wide]
    true: Forward stepwise selection by least squares can be used when there are more predictors than observations.
    false: Backward stepwise selection by least squares can be used when there are more predictors than observations.
    reason: Forward selection starts small and can stop early. Backward selection must begin with the full model, which has no unique fit.
  - id: selection-backward-start
    ideas: [stepwise-wide, stepwise-start]
    true: Backward stepwise selection begins with the model that contains all of the candidate predictors.
    false: Backward stepwise selection begins with the model that contains none of the candidate predictors.
    reason: It starts from the full model and removes the least useful predictor at each step.
  - id: selection-backward-drop
    ideas: [stepwise-drop, stepwise-start]
    advanced: yes
    true: At each step, backward selection among numeric predictors removes the one whose t statistic is smallest in absolute value.
    false: At each step, backward selection among numeric predictors removes the one whose coefficient is smallest in absolute value.
    reason: Removing the predictor with the smallest absolute t statistic raises the residual sum of squares least. The size of a coefficient depends on its predictor's units.
  - id: selection-rss-sizes
    ideas: [training-fit]
    true: Choosing among nested linear models by the lowest training residual sum of squares favors the largest model.
    false: Choosing among nested linear models by the lowest training residual sum of squares favors the smallest model.
    reason: The residual sum of squares never rises as predictors are added, so it cannot be used to compare models of different sizes.
  - id: selection-bic-penalty
    ideas: [aic-bic, aic-penalty]
    true: With 100 observations, BIC charges more for each extra parameter than AIC does.
    false: With 100 observations, BIC charges less for each extra parameter than AIC does.
    reason: BIC charges ln n and AIC charges 2 for each parameter, and ln 100 is about 4.6.
  - id: selection-bic-smaller
    ideas: [aic-bic]
    advanced: yes
    true: Among the same candidate models fitted to 200 observations, the one chosen by BIC never has more parameters than the one chosen by AIC.
    false: Among the same candidate models fitted to 200 observations, the one chosen by BIC never has fewer parameters than the one chosen by AIC.
    reason: Both use the same likelihood, and BIC's heavier penalty can only move the choice toward fewer parameters.
  - id: selection-aic-direction
    ideas: [criterion-direction, aic-penalty]
    true: With AIC defined as −2 times the log-likelihood plus twice the number of parameters, the model with the smallest value is preferred.
    false: With AIC defined as −2 times the log-likelihood plus twice the number of parameters, the model with the largest value is preferred.
    reason: A better fit lowers the first term and extra parameters raise the second, so low values are good.
  - id: selection-adjusted-direction
    ideas: [criterion-direction]
    true: In comparing linear models, a larger value is better for adjusted R² and a smaller value is better for Mallows' Cp.
    false: In comparing linear models, a larger value is better for Mallows' Cp and a smaller value is better for adjusted R².
    reason: Cp estimates prediction error, which should be low. Adjusted R² measures explained variation, which should be high.
  - id: selection-same-size
    ideas: [same-size, aic-bic]
    advanced: yes
    true: Among least squares models of the same data with the same number of predictors, AIC and BIC must agree on which is best.
    false: Among least squares models of the same data with the same number of predictors, AIC and BIC can disagree on which is best.
    reason: The penalties are then the same for every model, so both criteria rank by the residual sum of squares.
  - id: selection-cp-variance
    ideas: [cp]
    advanced: yes
    true: In Mallows' Cp, the error variance is usually estimated from the model with all of the candidate predictors.
    false: In Mallows' Cp, the error variance is usually estimated from the model with none of the candidate predictors.
    reason: The largest model is the least likely to be biased by an omitted predictor, and its one estimate is used for every candidate.
  - id: selection-cp-purpose
    ideas: [cp-purpose, training-fit, cp, criterion-direction]
    advanced: yes
    true: Mallows' Cp adds a penalty to the training error because training error tends to understate test error.
    false: Mallows' Cp adds a penalty to the training error because training error tends to overstate test error.
    reason: The coefficients are tuned to the training data, noise included, and the optimism grows with the number of predictors.
  - id: selection-aic-nested
    ideas: [aic-nested]
    true: Two models of the same data must be nested if they are to be compared by the usual likelihood ratio test.
    false: Two models of the same data must be nested if they are to be compared by their values of AIC.
    reason: AIC scores each model on its own. It is the likelihood ratio test and the partial F test that need nesting.
  - id: selection-after-selection
    ideas: [snooping]
    advanced: yes
    true: After stepwise selection, the usual p-values of the retained predictors tend to be too small.
    false: After stepwise selection, the usual p-values of the retained predictors tend to be too large.
    reason: The predictors were kept because they looked strong in this sample, and the usual tests make no allowance for that search.
  - id: selection-cv-variance
    ideas: [cv-assumptions, cp]
    true: Cross-validation estimates test error without needing an estimate of the error variance.
    false: Mallows' Cp estimates test error without needing an estimate of the error variance.
    reason: Cross-validation measures errors on held-out data directly. The penalty in Cp is a multiple of the estimated error variance.
  - id: selection-press
    ideas: [press]
    advanced: yes
    true: The PRESS statistic of a least squares model is never below its residual sum of squares.
    false: The PRESS statistic of a least squares model is never above its residual sum of squares.
    reason: PRESS sums the squared leave-one-out errors, and each is the ordinary residual divided by 1 − h, a number no greater than 1.
  - id: selection-bic-consistent
    ideas: [aic-bic]
    advanced: yes
    true: If the true model is among a fixed set of nested candidates, the probability that BIC selects it always tends to one as the sample grows.
    false: If the true model is among a fixed set of nested candidates, the probability that AIC selects it always tends to one as the sample grows.
    reason: BIC's penalty grows with the sample and eventually excludes useless terms. AIC's fixed penalty leaves a lasting chance of overfitting.
  - id: selection-search-overfit
    ideas: [search-overfit, subset-count]
    advanced: yes
    true: Searching a larger set of models raises the chance of finding one that fits the training data well by luck alone.
    false: Searching a larger set of models lowers the chance of finding one that fits the training data well by luck alone.
    reason: Each extra candidate is another opportunity to match the noise, which is a drawback of best subset selection with many predictors.
