"""Examples of the statements on trees and ensembles, grown by scikit-learn."""

import itertools

import numpy as np
from scipy import stats
from sklearn.ensemble import BaggingRegressor, GradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from statement_support import falls, ols, rises, same, sample, shows

X, Y = sample(rows=80)
NEW_X, NEW_Y = sample(seed=1, rows=500)
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])


def grow(x=X, y=Y, **options):
    return DecisionTreeRegressor(random_state=0, **options).fit(x, y)


def rss(model, x=X, y=Y):
    return np.sum((y - model.predict(x)) ** 2)


def test_a_regression_tree():
    tree = grow(max_leaf_nodes=6)
    leaf, fitted = tree.apply(X), tree.predict(X)
    members = leaf[:, None] == np.unique(leaf)
    shows("tree-leaf-mean", same(fitted, [Y[leaf == own].mean() for own in leaf]))
    shows("tree-residual-sum", same((Y - fitted) @ members, 0))
    shows("tree-as-regression", same(ols(Y, members[:, 1:] * 1.0).fittedvalues, fitted))
    shows("tree-distinct", len(set(tree.predict(NEW_X))) == 6)
    shows("tree-steps", same(tree.predict(X + 1e-5), fitted))
    eight = grow(max_leaf_nodes=8)
    shows("tree-leaves", eight.tree_.node_count - eight.get_n_leaves() == 7)
    shows("tree-depth", grow(X[:, :1], X[:, 0], max_depth=3).get_n_leaves() == 8)
    shows("tree-reuse", grow(X[:, :1]).get_depth() > 1)
    shows("tree-root", same(grow(min_samples_split=99).predict(X), Y.mean()))
    shows("tree-saturated", same(rss(grow()), 0))
    shows("tree-training-rss", falls([rss(grow(max_leaf_nodes=k)) for k in range(2, 12)]))
    shows("tree-min-leaf", falls([grow(min_samples_leaf=k).get_n_leaves() for k in (1, 5, 20)]))
    shows(
        "tree-range",
        Y.min() <= min(tree.predict(9 * NEW_X)) < max(tree.predict(9 * NEW_X)) <= Y.max(),
    )
    shows("tree-extrapolate", same(*grow(X[:, :1]).predict([[20], [2000]])))


def test_what_leaves_a_tree_unchanged():
    def fitted(x):
        return grow(x, max_depth=2).predict(x)

    shows("tree-monotone", same(fitted(np.log(X + 9)), fitted(X)))
    shows("tree-scaling", same(fitted(stats.zscore(X)), fitted(X)))
    shows("compare-outliers", same(fitted(np.where(X.max(axis=0) == X, 1000, X)), fitted(X)))
    shows("compare-duplicate", same(fitted(X[:, [0, 0, 1, 2, 3]]), fitted(X)))


def test_splits():
    stump, root = grow(max_depth=1), np.sum((Y - Y.mean()) ** 2)
    cuts = [column <= cut for column in X.T for cut in np.sort(column)[:-1]]
    shows(
        "tree-criterion",
        same(rss(stump), min(Y[c].var() * c.sum() + Y[~c].var() * (~c).sum() for c in cuts)),
    )
    shows("tree-greedy", stump.tree_.threshold[0] == grow().tree_.threshold[0])
    sizes, means = stump.tree_.n_node_samples[1:], stump.tree_.value[1:].ravel()
    shows("tree-gain", same(root - rss(stump), np.ptp(means) ** 2 * sizes.prod() / 80))
    shows(
        "tree-cut-points",
        len({tuple(np.arange(10) < cut) for cut in np.linspace(0.1, 8.9, 99)}) == 9,
    )
    sides = [side for side in itertools.product((0, 1), repeat=4) if side[0] and not all(side)]
    shows("tree-factor-splits", len(sides) == 7)
    x = np.tile(CORNERS, (4, 1))
    y = x[:, 0] ^ x[:, 1]
    decoyed = np.column_stack([x, np.r_[1 - y[:5], y[5:]]])
    shows("tree-optimal", rss(grow(decoyed, y, max_leaf_nodes=4), decoyed, y) > 0)
    shows("compare-interactions", rss(grow(x, y), x, y) == 0 and same(ols(y, x).rsquared, 0))
    shows("pruning-early-stopping", grow(x, y, min_impurity_decrease=0.01).get_n_leaves() == 1)


def test_trees_against_lines():
    shows(
        "compare-linear-truth",
        rss(LinearRegression().fit(X, Y), NEW_X, NEW_Y) < rss(grow(max_depth=3), NEW_X, NEW_Y),
    )
    box, new_box = ((x[:, :2] > 2).all(axis=1) * 1.0 for x in (X, NEW_X))
    line = LinearRegression().fit(X, box)
    shows("compare-step-truth", rss(grow(X, box), NEW_X, new_box) < rss(line, NEW_X, new_box))
    shows("compare-selection", min(grow(X, box).feature_importances_) == 0)
    diagonal, upright = (
        grow(NEW_X, NEW_X[:, 0] > edge).get_n_leaves() for edge in (NEW_X[:, 1], 2)
    )
    shows("compare-diagonal", upright == 2 and diagonal > 10)
    noise = np.random.default_rng(0).normal(size=(40, 80))
    x = np.column_stack([X[:, 0], X[:, 1] > 2])
    shows(
        "compare-many-levels",
        np.mean([grow(x, y, max_depth=1).tree_.feature[0] for y in noise]) < 0.3,
    )


def gini(*counts):
    labels = np.repeat(range(len(counts)), counts)
    return DecisionTreeClassifier().fit(np.zeros((len(labels), 1)), labels).tree_.impurity[0]


def test_the_impurity_of_a_node():
    nodes = [node for node in itertools.product(range(4), repeat=3) if any(node)]
    ginis = np.array([gini(*node) for node in nodes])
    entropies = stats.entropy(nodes, axis=1)
    shows("impurity-pure", gini(9, 0) == 0)
    shows("impurity-entropy-small", stats.entropy([99, 1]) < stats.entropy([60, 40]))
    shows("impurity-gini-max", max(gini(k, 10 - k) for k in range(11)) == 0.5)
    shows("impurity-many-classes", gini(5, 5, 5, 5) == 0.75 > gini(6, 5, 5, 4))
    shows("impurity-entropy-max", len(set(nodes[entropies.argmax()])) == 1)
    shows("impurity-gini-bound", ginis >= 1 - np.max(nodes, axis=1) / np.sum(nodes, axis=1) - 1e-9)
    shows("impurity-entropy-bound", entropies >= ginis)
    shows("impurity-gini-number", same(gini(80, 20), 0.32))
    shows("impurity-symmetric", same(gini(3, 7), gini(7, 3)))
    shows("impurity-proportions", same(stats.entropy([2, 5]), stats.entropy([4, 10])))
    shows("impurity-log-base", same(stats.entropy(nodes, base=2, axis=1), entropies / np.log(2)))
    differ = [a != b for a, b in itertools.product("aaabbc", repeat=2)]
    shows("impurity-gini-meaning", same(np.mean(differ), gini(3, 2, 1)))


def test_the_impurity_of_a_split():
    def after(measure, left, parent=(8, 6)):
        right = np.subtract(parent, left)
        return np.average([measure(left), measure(right)], weights=[sum(left), sum(right)])

    lefts = list(itertools.product(range(8), range(1, 7)))
    ginis = [after(lambda node: gini(*node), left) for left in lefts]
    entropies = [after(stats.entropy, left) for left in lefts]
    shows("impurity-never-worse", max(ginis) <= gini(8, 6) + 1e-9)
    shows(
        "impurity-disagree",
        np.min(np.subtract.outer(ginis, ginis) * np.subtract.outer(entropies, entropies)) < -1e-6,
    )
    x, y = np.repeat([[0], [1]], 5, axis=0), [0] * 8 + [1] * 2
    tree = DecisionTreeClassifier().fit(x, y)
    shows("impurity-same-class", tree.get_n_leaves() == 2 and not tree.predict(x).any())
    shows(
        "impurity-sensitive",
        tree.tree_.impurity[1:].mean() < gini(8, 2) and tree.score(x, y) == 0.8,
    )
    shows("impurity-probabilities", same(tree.predict_proba([[1]]), [0.6, 0.4]))
    three = DecisionTreeClassifier().fit([[0], [0], [0], [1], [2]], list("aaabc"))
    shows("impurity-multiclass", three.predict([[0], [1], [2]]) == list("abc"))
    shows("impurity-majority", three.predict([[1]]) == ["b"])


def test_pruning():
    full = grow(min_samples_leaf=3)
    alphas = full.cost_complexity_pruning_path(X, Y).ccp_alphas * 1.000001
    trees = [grow(min_samples_leaf=3, ccp_alpha=alpha) for alpha in alphas]
    leaves = np.array([tree.get_n_leaves() for tree in trees])
    errors = np.array([rss(tree) for tree in trees])
    shows("pruning-alpha-zero", leaves[0] == full.get_n_leaves())
    shows("pruning-alpha-size", falls(leaves))
    shows("pruning-alpha-large", leaves[-1] == 1)
    shows("pruning-training-error", rises(errors))
    shows(
        "pruning-penalty",
        [np.argmin(errors / 80 + alpha * leaves) == k for k, alpha in enumerate(alphas)],
    )
    shows("pruning-weakest-link", rises(np.diff(errors) / -np.diff(leaves)))
    shows(
        "pruning-nested",
        [set(a.tree_.threshold) >= set(b.tree_.threshold) for a, b in itertools.pairwise(trees)],
    )
    shows("pruning-root-split", len({tree.tree_.threshold[0] for tree in trees[:-1]}) == 1)
    scaled = grow(X, 10 * Y, min_samples_leaf=3, ccp_alpha=100 * alphas[9])
    shows("pruning-units", scaled.get_n_leaves() == leaves[9])
    shows(
        "pruning-skips",
        len(full.cost_complexity_pruning_path(CORNERS, [0, 9, 8, 1]).ccp_alphas) < 4,
    )
    shows(
        "pruning-keep-split", grow([[0], [1]], [0, 12**0.5], ccp_alpha=10 / 2).get_n_leaves() == 1
    )


def forest(trees=40, seed=0, y=Y, **options):
    return RandomForestRegressor(trees, random_state=seed, **options).fit(X, y)


def test_bagging():
    bagged = forest(oob_score=True)
    each = np.array([tree.predict(X) for tree in bagged.estimators_])
    left_out = np.array([~np.isin(range(80), rows) for rows in bagged.estimators_samples_])
    shows("bagging-average", same(bagged.predict(X), each.mean(axis=0)))
    shows("bagging-samples", [len(set(rows)) < 80 for rows in bagged.estimators_samples_])
    shows("bagging-sample-size", [len(rows) == 80 for rows in bagged.estimators_samples_])
    shows("bagging-oob-share", abs(left_out.mean() - 1 / 3) < 0.05)
    shows("bagging-oob-count", round(300 * stats.binom.pmf(0, 5000, 1 / 5000)) == 110)
    shows("bagging-oob-trees", same(bagged.oob_prediction_, each.mean(axis=0, where=left_out)))
    tested = bagged.score(NEW_X, NEW_Y)
    shows(
        "bagging-oob-purpose",
        abs(bagged.oob_score_ - tested) < abs(bagged.oob_score_ - bagged.score(X, Y)),
    )
    shows("bagging-range", bagged.predict(9 * NEW_X).max() <= Y.max())
    shows("bagging-importance", bagged.feature_importances_.argmax() == 0)
    shows("bagging-seed", not same(forest(2, 1).predict(X), forest(2, 2).predict(X)))
    shuffled = np.column_stack([NEW_X[::-1, 0], NEW_X[:, 1:]])
    shows("bagging-permutation", bagged.score(shuffled, NEW_Y) < tested / 2)
    lines = BaggingRegressor(LinearRegression(), 20, random_state=0).fit(X, Y)
    line_gain = lines.score(NEW_X, NEW_Y) - LinearRegression().fit(X, Y).score(NEW_X, NEW_Y)
    shows("bagging-stable", tested - grow().score(NEW_X, NEW_Y) > line_gain + 0.03)
    chances = np.array([0.6, 0.6, 0.1])
    shows("bagging-vote-versus-mean", np.mean(chances > 0.5) > 0.5 > chances.mean())


def test_forests():
    bagged, restricted = (forest(y=Y + 3 * X[:, 0], max_features=m) for m in (4, 1))
    tops = [
        np.mean([tree.tree_.feature[0] == 0 for tree in x.estimators_])
        for x in (bagged, restricted)
    ]
    alike = [
        np.corrcoef([tree.predict(NEW_X) for tree in x.estimators_]).mean()
        for x in (bagged, restricted)
    ]
    shows("bagging-strong-predictor", tops[0] > 0.8 > tops[1])
    shows("bagging-decorrelate", falls(alike))
    shows("bagging-subset", restricted.estimators_[0].feature_importances_ > 0)
    shows("bagging-excluded", same(stats.hypergeom.pmf(1, 12, 1, 3), 0.25))
    shows("compare-accuracy", rss(forest(max_features=2), NEW_X, NEW_Y) < rss(grow(), NEW_X, NEW_Y))
    shows("bagging-independent", same(np.eye(25).mean(), 1 / 25))
    shows("bagging-variance-floor", same(np.mean(0.3 + 0.7 * np.eye(1000)), 0.3, 0.001))


def boost(trees, rate, x=X, y=Y, depth=1):
    options = {"n_estimators": trees, "learning_rate": rate, "max_depth": depth}
    return GradientBoostingRegressor(init="zero", random_state=0, **options).fit(x, y)


def test_boosting():
    model = boost(30, 0.1)
    first, second, *_ = each = [tree.predict(X) for tree in model.estimators_.ravel()]
    shows("boosting-sum", same(model.predict(X), 0.1 * np.sum(each, axis=0)))
    shows("boosting-first-tree", same(first, grow(max_depth=1).predict(X)))
    shows("boosting-residuals", same(second, grow(X, Y - 0.1 * first, max_depth=1).predict(X)))
    shows("boosting-rate-meaning", same(next(model.staged_predict(X)), 0.1 * first))
    shows("boosting-update", same(boost(1, 0.1, CORNERS, [20] * 4).predict(CORNERS), 2))
    shows("boosting-one-tree", same(boost(1, 1).predict(X), first))
    shows("boosting-training-error", falls(model.train_score_))
    shows("boosting-shrinkage", rss(boost(30, 0.01)) > rss(model))
    shows(
        "boosting-bootstrap",
        [tree.tree_.n_node_samples[0] == 80 for tree in model.estimators_.ravel()],
    )
    stumps, deeper = (
        boost(30, 1, CORNERS, [0, 0, 0, 1], depth).predict(CORNERS) for depth in (1, 2)
    )
    shows("boosting-stumps", same(stumps @ [1, -1, -1, 1], 0))
    shows("boosting-depth", same(deeper @ [1, -1, -1, 1], 1))
    shows("boosting-range", stumps.min() < -0.2)
    noise = np.random.default_rng(0).normal(size=80)
    errors = [np.mean(fit**2) for fit in boost(100, 0.5, X, noise).staged_predict(NEW_X)]
    shows("bagging-many-trees", errors[-1] > 2 * errors[4])
