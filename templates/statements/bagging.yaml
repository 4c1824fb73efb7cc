topic: trees
subject: bagging and random forests
statements:
  - id: bagging-purpose
    ideas: [bag-variance]
    true: Bagging improves on a single deep tree mainly by reducing its variance.
    false: Bagging improves on a single deep tree mainly by reducing its bias.
    reason: An average of many trees has about the same expected value as one of them, but it varies less.
  - id: bagging-samples
    ideas: [bag-samples]
    true: In bagging, each tree is grown on a bootstrap sample of the training data.
    false: In bagging, each tree is grown on its own separate fold of the training data.
    reason: Each sample is drawn with replacement from all of the training data, so the samples overlap heavily.
  - id: bagging-deep
    ideas: [bag-depth]
    true: The trees in bagging are usually grown deep and left unpruned.
    false: The trees in bagging are usually pruned back to a few splits each.
    reason: Deep trees have low bias, and averaging takes care of their high variance.
  - id: bagging-average
    ideas: [bag-combine]
    true: A bagged regression model predicts the average of the predictions of its trees.
    false: A bagged regression model predicts the sum of the predictions of its trees.
    reason: Every tree estimates the whole response, so they are averaged. It is boosting that adds its trees.
  - id: bagging-vote
    ideas: [bag-vote]
    true: A bagged classifier that uses a majority vote predicts the class chosen by the most trees.
    false: A bagged classifier that uses a majority vote predicts the class chosen by the most accurate tree.
    reason: Each tree casts one vote, and all of the votes count equally.
  - id: bagging-vote-versus-mean
    ideas: [bag-vote]
    advanced: yes
    true: In a bagged classifier, the majority vote and the average of the trees' probabilities can lead to different classes.
    false: In a bagged classifier, the majority vote and the average of the trees' probabilities always lead to the same class.
    reason: Probabilities of 0.6, 0.6 and 0.1 give a vote of two to one for the class, but an average below one half.
  - id: bagging-many-trees
    ideas: [ensemble-size]
    true: Using a very large number of trees can cause overfitting in boosting but not in bagging.
    false: Using a very large number of trees can cause overfitting in bagging but not in boosting.
    reason: More bagged trees only make an average settle down. More boosted trees keep fitting the training residuals.
  - id: bagging-parallel
    ideas: [ensemble-order]
    true: The trees in a random forest can be grown independently of one another.
    false: The trees in a boosted model can be grown independently of one another.
    reason: Each forest tree needs only its own bootstrap sample. Each boosted tree needs the residuals left by those before it.
  - id: bagging-oob-share
    ideas: [oob-share, bag-samples]
    true: On average, about one third of the training observations are out of bag for any one bagged tree.
    false: On average, about two thirds of the training observations are out of bag for any one bagged tree.
    reason: A bootstrap sample misses a given observation with a probability near 1/e, which is about 0.37.
  - id: bagging-oob-trees
    ideas: [oob-meaning, bag-samples]
    true: The out-of-bag prediction for an observation uses only the trees whose bootstrap samples left it out.
    false: The out-of-bag prediction for an observation uses only the trees whose bootstrap samples included it.
    reason: Only the trees that never saw the observation can treat it as test data.
  - id: bagging-oob-purpose
    ideas: [oob-meaning, oob-purpose]
    true: The out-of-bag error of a bagged model is an estimate of its test error.
    false: The out-of-bag error of a bagged model is an estimate of its training error.
    reason: Each observation is predicted by trees that were not fitted to it, so no separate validation set is needed.
  - id: bagging-oob-loocv
    ideas: [oob-purpose, oob-meaning]
    advanced: yes
    true: With very many trees, the out-of-bag error is close to the leave-one-out cross-validation error.
    false: With very many trees, the out-of-bag error is close to the error of the ensemble on its training data.
    reason: Each observation is predicted by a large ensemble built from all of the other observations.
  - id: bagging-oob-count
    ideas: [oob-share, bag-samples]
    advanced: yes
    true: With 300 bagged trees and a large sample, each observation is out of bag for about 110 of the trees.
    false: With 300 bagged trees and a large sample, each observation is out of bag for about 190 of the trees.
    reason: The chance of being left out of one bootstrap sample is about 0.368, and 300 times that is about 110.
  - id: bagging-subset
    ideas: [forest-subset, forest-seed]
    true: A random forest draws a fresh random subset of the predictors for each split.
    false: A random forest draws a fresh random subset of the predictors for each tree, and uses it for all of that tree's splits.
    reason: The candidates are redrawn at every split, so one tree can end up using all of the predictors.
  - id: bagging-all-predictors
    ideas: [forest-bagging, forest-subset]
    true: A random forest that considers all of the predictors at each split is the same as bagging.
    false: A random forest that considers one predictor at each split is the same as bagging.
    reason: Restricting the candidates is the only thing that separates a random forest from bagging.
  - id: bagging-decorrelate
    ideas: [forest-correlation, forest-subset]
    true: Restricting the predictors available at each split makes the trees of a random forest less correlated with one another.
    false: Restricting the predictors available at each split makes the trees of a random forest more correlated with one another.
    reason: The trees can no longer all lean on the same strong predictor, and less correlated trees give a steadier average.
  - id: bagging-square-root
    ideas: [forest-m, forest-subset]
    true: For classification with 100 predictors, a random forest typically considers about 10 of them at each split.
    false: For classification with 100 predictors, a random forest typically considers about 50 of them at each split.
    reason: The usual choice is the square root of the number of predictors.
  - id: bagging-excluded
    ideas: [forest-chance, forest-subset]
    advanced: yes
    true: If a random forest considers 3 of 12 predictors at each split, a given predictor is a candidate at about 25% of the splits.
    false: If a random forest considers 3 of 12 predictors at each split, a given predictor is a candidate at about 75% of the splits.
    reason: Each subset is drawn at random, so the chance is 3/12.
  - id: bagging-strong-predictor
    ideas: [forest-correlation, bag-strong]
    advanced: yes
    true: When one predictor is far stronger than the rest, bagged trees tend to share the same top split variable.
    false: When one predictor is far stronger than the rest, bagged trees tend to differ widely in their top split variable.
    reason: The strong predictor wins in almost every bootstrap sample, so the trees are alike and averaging helps less.
  - id: bagging-variance-floor
    ideas: [bag-floor, forest-correlation]
    advanced: yes
    true: As more identically distributed trees with a positive pairwise correlation are averaged, the variance of the average tends to a positive limit.
    false: As more identically distributed trees with a positive pairwise correlation are averaged, the variance of the average tends to zero.
    reason: With correlation ρ and variance σ² for each tree, the limit is ρσ². Only the uncorrelated part averages away.
  - id: bagging-independent
    ideas: [bag-floor, bag-variance]
    advanced: yes
    true: The average of 25 independent predictions, each with variance σ², has variance σ²/25.
    false: The average of 25 independent predictions, each with variance σ², has variance σ²/5.
    reason: The variance of a mean of independent terms is divided by their number. It is the standard deviation that is divided by 5.
  - id: bagging-importance
    ideas: [importance]
    true: In bagged regression trees, a predictor is rated as important when its splits give a large total decrease in the residual sum of squares.
    false: In bagged regression trees, a predictor is rated as important when its splits give a small total decrease in the residual sum of squares.
    reason: The decreases from all of its splits are added up and averaged over the trees.
  - id: bagging-importance-sign
    ideas: [importance-sign, importance]
    advanced: yes
    true: A variable importance plot for a random forest shows how much each predictor matters but not the direction of its effect.
    false: A variable importance plot for a random forest shows both the size and the direction of its effect.
    reason: Importance totals improvements in fit, which are the same whether the response rises or falls with the predictor.
  - id: bagging-permutation
    ideas: [permutation]
    advanced: yes
    true: If shuffling a predictor's out-of-bag values greatly increases a forest's error, the forest relies heavily on that predictor.
    false: If shuffling a predictor's out-of-bag values barely changes a forest's error, the forest relies heavily on that predictor.
    reason: Shuffling breaks the predictor's link with the response, so the damage shows how much the forest used it.
  - id: bagging-small-m
    ideas: [forest-small-m, forest-subset]
    advanced: yes
    true: When only a few of very many predictors are relevant, considering very few predictors at each split tends to hurt a random forest.
    false: When only a few of very many predictors are relevant, considering very few predictors at each split tends to help a random forest.
    reason: Most splits then have no relevant candidate, so the trees spend their splits on noise.
  - id: bagging-general
    ideas: [bag-general]
    true: Bagging is a general procedure that applies to many kinds of model.
    false: Bagging is a procedure that is defined for decision trees alone.
    reason: Any method can be refitted to bootstrap samples and averaged. Trees gain a lot because their variance is high.
  - id: bagging-stable
    ideas: [bag-stable, bag-variance, bag-general]
    advanced: yes
    true: Bagging usually does more to improve a deep tree than a least squares line.
    false: Bagging usually does more to improve a least squares line than a deep tree.
    reason: Bagging removes variance, of which a deep tree has a great deal. It has little to offer a method whose fits barely change between samples.
  - id: bagging-range
    ideas: [forest-range, bag-combine, tree-range]
    advanced: yes
    true: A random forest for regression cannot predict a value above the largest training response.
    false: A random forest for regression can predict a value above the largest training response.
    reason: Its prediction is an average of leaf means, each of which is an average of training responses.
  - id: bagging-seed
    ideas: [forest-seed]
    true: Two random forests grown on the same data with the same settings can give different predictions if their random seeds differ.
    false: Two random forests grown on the same data with the same settings must give identical predictions if their random seeds differ.
    reason: The bootstrap samples and the candidate predictors are random. The difference fades as the number of trees grows.
  - id: bagging-sample-size
    ideas: [bag-samples]
    true: In standard bagging, each bootstrap sample has as many rows as the training set, counting repeats.
    false: In standard bagging, each bootstrap sample has about two thirds as many rows as the training set, counting repeats.
    reason: Each sample makes n draws. It is the number of distinct observations that is about two thirds of n.
  - id: bagging-forest-bootstrap
    ideas: [forest-bagging, bag-samples, forest-subset, forest-seed]
    true: A standard random forest grows each tree on a bootstrap sample of the observations.
    false: A standard random forest grows each tree on the original observations, with no resampling.
    reason: It keeps the bootstrap samples of bagging and adds the random choice of candidates.
  - id: bagging-expected
    ideas: [bag-bias, bag-variance, ensemble-size]
    advanced: yes
    true: The expected prediction of a bagged regression model is the same for any number of trees.
    false: The expected prediction of a bagged regression model moves closer to the truth as trees are added.
    reason: The trees are identically distributed, so their average has the same expectation as any one of them.
