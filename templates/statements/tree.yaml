topic: trees
subject: regression trees
statements:
  - id: tree-leaf-mean
    ideas: [leaf-value]
    true: A regression tree grown by minimizing the residual sum of squares predicts the mean of the training responses in each leaf.
    false: A regression tree grown by minimizing the residual sum of squares predicts the median of the training responses in each leaf.
    reason: The mean is the constant that minimizes a sum of squared errors. The median minimizes absolute errors.
  - id: tree-greedy
    ideas: [greedy]
    true: Recursive binary splitting chooses each split to give the best fit at that step, ignoring later splits.
    false: Recursive binary splitting chooses each split to give the best fit in the final tree, allowing for later splits.
    reason: "The method is greedy: it takes the largest immediate improvement and never looks ahead."
  - id: tree-leaves
    ideas: [node-count]
    true: A binary tree with 7 internal nodes has 8 terminal nodes.
    false: A binary tree with 7 internal nodes has 14 terminal nodes.
    reason: The root alone is one leaf, and each split replaces one leaf with two, so there is one more leaf than there are splits.
  - id: tree-reuse
    ideas: [reuse]
    true: In a decision tree, a predictor used in one split remains available for the splits below it.
    false: In a decision tree, a predictor used in one split is excluded from the splits below it.
    reason: Every predictor is a candidate at every node, so one predictor can be cut several times along a branch.
  - id: tree-steps
    ideas: [tree-shape]
    true: The prediction of a regression tree is a piecewise constant function of the predictors.
    false: The prediction of a regression tree is a piecewise linear, continuous function of the predictors.
    reason: All the points in a leaf get the same prediction, which jumps at the boundaries between leaves.
