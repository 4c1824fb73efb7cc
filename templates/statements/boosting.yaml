topic: trees
subject: boosting
statements:
  - id: boosting-sequential
    ideas: [ensemble-order, boost-residuals]
    true: In boosting, each tree is grown using information from the trees grown before it.
    false: In bagging, each tree is grown using information from the trees grown before it.
    reason: Boosting fits each tree to what the current model still gets wrong. Bagged trees are grown separately.
  - id: boosting-residuals
    ideas: [boost-residuals]
    true: In boosting for regression, each new tree is fitted to the current residuals.
    false: In boosting for regression, each new tree is fitted to the original responses.
    reason: The new tree works on what the model so far has failed to explain.
  - id: boosting-bootstrap
    ideas: [boost-bootstrap]
    true: The basic boosting algorithm for regression trees fits each tree to all of the training observations.
    false: The basic boosting algorithm for regression trees fits each tree to a bootstrap sample of the observations.
    reason: Boosting changes the target from one tree to the next, rather than resampling the rows.
  - id: boosting-shrinkage
    ideas: [boost-rate, boost-parameters]
    true: In boosting, a smaller shrinkage parameter usually calls for more trees.
    false: In boosting, a smaller shrinkage parameter usually calls for fewer trees.
    reason: Each tree then makes a smaller correction, so more are needed to reach the same fit.
  - id: boosting-rate-meaning
    ideas: [boost-rate, boost-sum, boost-parameters]
    true: In boosting, the shrinkage parameter scales each tree's contribution to the prediction.
    false: In boosting, the shrinkage parameter scales the number of predictors tried at each split.
    reason: Every new tree is multiplied by it before being added, so it sets the rate of learning.
  - id: boosting-typical-rate
    ideas: [boost-rate, boost-parameters]
    true: Typical values of the shrinkage parameter in boosting are small, such as 0.01.
    false: Typical values of the shrinkage parameter in boosting are large, such as 10.
    reason: Boosting works best when it learns slowly, taking a small fraction of each tree's correction.
  - id: boosting-small-trees
    ideas: [boost-depth, bag-depth]
    true: The individual trees in boosting are typically smaller than those in a random forest.
    false: The individual trees in boosting are typically larger than those in a random forest.
    reason: Each boosted tree need only make a small improvement, so a few splits are enough. Forest trees are grown deep.
  - id: boosting-stumps
    ideas: [boost-additive]
    advanced: yes
    true: Boosting regression stumps always gives a model that is additive in the predictors.
    false: Boosting regression trees with two splits each always gives a model that is additive in the predictors.
    reason: A stump involves a single predictor. A tree with two splits can involve two, which is an interaction.
  - id: boosting-depth
    ideas: [boost-additive, boost-parameters]
    advanced: yes
    true: In boosting, the number of splits in each tree limits the order of the interactions that the model can capture.
    false: In boosting, the shrinkage parameter limits the order of the interactions that the model can capture.
    reason: A tree with d splits involves at most d predictors, and adding trees together creates no new interactions.
  - id: boosting-choose-trees
    ideas: [ensemble-size, boost-tuning]
    true: The number of trees in boosting is normally chosen by cross-validation.
    false: The number of trees in boosting is normally chosen by minimizing the training error.
    reason: Training error keeps falling as trees are added, while test error can turn upward.
  - id: boosting-sum
    ideas: [boost-sum, bag-combine]
    true: A boosted regression model predicts with the sum of its shrunken trees.
    false: A boosted regression model predicts with the average of its shrunken trees.
    reason: Each tree estimates a piece of what was left over, so the pieces are added.
  - id: boosting-training-error
    ideas: [boost-training, ensemble-size, boost-parameters]
    advanced: yes
    true: In least squares boosting with a shrinkage parameter between 0 and 1, adding a tree can never increase the training error.
    false: In least squares boosting with a shrinkage parameter between 0 and 1, adding a tree can never increase the test error.
    reason: Each step moves the fitted values part of the way toward the leaf means of the residuals. Test error can rise through overfitting.
  - id: boosting-first-tree
    ideas: [boost-start, boost-residuals]
    advanced: yes
    true: When boosting for regression starts from a prediction of zero, the first tree is fitted to the responses themselves.
    false: When boosting for regression starts from a prediction of zero, the first tree is fitted to the deviations from a linear fit.
    reason: With a prediction of zero, each residual equals its response.
  - id: boosting-update
    ideas: [boost-update, boost-rate, boost-parameters, boost-sum, boost-residuals]
    advanced: yes
    true: With a shrinkage parameter of 0.1, a boosted tree that predicts 20 for an observation lowers its residual by 2.
    false: With a shrinkage parameter of 0.1, a boosted tree that predicts 20 for an observation lowers its residual by 18.
    reason: The model's prediction rises by 0.1 times 20, and the residual falls by the same amount.
  - id: boosting-bias
    ideas: [boost-bias, boost-sum, boost-depth]
    advanced: yes
    true: Adding more small trees to a boosted model mainly reduces its bias.
    false: Adding more small trees to a boosted model mainly reduces its variance.
    reason: Each small tree underfits, and the sequence gradually builds up the structure that is still missing.
  - id: boosting-parameters
    ideas: [boost-parameters, boost-bootstrap]
    true: The main tuning parameters of basic boosting are the number of trees, the size of each tree and the shrinkage parameter.
    false: The main tuning parameters of basic boosting are the number of trees, the size of each tree and the number of bootstrap samples.
    reason: Basic boosting draws no bootstrap samples. Its third setting is the rate at which it learns.
  - id: boosting-oob
    ideas: [boost-bootstrap, oob-meaning]
    advanced: yes
    true: An out-of-bag error estimate is available for a random forest but not for basic boosting.
    false: An out-of-bag error estimate is available for basic boosting but not for a random forest.
    reason: It needs observations left out of each tree, which come from bootstrap sampling. Basic boosting uses all of them every time.
  - id: boosting-one-tree
    ideas: [boost-one, boost-start, boost-parameters]
    advanced: yes
    true: Boosting from zero with one tree and a shrinkage parameter of 1 gives the same predictions as a single regression tree of that size.
    false: Boosting from zero with one tree and a shrinkage parameter of 0 gives the same predictions as a single regression tree of that size.
    reason: The first tree is fitted to the responses, and a parameter of 1 adds it in full. With a parameter of zero, nothing would be added.
  - id: boosting-range
    ideas: [boost-range, forest-range, boost-sum, tree-range]
    advanced: yes
    true: A boosted regression tree model can predict a value outside the range of the training responses.
    false: A bagged regression tree model can predict a value outside the range of the training responses.
    reason: Boosting adds corrections from different trees, which can combine into a new extreme. Bagging only averages leaf means.
  - id: boosting-deterministic
    ideas: [boost-bootstrap, forest-seed]
    advanced: yes
    true: Apart from tied splits, basic boosting of regression trees gives the same model every time it is run on the same data.
    false: Apart from tied splits, bagging of regression trees gives the same model every time it is run on the same data.
    reason: Basic boosting makes no random draws, while bagging depends on its bootstrap samples.
  - id: boosting-hard-cases
    ideas: [boost-residuals, boost-focus]
    advanced: yes
    true: Each new tree in least squares boosting is influenced most by the observations that the current model fits worst.
    false: Each new tree in least squares boosting is influenced most by the observations that the current model fits best.
    reason: The worst-fitted observations have the largest residuals, which dominate the sum of squares that the tree reduces.
