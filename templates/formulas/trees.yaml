# The formula sheet. Each line is what the solver uses for that value of the spec.
- spec: {kind: tree-split, nodes: [[19, 4, 2]], classes: [Minor, Moderate, Severe]}
  formulas:
    gini: A node's Gini index, from its class shares
    entropy: A node's entropy
    error_rate: A node's classification error
- spec: {kind: tree-split, nodes: [[6, 54], [8, 2]], classes: [Yes, No]}
  formulas:
    gini: A split's Gini index, weighted by node size
- spec: {kind: regression-tree, data: {columns: [age, weeks], rows: [[25, 2], [30, 9], [35, 11],
        [60, 19]]}}
  formulas:
    rss.R1: The residual sum of squares of a region R1
- spec: {kind: pruning, rss: {T1: 118, T2: 93, T3: 76, T4: 64}, leaves: {T1: 5, T2: 6, T3: 7, T4: 8},
    alpha: 9}
  formulas:
    cost.T1: The cost complexity of a subtree T1, with error $R$ and $|T|$ leaves
- spec: {kind: bagging, tree_count: 150, rows: 4}
  formulas:
    oob_probability: The chance that an observation is out of bag
- spec: {kind: bagging, correlation: 0.50, tree_variance: 35, tree_count: 5}
  formulas:
    variance: The variance of the mean of $B$ trees with correlation $\rho$
- spec: {kind: bagging, task: classification, predictors: 36, strong: 3}
  formulas:
    per_split: The usual number of predictors at a random forest's split, for classification
- spec: {kind: bagging, task: regression, predictors: 29, strong: 3}
  formulas:
    per_split: The usual number of predictors at a random forest's split, for regression
- spec: {kind: boosting, shrinkage: 0.4, outputs: [35, 26, 9], actual: 39}
  formulas:
    prediction: The prediction, from the trees' outputs $t_j$ and the shrinkage $\lambda$
- spec: {kind: boosting, data: {columns: [age, days], rows: [[45, 8], [55, 6], [60, 9]]}, shrinkage: 0.2,
    rounds: 2}
  formulas:
    residual_after.1: The residuals after the first tree
