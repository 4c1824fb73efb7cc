# The formula sheet. Each line is what the solver uses for that value of the spec.
- spec: {kind: pca, loadings: [[0.43, -0.29, '?']], missing_sign: positive, names: [wind, hail,
      flood], observation: [52, 64, 45], means: [60, 75, 50]}
  formulas:
    score.1: A score on the first component, from its loadings and the centered values $u_j$
- spec: {kind: pca, component_sds: [1.39, 1.30, 0.88], variable_count: 6}
  formulas:
    pve.1: The share of the total variance $V$ that the first component explains
    cumulative.2: The share of the total variance that the first two components explain
- spec: {kind: k-means, points: [[12], [13], [26], [28], [8], [7]], clusters: [1, 2, 1, 2, 2, 1],
    variation_form: pairs}
  formulas:
    variation: The total within-cluster variation, where each $W_k$ is twice the cluster's sum of squares about its centroid
- spec: {kind: hierarchical, names: [A, B, C, D], points: [[9, 5], [4, 2], [2, 9], [5, 5]], linkage: complete,
    between: [[A, B], [C, D]]}
  formulas:
    dissimilarity: Complete linkage between the clusters AB and CD
- spec: {kind: hierarchical, names: [A, B, C, D], points: [[10, 6], [9, 3], [7, 0], [6, 0]], linkage: average,
    between: [[A, B], [C, D]]}
  formulas:
    dissimilarity: Average linkage between the clusters AB and CD
- spec: {kind: hierarchical, names: [A, B, C, D, E], points: [[9, 7], [5, 5], [9, 2], [1, 5], [
        10, 1]], linkage: single, between: [[A, B], [C, D, E]]}
  formulas:
    dissimilarity: Single linkage between AB and CDE
