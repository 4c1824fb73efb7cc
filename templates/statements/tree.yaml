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
    ideas: [node-count, tree-terms]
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
  - id: tree-criterion
    ideas: [tree-criterion, leaf-value]
    true: A standard regression tree chooses each split to minimize the residual sum of squares.
    false: A standard regression tree chooses each split to minimize the Gini index.
    reason: A numeric response is judged by squared error. The Gini index measures the mix of classes in a classification tree.
  - id: tree-top-down
    ideas: [tree-direction]
    true: Recursive binary splitting begins with all of the observations in one region.
    false: Recursive binary splitting begins with each observation in a region of its own.
    reason: It works from the top down, dividing one region into two at each step.
  - id: tree-boxes
    ideas: [tree-regions]
    true: With numeric predictors, the regions of a standard decision tree have boundaries that are parallel to the axes.
    false: With numeric predictors, the regions of a standard decision tree have boundaries that are at whatever angles fit best.
    reason: Each split compares a single predictor with a cut point, so the regions are boxes.
  - id: tree-one-predictor
    ideas: [tree-regions]
    true: Each split in a standard decision tree is based on a single predictor.
    false: Each split in a standard decision tree is based on a weighted sum of the predictors.
    reason: The algorithm searches over one predictor and one cut point at a time.
  - id: tree-partition
    ideas: [tree-partition, tree-regions]
    true: In a decision tree, an observation with no missing values falls in exactly one leaf.
    false: In a decision tree, an observation with no missing values falls in one leaf for each predictor.
    reason: The leaves are regions that do not overlap and together cover the whole predictor space.
  - id: tree-training-rss
    ideas: [tree-training]
    true: Splitting a leaf of a regression tree can never increase the training residual sum of squares.
    false: Splitting a leaf of a regression tree can never increase the test residual sum of squares.
    reason: Two means fit the training data at least as well as one. On new data, the extra split can do harm.
  - id: tree-optimal
    ideas: [greedy]
    advanced: yes
    true: Recursive binary splitting can miss the four-leaf tree with the lowest training residual sum of squares.
    false: Recursive binary splitting always finds the four-leaf tree with the lowest training residual sum of squares.
    reason: The best first split taken alone need not be the first split of the best tree.
  - id: tree-monotone
    ideas: [tree-monotone]
    advanced: yes
    true: Replacing a positive predictor by its logarithm always leaves the grouping of the training observations in a regression tree unchanged.
    false: Replacing a positive response by its logarithm always leaves the grouping of the training observations in a regression tree unchanged.
    reason: Splits use only the order of a predictor's values. Transforming the response changes the sums of squares, and so the best splits.
  - id: tree-scaling
    ideas: [tree-monotone]
    true: Standardizing the predictors has no effect on the training fit of a decision tree.
    false: Standardizing the predictors can improve the training fit of a decision tree.
    reason: Standardizing keeps each predictor's order, so the same groups of observations can be split off.
  - id: tree-range
    ideas: [tree-range, tree-shape, leaf-value]
    advanced: yes
    true: A prediction from a regression tree always lies within the range of the training responses.
    false: A prediction from a linear regression always lies within the range of the training responses.
    reason: A leaf predicts an average of training responses. A line can extend beyond them.
  - id: tree-extrapolate
    ideas: [tree-range, tree-shape]
    advanced: yes
    true: Beyond the largest training value of its only predictor, a regression tree's prediction stays constant.
    false: Beyond the largest training value of its only predictor, a regression tree's prediction follows the trend of the data.
    reason: All such points fall in the same outermost leaf.
  - id: tree-distinct
    ideas: [tree-values, tree-shape, leaf-value, tree-terms, node-count]
    true: The largest possible number of different predictions from a regression tree with 6 leaves is 6.
    false: The largest possible number of different predictions from a regression tree with 6 leaves is 11.
    reason: Only the leaves make predictions, one number each. The five internal nodes make none.
  - id: tree-cut-points
    ideas: [cut-points, tree-regions]
    advanced: yes
    true: A numeric predictor with 10 distinct values in a node offers 9 different ways to split that node.
    false: A numeric predictor with 10 distinct values in a node offers 45 different ways to split that node.
    reason: A cut can fall in any of the 9 gaps between neighboring sorted values.
  - id: tree-factor-splits
    ideas: [factor-splits]
    advanced: yes
    true: An unordered categorical predictor with 4 levels offers 7 different ways to split a node in two.
    false: An unordered categorical predictor with 4 levels offers 4 different ways to split a node in two.
    reason: Four splits set one level against three, and three more set two against two.
  - id: tree-depth
    ideas: [tree-depth, node-count]
    true: If no path through a binary tree has more than 3 splits, the largest possible number of leaves is 8.
    false: If no path through a binary tree has more than 3 splits, the largest possible number of leaves is 6.
    reason: Each level of splits can at most double the number of leaves, and 2³ = 8.
  - id: tree-stump
    ideas: [stump, tree-terms, node-count]
    true: A stump is a tree with exactly one split.
    false: A stump is a tree with exactly one leaf.
    reason: A stump splits the root once, which gives two leaves.
  - id: tree-root
    ideas: [leaf-value, tree-root]
    true: A least squares regression tree with no splits always predicts the mean of the training responses.
    false: A least squares regression tree with no splits always predicts the median of the training responses.
    reason: Its single leaf holds all of the training data, and the mean is the constant with the smallest sum of squared errors.
  - id: tree-saturated
    ideas: [tree-saturated, tree-training, leaf-value]
    advanced: yes
    true: A regression tree grown until every leaf holds one observation has zero training error.
    false: A regression tree grown until every leaf holds one observation has zero variance.
    reason: Each leaf reproduces its own response, noise included, so the tree changes greatly from sample to sample.
  - id: tree-min-leaf
    ideas: [tree-size]
    true: Raising the minimum number of observations allowed in a leaf tends to give a smaller tree.
    false: Raising the minimum number of observations allowed in a leaf tends to give a larger tree.
    reason: Fewer splits are permitted, so the growth stops sooner.
  - id: tree-gain
    ideas: [split-gain]
    advanced: yes
    true: For given child sizes, a regression tree split lowers the residual sum of squares more when the two child means are farther apart.
    false: For given child sizes, a regression tree split lowers the residual sum of squares more when the two child means are closer together.
    reason: The reduction is the squared difference of the means times the product of the sizes over their sum.
  - id: tree-residual-sum
    ideas: [leaf-value, leaf-residuals]
    advanced: yes
    true: In a least squares regression tree, the training residuals add up to zero within every leaf.
    false: In a least squares regression tree, the training residuals are half positive and half negative within every leaf.
    reason: Deviations from a mean always sum to zero, though more of them can lie on one side than the other.
  - id: tree-as-regression
    ideas: [tree-as-regression, tree-shape, leaf-value]
    advanced: yes
    true: Given its regions, a regression tree has the same fitted values as a least squares regression on indicators of the leaves.
    false: Given its regions, a regression tree has the same fitted values as a least squares regression on the predictors used in the splits.
    reason: A regression on group indicators fits each group's mean, as the tree does.
  - id: tree-terminal
    ideas: [tree-terms]
    true: The leaves of a decision tree are its terminal nodes.
    false: The leaves of a decision tree are its internal nodes.
    reason: Leaves are the final regions, where predictions are made. Internal nodes are where the splits occur.
