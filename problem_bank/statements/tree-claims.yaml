# Also the starter
kind: statements
title: Three claims about a pricing tree
topic: trees
subject: a regression tree for claim severity
statements:
  - text: Two policies in the same leaf get the same predicted severity.
    truth: true
    reason: A leaf predicts one number, the mean severity of its training policies.
  - text: Restating vehicle value in thousands changes which policies share a leaf.
    truth: false
    correction: Restating vehicle value in thousands leaves every policy in the same leaf.
    reason: A split depends only on the order of a predictor's values, and a change of units keeps that order.
  - text: Pruning the tree cannot lower its training residual sum of squares.
    truth: true
    reason: Pruning replaces several leaf means with one, which fits those policies no better.
key: {answer: I and III only}
