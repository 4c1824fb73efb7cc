kind: statements
title: The false statement about a fitted line
question: which-is-false
topic: linear-models
subject: the least squares line of claim cost on driver age, with an intercept
statements:
  - text: The residuals add up to zero.
    truth: true
    reason: Setting the derivative for the intercept to zero gives exactly this condition.
  - text: The fitted cost at the average age is the average cost.
    truth: true
    reason: The line passes through the point of the two means.
  - text: Measuring age in months leaves R² unchanged.
    truth: true
    reason: The slope is divided by 12 and the fitted values stay the same.
  - text: A negative slope gives a negative R².
    truth: false
    reason: R² is the square of the correlation, so it is never below zero.
  - text: The slope has the same sign as the correlation between age and cost.
    truth: true
    reason: The slope is the correlation times a ratio of two standard deviations.
key: {answer: IV}
