topic: unsupervised
subject: principal components analysis
statements:
  - id: pca-first
    ideas: [pc-variance]
    true: The first principal component is the normalized linear combination of the features with the largest variance.
    false: The first principal component is the normalized linear combination of the features with the smallest variance.
    reason: The components are found in order, each capturing as much of the remaining variance as it can.
  - id: pca-uncorrelated
    ideas: [pc-orthogonal]
    true: The scores on the first and second principal components must be uncorrelated.
    false: The scores on the first and second principal components can be strongly correlated.
    reason: Each component is chosen to have the most variance among those uncorrelated with the earlier ones.
  - id: pca-unit-length
    ideas: [pc-norm]
    true: The squares of the loadings of a principal component add up to one.
    false: The absolute values of the loadings of a principal component add up to one.
    reason: A loading vector has unit length. Without that constraint, the variance could be made as large as desired.
  - id: pca-sign
    ideas: [pc-sign]
    true: Reversing the signs of all of the loadings of a principal component always gives an equally valid component.
    false: Reversing the signs of any one loading of a principal component always gives an equally valid component.
    reason: A loading vector and its negative describe the same line. Changing only one sign in general gives a different direction.
  - id: pca-scaling
    ideas: [pc-scale]
    true: The loadings of the principal components depend on the scales on which the features are measured.
    false: The loadings of the principal components are independent of the scales on which the features are measured.
    reason: The components chase variance, so they depend on the scale of each feature.
  - id: pca-dominant
    ideas: [pc-scale]
    true: Without scaling, the first principal component tends to load most heavily on the feature with the largest variance.
    false: Without scaling, the first principal component tends to load most heavily on the feature with the largest mean.
    reason: The data are centered, so the means play no part, and a feature with a far larger variance dominates.
  - id: pca-pve-order
    ideas: [pc-variance, pve-order]
    true: The proportion of variance explained by the third principal component is never greater than that explained by the second.
    false: The proportion of variance explained by the third principal component is never less than that explained by the second.
    reason: Each component maximizes variance under one more constraint than the one before.
  - id: pca-pve-total
    ideas: [pc-total]
    true: The variances of all of the principal components add up to the sum of the variances of the features.
    false: The variances of all of the principal components add up to the product of the variances of the features.
    reason: The components are a rotation of the centered data, which preserves the total variance.
  - id: pca-standardized-total
    ideas: [pc-total, pc-variance]
    advanced: yes
    true: With five standardized features, a principal component with a variance of 2 explains 40% of the total variance.
    false: With five standardized features, a principal component with a variance of 2 explains 20% of the total variance.
    reason: Each standardized feature has variance 1, so the total is 5, and 2/5 is 40%.
  - id: pca-scree
    ideas: [scree]
    true: A scree plot shows the variance explained by each principal component.
    false: A scree plot shows the loadings of the features on each principal component.
    reason: It plots the variance explained against the component's number, and an elbow suggests how many to keep.
  - id: pca-biplot
    ideas: [biplot, pc-lengths]
    true: A biplot displays the principal component scores together with the loadings.
    false: A biplot displays the principal component scores together with the residuals.
    reason: The observations appear as points at their scores, and the features as arrows given by their loadings.
  - id: pca-count
    ideas: [pc-count]
    advanced: yes
    true: With 10 observations of 50 centered features, the largest possible number of principal components with nonzero variance is 9.
    false: With 10 observations of 50 centered features, the largest possible number of principal components with nonzero variance is 50.
    reason: After centering, 10 points span at most 9 dimensions, and points in general position span all 9.
  - id: pca-closest
    ideas: [pc-closest, pc-variance]
    advanced: yes
    true: The first principal component line minimizes the sum of squared perpendicular distances from the observations.
    false: The first principal component line minimizes the sum of squared vertical distances from the observations.
    reason: Maximizing the variance along a line is the same as minimizing the squared distances to it. Vertical distances give the regression line.
  - id: pca-eigen
    ideas: [pc-eigen]
    advanced: yes
    true: The principal component loading vectors are eigenvectors of the covariance matrix of the features.
    false: The principal component loading vectors are eigenvectors of the matrix of distances between the observations.
    reason: The eigenvectors of the covariance matrix give the directions, and its eigenvalues give the variances along them.
  - id: pca-score
    ideas: [pc-score, pc-lengths]
    true: An observation's score on a principal component is the sum of its centered feature values, each multiplied by its loading.
    false: An observation's score on a principal component is the sum of its centered feature values, each multiplied by the square of its loading.
    reason: The score is the projection of the observation onto the loading vector.
  - id: pca-score-mean
    ideas: [pc-score-mean, pc-variance]
    true: The scores on each principal component of centered data have a mean of zero, whatever the data.
    false: The scores on each principal component of centered data have a variance of one, whatever the data.
    reason: A linear combination of centered features is centered. Its variance is the component's eigenvalue.
  - id: pca-lengths
    ideas: [pc-lengths]
    advanced: yes
    true: With n observations and p features, a principal component has p loadings and n scores.
    false: With n observations and p features, a principal component has n loadings and p scores.
    reason: There is one loading for each feature and one score for each observation.
  - id: pca-orthogonal
    ideas: [pc-orthogonal]
    advanced: yes
    true: The loading vectors of two different principal components have an inner product of zero.
    false: The loading vectors of two different principal components have an inner product of one.
    reason: The directions are perpendicular. It is the inner product of a loading vector with itself that equals one.
  - id: pca-two-features
    ideas: [pc-two, pc-total, pc-variance]
    advanced: yes
    true: For two standardized features with a correlation of 0.6, the first principal component explains 80% of the variance.
    false: For two standardized features with a correlation of 0.6, the first principal component explains 60% of the variance.
    reason: The variances of the components are 1 + 0.6 and 1 − 0.6, and 1.6 out of 2 is 80%.
  - id: pca-correlated
    ideas: [pc-two, pc-redundancy]
    true: The first few principal components of standardized features explain most of the variance when the features are strongly correlated.
    false: The first few principal components of standardized features explain most of the variance when the features are weakly correlated.
    reason: Correlated features carry much the same information. If they are uncorrelated, every component explains an equal share.
  - id: pca-reconstruct
    ideas: [pc-reconstruct]
    advanced: yes
    true: The centered data can always be recovered exactly from the scores and loadings of all of the principal components.
    false: The centered data can always be recovered exactly from the scores and loadings of the first two principal components.
    reason: The full set of components is only a rotation. Keeping fewer gives the best approximation of that dimension.
  - id: pca-nested
    ideas: [pc-nested]
    advanced: yes
    true: Deciding to keep three principal components rather than two leaves the first two as they were.
    false: Deciding to keep three principal components rather than two changes the loadings of the first two.
    reason: Each component is defined by those before it, and never by those after it.
  - id: pca-shift
    ideas: [pc-shift, pc-scale]
    advanced: yes
    true: Adding 100 to every value of one feature leaves the principal components of centered, unscaled data unchanged.
    false: Multiplying every value of one feature by 100 leaves the principal components of centered, unscaled data unchanged.
    reason: Centering removes any added constant. Multiplying changes the feature's variance, and so the components.
  - id: pca-how-many
    ideas: [pc-how-many, scree]
    true: In exploratory principal components analysis, the number of components to keep is a matter of judgment.
    false: In exploratory principal components analysis, the number of components to keep is fixed by a universally accepted test.
    reason: With no response to predict, analysts rely on informal guides such as the elbow of a scree plot.
  - id: pca-loading-sign
    ideas: [pc-negative, pc-sign]
    advanced: yes
    true: The loadings of a first principal component can include both positive and negative values.
    false: The loadings of a first principal component never include both positive and negative values.
    reason: Two negatively correlated features, for example, load on it with opposite signs.
  - id: pca-rank
    ideas: [pc-rank, pc-redundancy, pc-variance]
    advanced: yes
    true: If one feature is an exact linear combination of the others, the last of the principal components has zero variance.
    false: If one feature is an exact linear combination of the others, the first of the principal components has zero variance.
    reason: The data then lie in a subspace of lower dimension, and the direction perpendicular to it comes last.
