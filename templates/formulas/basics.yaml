# The formula sheet. Each line is what the solver uses for that value of the spec.
- spec: {kind: bias-variance, bias: 0.4, variance: 1.6, noise_sd: 2.5}
  formulas:
    mse: The expected test MSE, where $\sigma^2$ is the irreducible error
- spec: {kind: bootstrap, rows: 16}
  formulas:
    out_probability: The chance that a given row of $n$ is left out of a bootstrap sample
- spec: {kind: bootstrap, replicates: [30.0, 31.0, 25.0, 28.0, 28.5], estimate: 28}
  formulas:
    variance: The bootstrap variance, from $B$ replicates
- spec: {kind: cross-validation, fold_errors: [36.0, 9.0, 40.0, 14.5], fold_sizes: [30, 20, 10,
      10], average: by-fold}
  formulas:
    estimate: The estimate from $k$ equal folds with errors $E_j$
- spec: {kind: cross-validation, fold_errors: [25.5, 22.0, 8.5], fold_sizes: [25, 40, 35], average: by-row}
  formulas:
    estimate: The estimate from folds of sizes $n_j$
- spec: {kind: cross-validation, residuals: [-0.35, 4.85, -3.55, -0.95], leverages: [0.35, 0.35,
      0.65, 0.65]}
  formulas:
    deleted_residual: A leave-one-out residual of least squares, from the residual and the leverage
    press: The predicted residual sum of squares
    estimate: The leave-one-out estimate of the test MSE
- spec: {kind: knn, data: {columns: [Weeks off work, Doctor visits, Cost], rows: [[1, 1, 46], [
          1, 7, 28], [7, 5, 48], [2, 9, 46], [10, 4, 44], [6, 7, 12]]}, task: regression, metric: euclidean,
    query: [3, 4], k: 3, weights: inverse-square}
  formulas:
    distance.1: The Euclidean distance of row 1 from the query $q$
- spec: {kind: knn, data: {columns: [Weeks at sea, Transfers, Outcome], rows: [[4, 7, damaged],
        [7, 2, intact], [8, 6, damaged], [5, 2, intact], [6, 2, intact], [6, 3, intact], [6, 0,
          damaged]]}, metric: manhattan, query: [2, 5], k: 5, positive: damaged, classes: [damaged,
      intact]}
  formulas:
    distance.1: The Manhattan distance
    probability: The local estimate, where $n_+$ of the $k$ neighbors are positive
- spec: {kind: knn, votes: {lapse: 6, renew: 2}, positive: lapse, classes: [lapse, renew], prevalence: {
      sample: 0.50, target: 0.19}, costs: {false_positive: 5, false_negative: 9}}
  formulas:
    threshold: The threshold above which a positive decision loses less
    sample_odds: The odds of the local estimate
    prior_odds_ratio: The prior odds in the target population over those in a sample drawn by class
    adjusted_odds: The corrected odds
    adjusted_probability: The corrected probability
- spec: {kind: knn, data: {columns: [Years in force, Late payments, Outcome], rows: [[6, 3, lapse],
        [4, 1, lapse], [7, 0, renew], [9, 5, lapse], [7, 2, renew], [1, 7, renew]]}, query: [
      9, 3], k: 4, positive: lapse, classes: [lapse, renew], weights: dudani}
  formulas:
    weight: Dudani's weight, where the extremes are among the $k$ neighbors
- spec: {kind: knn-error, groups: [{share: 0.1, probability: 0.30}, {share: 0.3, probability: 0.55},
      {share: 0.6, probability: 0.65}]}
  formulas:
    group_error: The least possible error in a group where one of two classes has probability $p_i$
    bayes_rate: The Bayes error rate, where the groups have shares $w_i$
- spec: {kind: confusion-matrix, true_positive: 5, false_positive: 8, false_negative: 9, true_negative: 78}
  formulas:
    accuracy: The accuracy
    sensitivity: The sensitivity, or recall
    specificity: The specificity
    precision: The precision
    f1: The F1 score
