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
