topic: trees
subject: classification trees
statements:
  - id: impurity-majority
    ideas: [leaf-class]
    true: With equal misclassification costs, a classification tree predicts the most common training class in the observation's own leaf.
    false: With equal misclassification costs, a classification tree predicts for every observation the most common class in the whole training set.
    reason: Each leaf votes using only the training observations that fall in it.
  - id: impurity-pure
    ideas: [impurity-pure]
    true: The Gini index of a node whose observations all belong to one class is zero.
    false: The Gini index of a node whose observations all belong to one class is one.
    reason: Every term p(1 − p) vanishes when each class proportion is 0 or 1.
  - id: impurity-entropy-small
    ideas: [impurity-pure]
    true: A small value of the entropy shows that a node is dominated by one class.
    false: A large value of the entropy shows that a node is dominated by one class.
    reason: Entropy is zero for a pure node and greatest when the classes are evenly mixed.
  - id: impurity-gini-max
    ideas: [impurity-max, impurity-pure]
    true: With two classes, the largest possible value of the Gini index of a node is 0.5.
    false: With two classes, the largest possible value of the Gini index of a node is 1.
    reason: The index is 2p(1 − p), which peaks at p = 0.5.
  - id: impurity-entropy-max
    ideas: [impurity-max, impurity-pure]
    advanced: yes
    true: With three classes, the entropy of a node is greatest when the class proportions are all equal.
    false: With three classes, the entropy of a node is greatest when the class proportions are one half, one half and zero.
    reason: Equal proportions give ln 3, the maximum. Two equal classes give only ln 2.
  - id: impurity-error-rate
    ideas: [error-meaning, impurity-order]
    true: The classification error rate of a node is one minus the largest class proportion in it.
    false: The classification error rate of a node is one minus the smallest class proportion in it.
    reason: The node predicts its most common class, and every other observation is misclassified.
  - id: impurity-growing
    ideas: [impurity-choice]
    true: For growing a classification tree, the Gini index is usually preferred to the classification error rate.
    false: For growing a classification tree, the classification error rate is usually preferred to the Gini index.
    reason: The Gini index rewards any gain in purity, while the error rate ignores a split that leaves the predicted classes the same.
  - id: impurity-sensitive
    ideas: [impurity-choice, same-class]
    advanced: yes
    true: A split can lower the weighted Gini index while leaving the training error rate unchanged.
    false: A split can lower the weighted training error rate while leaving the Gini index unchanged.
    reason: If both children keep the parent's majority class, the errors are the same, yet the children can be purer on average. A split that leaves the Gini index unchanged leaves all proportions unchanged.
  - id: impurity-same-class
    ideas: [same-class, leaf-class]
    true: The two leaves from one split of a classification tree can predict the same class.
    false: The two leaves from one split of a classification tree must predict different classes.
    reason: A split is made if it improves purity, even when the majority class is the same on both sides.
  - id: impurity-gini-bound
    ideas: [impurity-order]
    advanced: yes
    true: The Gini index of a node is never below its classification error rate.
    false: The Gini index of a node is never above its classification error rate.
    reason: The sum of the squared proportions is at most the largest proportion, so one minus that sum is at least the error rate.
  - id: impurity-entropy-bound
    ideas: [impurity-order]
    advanced: yes
    true: With natural logarithms, the entropy of a node is never below its Gini index.
    false: With natural logarithms, the entropy of a node is never above its Gini index.
    reason: For each class, −ln p is at least 1 − p, so each term of the entropy is at least the matching Gini term.
  - id: impurity-weighted
    ideas: [impurity-weights]
    true: To compare splits of a node, the impurities of the two children are weighted by their numbers of observations.
    false: To compare splits of a node, the impurities of the two children are averaged with equal weights.
    reason: Weighting by size stops a tiny pure child from making a poor split look good.
  - id: impurity-never-worse
    ideas: [impurity-concave, impurity-weights]
    advanced: yes
    true: After a split, the size-weighted average Gini index of the children is never above that of the parent.
    false: After a split, the Gini index of each child is never above that of the parent.
    reason: The index is concave, so the weighted average cannot rise. One child alone can be more mixed than the parent.
  - id: impurity-log-base
    ideas: [entropy-base]
    advanced: yes
    true: Changing the base of the logarithm in the entropy can change its value but not which split is best.
    false: Changing the base of the logarithm in the entropy can change which split is best as well as its value.
    reason: A change of base multiplies every entropy by the same positive constant.
  - id: impurity-disagree
    ideas: [impurity-disagree, impurity-choice]
    advanced: yes
    true: The Gini index and the entropy can rank two splits differently.
    false: The Gini index and the entropy always rank splits in the same order.
    reason: They are similar curves but not proportional, so close contests can go either way.
  - id: impurity-gini-number
    ideas: [gini-number, impurity-max, impurity-pure]
    true: A node with 80 observations of one class and 20 of another has a Gini index of 0.32.
    false: A node with 80 observations of one class and 20 of another has a Gini index of 0.16.
    reason: "The index sums p(1 − p) over both classes: 0.8(0.2) + 0.2(0.8) = 0.32."
  - id: impurity-gini-meaning
    ideas: [gini-meaning, impurity-order, impurity-pure]
    advanced: yes
    true: The Gini index of a node is the probability that two observations drawn from it with replacement belong to different classes.
    false: The Gini index of a node is the probability that two observations drawn from it with replacement belong to the same class.
    reason: The chance of a match is the sum of the squared proportions, and the index is one minus that sum.
  - id: impurity-proportions
    ideas: [impurity-size]
    true: Doubling the count of every class in a node leaves its entropy unchanged.
    false: Doubling the count of every class in a node doubles its entropy.
    reason: Entropy depends only on the class proportions.
  - id: impurity-probabilities
    ideas: [leaf-probability, leaf-class]
    true: A classification tree estimates class probabilities by the class proportions in the leaf that an observation reaches.
    false: A classification tree estimates class probabilities by the class proportions in the root node of the tree.
    reason: The training observations in the same leaf are the ones that the tree regards as alike.
  - id: impurity-symmetric
    ideas: [impurity-symmetric, impurity-max]
    advanced: yes
    true: With two classes, a node that is 30% positive has the same Gini index as one that is 70% positive.
    false: With two classes, a node that is 30% positive has a lower Gini index than one that is 70% positive.
    reason: The index 2p(1 − p) treats the two classes alike, and it is 0.42 for both.
  - id: impurity-many-classes
    ideas: [impurity-max]
    advanced: yes
    true: With four classes, the largest possible value of the Gini index of a node is 0.75.
    false: With four classes, the largest possible value of the Gini index of a node is 0.25.
    reason: The maximum is at equal proportions, where it is 1 − 1/4.
  - id: impurity-multiclass
    ideas: [multiclass]
    true: A classification tree with binary splits handles a response with any number of classes.
    false: A classification tree with binary splits handles a response with no more than two classes.
    reason: Binary describes the splits. The impurity measures and the majority vote work for any number of classes.
