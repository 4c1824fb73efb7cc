topic: basics
subject: statistical learning
statements:
  - id: learning-supervised
    ideas: [supervision]
    true: In supervised learning, each training observation comes with a value of the response.
    false: In unsupervised learning, each training observation comes with a value of the response.
    reason: A supervised method learns to predict an observed response. An unsupervised method has only the features to work with.
  - id: learning-task-type
    ideas: [task-type]
    true: Whether a problem is one of regression or of classification depends on the type of the response.
    false: Whether a problem is one of regression or of classification depends on the type of the predictors.
    reason: A quantitative response makes a regression problem and a qualitative one a classification problem. Either can use predictors of both types.
  - id: learning-irreducible
    ideas: [irreducible]
    true: The irreducible error stays the same as the training sample grows.
    false: The irreducible error falls toward zero as the training sample grows.
    reason: The irreducible error is the variance of the noise in the response. More data improve the estimate of f but leave that noise untouched.
  - id: learning-parametric
    ideas: [parametric]
    true: A parametric method assumes a functional form for f and then estimates a fixed number of coefficients.
    false: A nonparametric method assumes a functional form for f and then estimates a fixed number of coefficients.
    reason: Assuming a form reduces the task to estimating a few parameters. A nonparametric method lets the data decide the shape.
  - id: learning-flexible-variance
    ideas: [flexibility]
    true: More flexible methods tend to have higher variance and lower bias than less flexible ones.
    false: More flexible methods tend to have higher bias and lower variance than less flexible ones.
    reason: A flexible fit can follow the true shape, which lowers bias, but it also follows the noise of the particular sample, which raises variance.
  - id: learning-training-error
    ideas: [training-error]
    true: Among nested least squares models, the training mean squared error never rises as flexibility is added.
    false: Among nested least squares models, the training mean squared error never falls as flexibility is added.
    reason: A larger model can reproduce any fit of a smaller one, so its best fit to the training data is at least as good.
  - id: learning-test-shape
    ideas: [test-error, training-error, overfit, flexibility]
    true: As flexibility increases, the test mean squared error typically falls at first and then rises.
    false: As flexibility increases, the training mean squared error typically falls at first and then rises.
    reason: Training error keeps falling as flexibility grows. Test error falls while bias drops quickly, and rises once variance takes over.
  - id: learning-decomposition
    ideas: [decomposition, irreducible]
    advanced: yes
    true: The expected test mean squared error at a point is the irreducible error plus the variance of the estimate plus its squared bias.
    false: The expected test mean squared error at a point is the irreducible error plus the bias of the estimate plus its squared variance.
    reason: The expected squared error splits into the variance of the fitted value, the square of its bias and the variance of the noise.
  - id: learning-floor
    ideas: [irreducible, decomposition]
    advanced: yes
    true: The variance of the noise term is a lower bound on the expected test mean squared error.
    false: The variance of the noise term is a lower bound on the expected training mean squared error.
    reason: Expected test error is the noise variance plus two terms that are never negative. Training error has no such floor, since a fit can pass through every point.
  - id: learning-variance-meaning
    ideas: [variance-meaning, flexibility]
    true: The variance of a learning method describes how much its fitted function changes from one training set to another.
    false: The bias of a learning method describes how much its fitted function changes from one training set to another.
    reason: Variance is sensitivity to the particular sample. Bias is the gap between the average fit and the true function.
  - id: learning-overfit
    ideas: [overfit, test-error]
    true: A small training error with a large test error is the usual sign of overfitting.
    false: A large training error with an equally large test error is the usual sign of overfitting.
    reason: An overfitted model has learned noise, which helps on the training data and hurts on new data. Doing equally badly on both points to underfitting or to noise.
  - id: learning-interpretable
    ideas: [interpretability]
    true: When the aim is to understand how each predictor affects the response, a restrictive model is usually the easier one to use.
    false: When the aim is to understand how each predictor affects the response, a highly flexible model is usually the easier one to use.
    reason: A model with few parameters, such as a linear one, states each effect directly. Flexibility comes at the cost of interpretability.
  - id: learning-nonparametric-data
    ideas: [parametric]
    true: To estimate f with low variance, nonparametric methods generally need more observations than parametric ones.
    false: To estimate f with low variance, parametric methods generally need more observations than nonparametric ones.
    reason: With no assumed form, the data must supply the whole shape of f rather than a few coefficients.
  - id: learning-clustering
    ideas: [supervision]
    true: Clustering and principal components analysis are examples of unsupervised learning.
    false: Clustering and principal components analysis are examples of supervised learning.
    reason: Neither uses a response. Both look for structure among the features alone.
  - id: learning-noisy
    ideas: [flexibility, noise-level]
    advanced: yes
    true: Other things being equal, a larger noise variance favors a less flexible method.
    false: Other things being equal, a larger noise variance favors a more flexible method.
    reason: A flexible method fits the noise, so its variance grows with the noise while its advantage in bias stays the same.
  - id: learning-large-sample
    ideas: [flexibility, sample-size]
    advanced: yes
    true: Other things being equal, a larger training sample favors a more flexible method.
    false: Other things being equal, a larger training sample favors a less flexible method.
    reason: More data reduce the variance of a flexible fit, which leaves its lower bias as the deciding factor.
  - id: learning-best-predictor
    ideas: [best-predictor]
    advanced: yes
    true: The function that minimizes expected squared prediction error is the conditional mean of the response given the predictors.
    false: The function that minimizes expected squared prediction error is the conditional median of the response given the predictors.
    reason: The mean minimizes expected squared error. The median minimizes expected absolute error.
