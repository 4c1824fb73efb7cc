topic: trees
subject: the strengths and weaknesses of trees
statements:
  - id: compare-linear-truth
    ideas: [tree-versus-linear]
    true: When the true relationship is linear, linear regression tends to predict better than a regression tree.
    false: When the true relationship is linear, a regression tree tends to predict better than linear regression.
    reason: A tree must approximate a slope with many steps, each estimated from part of the data.
  - id: compare-step-truth
    ideas: [tree-versus-linear]
    true: When the mean response is constant on a few rectangular regions, a regression tree tends to predict better than a linear model.
    false: When the mean response is constant on a few rectangular regions, a linear model tends to predict better than a regression tree.
    reason: That is exactly the form of a tree, while a plane cannot follow the jumps.
  - id: compare-unstable
    ideas: [tree-unstable]
    true: A single deep decision tree tends to be sensitive to small changes in the training data.
    false: A single deep decision tree tends to be robust to small changes in the training data.
    reason: If a near tie at the top goes the other way, everything below it changes. This is the high variance of trees.
  - id: compare-interpret
    ideas: [ensemble-interpret]
    true: A single small tree is easier to interpret than a random forest.
    false: A random forest is easier to interpret than a single small tree.
    reason: One tree can be drawn and read as a few rules. An average of hundreds of trees cannot.
  - id: compare-accuracy
    ideas: [ensemble-accuracy]
    true: A random forest usually predicts more accurately than a single tree.
    false: A single tree usually predicts more accurately than a random forest.
    reason: Averaging many trees removes much of the variance that holds a single tree back.
  - id: compare-dummies
    ideas: [tree-factors]
    true: In principle, a decision tree can split on a categorical predictor without converting it to dummy variables.
    false: In principle, a decision tree can split on a categorical predictor only after converting it to dummy variables.
    reason: A split can send any subset of the levels one way and the rest the other.
  - id: compare-interactions
    ideas: [tree-interactions]
    true: To capture an interaction between two predictors, a linear regression needs an added term but a decision tree does not.
    false: To capture an interaction between two predictors, a decision tree needs an added term but a linear regression does not.
    reason: A split on one predictor beneath a split on another lets the effect of each depend on the other.
  - id: compare-diagonal
    ideas: [tree-diagonal, tree-regions]
    advanced: yes
    true: A classification tree needs many splits to approximate a straight class boundary that runs diagonally across the two predictors' axes.
    false: A classification tree needs many splits to approximate a straight class boundary that runs parallel to one of the two predictors' axes.
    reason: Splits are parallel to the axes, so one split matches a boundary that is too, while a diagonal needs a staircase.
  - id: compare-outliers
    ideas: [tree-monotone, tree-outliers, tree-range]
    advanced: yes
    true: Making the largest value of a predictor even larger never changes a regression tree's fitted values for the training data.
    false: Making the largest value of a response even larger never changes a regression tree's fitted values for the training data.
    reason: The order of the predictor's values stays the same. An extreme response moves its leaf's mean and can change the splits.
  - id: compare-distribution
    ideas: [tree-assumptions]
    true: Fitting a regression tree requires no assumption about the distribution of the errors.
    false: Fitting a regression tree requires the errors to be roughly normal with equal variance.
    reason: The tree only compares sums of squares, and no step relies on a probability model.
  - id: compare-selection
    ideas: [tree-selection]
    advanced: yes
    true: A fitted decision tree can leave some of the predictors unused.
    false: A fitted decision tree uses each of the predictors at least once.
    reason: A predictor appears only where it gives the best split, so trees select variables as they grow.
  - id: compare-deep
    ideas: [prune-tradeoff, tree-size]
    true: Compared with a shallow tree, a deep tree tends to have lower bias and higher variance.
    false: Compared with a shallow tree, a deep tree tends to have higher bias and lower variance.
    reason: More leaves follow the true function more closely, but each leaf's prediction rests on fewer observations.
  - id: compare-many-levels
    ideas: [tree-many-levels]
    advanced: yes
    true: Among predictors unrelated to the response, a greedy tree is more likely to split on one with many distinct values.
    false: Among predictors unrelated to the response, a greedy tree is more likely to split on one with few distinct values.
    reason: More candidate splits give more chances for one to fit the noise.
  - id: compare-duplicate
    ideas: [tree-duplicate]
    advanced: yes
    true: Adding an exact copy of a predictor leaves a regression tree's training fit unchanged.
    false: Adding an exact copy of a predictor makes a regression tree impossible to fit.
    reason: The copy offers only splits that were already available, and no matrix has to be inverted.
