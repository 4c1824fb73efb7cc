topic: basics
subject: classifiers and nearest neighbors
statements:
  - id: classify-bayes-rule
    ideas: [bayes]
    true: The Bayes classifier assigns an observation to the class that is most probable given its predictor values.
    false: The Bayes classifier assigns an observation to the class that is most probable in the population as a whole.
    reason: It picks the class with the largest conditional probability at the observed predictors, which can be a class that is rare overall.
  - id: classify-bayes-rate
    ideas: [bayes-rate, bayes]
    advanced: yes
    true: The Bayes error rate is above zero whenever the classes overlap.
    false: The Bayes error rate is zero even when the classes overlap.
    reason: Choosing the most probable class gives the lowest possible error rate, but errors remain wherever more than one class can occur.
  - id: classify-knn-flexibility
    ideas: [knn-k]
    true: In K-nearest neighbors, decreasing K makes the decision boundary more flexible.
    false: In K-nearest neighbors, increasing K makes the decision boundary more flexible.
    reason: With few neighbors, single observations move the boundary. Averaging over many neighbors smooths it.
  - id: classify-knn-one
    ideas: [knn-k, knn-one]
    true: If no two training observations have the same predictor values, 1-nearest neighbor classification always has a training error rate of zero.
    false: If no two training observations have the same predictor values, 1-nearest neighbor classification always has a test error rate of zero.
    reason: Each training observation is its own nearest neighbor, so it gets its own label. New observations have no such guarantee.
  - id: classify-knn-all
    ideas: [knn-k]
    true: When K equals the number of training observations, K-nearest neighbors regression predicts the same value at every point.
    false: When K equals the number of training observations, K-nearest neighbors regression predicts each training response exactly.
    reason: Every neighborhood is then the whole training set, so each prediction is the overall mean.
  - id: classify-knn-scale
    ideas: [knn-scale]
    true: With several unstandardized predictors, the set of nearest neighbors in Euclidean distance depends on the predictors' units.
    false: With several unstandardized predictors, the set of nearest neighbors in Euclidean distance is independent of the predictors' units.
    reason: Rescaling a predictor changes its share of every distance, which is why predictors are usually standardized first.
  - id: classify-knn-dimension
    ideas: [knn-dimension, knn-form]
    advanced: yes
    true: As irrelevant predictors are added, the test error of K-nearest neighbors typically worsens faster than that of linear regression.
    false: As irrelevant predictors are added, the test error of linear regression typically worsens faster than that of K-nearest neighbors.
    reason: In many dimensions even the nearest neighbors are far away. A linear model pays only for one more coefficient per predictor.
  - id: classify-knn-linear
    ideas: [knn-form]
    advanced: yes
    true: When the true relationship is linear, least squares regression tends to predict better than K-nearest neighbors.
    false: When the true relationship is linear, K-nearest neighbors tends to predict better than least squares regression.
    reason: Least squares then has no bias, so the extra variance of a nonparametric method buys nothing.
  - id: classify-sensitivity
    ideas: [rates, threshold]
    true: Sensitivity is the share of the truly positive cases that a classifier predicts to be positive.
    false: Specificity is the share of the truly positive cases that a classifier predicts to be positive.
    reason: Sensitivity is the true positive rate. Specificity is the share of the truly negative cases that are predicted negative.
  - id: classify-threshold
    ideas: [threshold, rates]
    advanced: yes
    true: Lowering the probability threshold for predicting the positive class can never reduce a classifier's sensitivity.
    false: Lowering the probability threshold for predicting the positive class can never reduce a classifier's specificity.
    reason: More cases are predicted positive, so no true positive is lost, while some true negatives can turn into false positives.
  - id: classify-auc
    ideas: [auc, threshold]
    true: A classifier whose scores are unrelated to the true class has an expected area under the ROC curve of 0.5.
    false: A classifier whose scores are unrelated to the true class has an expected area under the ROC curve of 0.
    reason: The area is the chance that a positive case outscores a negative one, which is one half for uninformative scores.
  - id: classify-imbalance
    ideas: [imbalance, rates]
    true: If 95% of the cases are negative, always predicting negative gives an accuracy of 95%.
    false: If 95% of the cases are negative, always predicting negative gives a sensitivity of 95%.
    reason: The rule is right on all of the negatives and on none of the positives, so its accuracy is 95% and its sensitivity is zero.
