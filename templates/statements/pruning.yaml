topic: trees
subject: pruning a tree
statements:
  - id: pruning-purpose
    ideas: [prune-tradeoff, prune-order]
    true: Pruning a large tree aims to reduce its variance, at the cost of some bias.
    false: Pruning a large tree aims to reduce its bias, at the cost of some variance.
    reason: A smaller tree is less flexible, so it follows the noise less and the signal a little less closely.
  - id: pruning-penalty
    ideas: [prune-penalty]
    true: Cost complexity pruning adds a penalty proportional to the tree's number of leaves.
    false: Cost complexity pruning adds a penalty proportional to the tree's number of predictors.
    reason: The criterion is the training error plus α times the number of terminal nodes.
  - id: pruning-alpha-zero
    ideas: [prune-alpha, prune-penalty, prune-tuning, prune-order]
    true: With a cost complexity parameter α of zero, the criterion is minimized by the full, unpruned tree.
    false: With a cost complexity parameter α of zero, the criterion is minimized by the root node alone.
    reason: With no charge for leaves, only the training error counts, and the full tree has the lowest.
  - id: pruning-alpha-size
    ideas: [prune-alpha, prune-nested, prune-penalty]
    true: As the cost complexity parameter α increases, the number of leaves in the best subtree never rises.
    false: As the cost complexity parameter α increases, the number of leaves in the best subtree never falls.
    reason: Each leaf costs more, so fewer splits are worth keeping.
  - id: pruning-alpha-large
    ideas: [prune-alpha, prune-penalty]
    true: For a large enough cost complexity parameter α, the best subtree is the root node alone.
    false: For a large enough cost complexity parameter α, the best subtree is the full, unpruned tree.
    reason: Once α exceeds any possible gain from splitting, only the root remains.
  - id: pruning-nested
    ideas: [prune-nested]
    advanced: yes
    true: The subtrees chosen by cost complexity pruning as α increases form a nested sequence.
    false: The subtrees chosen by cost complexity pruning as α increases can regain branches that were cut earlier.
    reason: Each is obtained from the one before by collapsing its weakest link.
  - id: pruning-choose-alpha
    ideas: [prune-tuning, prune-alpha]
    true: The cost complexity parameter α is normally chosen by minimizing the cross-validation error.
    false: The cost complexity parameter α is normally chosen by minimizing the training error.
    reason: Training error always favors the unpruned tree, so an estimate of test error is needed.
  - id: pruning-training-error
    ideas: [prune-training, tree-training]
    true: Pruning a regression tree cannot lower its training residual sum of squares.
    false: Pruning a regression tree can lower its training residual sum of squares.
    reason: Merging leaves replaces several means with one, which fits the training data no better. The test error often does fall.
  - id: pruning-weakest-link
    ideas: [weakest-link, prune-nested, prune-order, prune-training]
    advanced: yes
    true: Weakest link pruning collapses the internal node that adds the least training error per leaf removed.
    false: Weakest link pruning collapses the internal node that adds the most training error per leaf removed.
    reason: The branch that gives the smallest return on its leaves is the first to go as α rises.
  - id: pruning-early-stopping
    ideas: [early-stopping, prune-order]
    advanced: yes
    true: Stopping a tree as soon as no split gives a large gain can miss a valuable split further down.
    false: Stopping a tree as soon as no split gives a large gain cannot miss a valuable split further down.
    reason: A weak split can open the way to a strong one, which is why a large tree is grown first and then pruned.
  - id: pruning-order
    ideas: [prune-order]
    true: Cost complexity pruning starts from a large tree and removes splits.
    false: Cost complexity pruning starts from a single leaf and adds splits.
    reason: The tree is first grown well past the size needed, and it is then cut back.
  - id: pruning-keep-split
    ideas: [prune-threshold, prune-penalty]
    advanced: yes
    true: With α = 10, a final split that lowers the residual sum of squares by 6 is removed by cost complexity pruning.
    false: With α = 10, a final split that lowers the residual sum of squares by 6 is kept by cost complexity pruning.
    reason: The split adds one leaf, which costs 10 and saves only 6.
  - id: pruning-skips
    ideas: [prune-skips, prune-nested]
    advanced: yes
    true: The sequence of subtrees from cost complexity pruning can skip some numbers of leaves.
    false: The sequence of subtrees from cost complexity pruning includes every possible number of leaves.
    reason: The weakest link can be a node with several leaves beneath it, which are then all removed at once.
  - id: pruning-best-of-size
    ideas: [prune-optimal, prune-penalty]
    advanced: yes
    true: A subtree chosen by cost complexity pruning has the lowest training error among all subtrees of the original tree with the same number of leaves.
    false: A subtree chosen by cost complexity pruning has the lowest training error among all possible trees with the same number of leaves.
    reason: Subtrees of one size carry the same penalty, so the best fit among them wins. Trees with other splits are never considered.
  - id: pruning-lasso-like
    ideas: [prune-analogy, prune-alpha]
    advanced: yes
    true: A larger cost complexity parameter α in a tree acts like a larger tuning parameter λ in the lasso.
    false: A larger cost complexity parameter α in a tree acts like a smaller tuning parameter λ in the lasso.
    reason: Each multiplies a penalty on complexity, so raising either gives a simpler model.
  - id: pruning-cv-regrow
    ideas: [prune-cv, prune-tuning]
    advanced: yes
    true: When cross-validation is used to choose α, the tree for each fold is grown on the other folds only.
    false: When cross-validation is used to choose α, the tree for each fold is grown on the full data set.
    reason: The held-out fold must play no part in choosing the splits, or its error would be too optimistic.
  - id: pruning-final-tree
    ideas: [prune-final, prune-tuning, prune-order]
    advanced: yes
    true: After α has been chosen by cross-validation, the final tree is pruned from the tree grown on all of the training data.
    false: After α has been chosen by cross-validation, the final tree is pruned from the tree grown on the fold with the lowest error.
    reason: Cross-validation only selects α. The final model uses every training observation.
  - id: pruning-units
    ideas: [prune-units]
    advanced: yes
    true: If the response is multiplied by 10, α must be multiplied by 100 to select the same subtree of a regression tree.
    false: If the response is multiplied by 10, α must be multiplied by 10 to select the same subtree of a regression tree.
    reason: Every residual sum of squares is multiplied by 10², and the penalty must keep pace.
  - id: pruning-root-split
    ideas: [prune-structure, prune-nested, prune-order]
    advanced: yes
    true: A pruned tree that still has splits must have the same first split as the tree from which it was pruned.
    false: A pruned tree that still has splits can have a different first split from the tree from which it was pruned.
    reason: Pruning removes branches from the bottom, and it never rearranges the splits that remain.
  - id: pruning-overfit
    ideas: [prune-overfit, prune-tradeoff]
    true: A tree whose training error is far below its cross-validation error is more likely to gain from pruning.
    false: A tree whose training error is far below its cross-validation error is more likely to gain from further splitting.
    reason: The gap is a sign of overfitting, which more splits would make worse.
