"""Examples of the statements on assessing, selecting and shrinking models, by scikit-learn."""

import itertools

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from statement_support import correlation, falls, ols, rises, same, sample, shows, standardized

X, Y = sample()
Z = standardized(X)
FULL = ols(Y, Z)
PENALTIES = np.geomspace(0.01, 1000, 12)


def rss(model, x=Z, y=Y):
    return np.sum((y - model.fit(x, y).predict(x)) ** 2)


def test_flexibility():
    rng, x = np.random.default_rng(0), np.linspace(-1, 1, 30)
    truth = np.sin(3 * x)[:, None]
    train, test = truth + rng.normal(size=(2, 30, 4000))
    bases = [np.polynomial.legendre.legvander(x, degree) for degree in range(9)]
    fits = np.array([basis @ np.linalg.lstsq(basis, train)[0] for basis in bases])
    training, testing = (np.mean((fits - y) ** 2, axis=(1, 2)) for y in (train, test))
    variance = fits.var(axis=2).mean(axis=1)
    bias = np.mean((fits.mean(axis=2) - truth.T) ** 2, axis=1)
    shows("learning-training-error", falls(training))
    shows("learning-test-shape", 0 < testing.argmin() < 8)
    shows("learning-flexible-variance", rises(variance) and bias[0] > bias[1] > bias[8])
    shows("learning-decomposition", same(testing, 1 + variance + bias, 0.01))
    shows("learning-floor", training.min() < 1 < testing.min())
    shows("learning-noisy", np.argmin(bias + 25 * variance) < np.argmin(bias + variance))
    shows("learning-large-sample", np.argmin(bias + variance / 100) > np.argmin(bias + variance))
    shows("selection-rss-sizes", training.argmin() == 8)
    shows("selection-cp-purpose", training < testing)
    shows("reduction-noise-features", rises(testing[5:]))
    y = np.array([0, 1, 8])
    shows("learning-best-predictor", np.argmin([np.sum((y - c) ** 2) for c in range(9)]) == 3)


def test_neighbors():
    labels = np.arange(30) % 2
    shows("classify-knn-one", KNeighborsClassifier(1).fit(X, labels).score(X, labels) == 1)
    shows("classify-knn-all", same(KNeighborsRegressor(30).fit(X, Y).predict(X), Y.mean()))
    shows("classify-knn-flexibility", rises([rss(KNeighborsRegressor(k)) for k in (1, 5, 25)]))
    nearest = [KNeighborsRegressor(1).fit(x, Y).kneighbors()[1] for x in (X, X * [99, 1, 1, 1])]
    shows("classify-knn-scale", np.any(nearest[0] != nearest[1]))
    rng = np.random.default_rng(1)
    x = rng.normal(size=(600, 20))
    y = 2 * x[:, 0] + rng.normal(size=600)
    (knn_one, knn_all), (line_one, line_all) = (
        [model.fit(x[:200, :p], y[:200]).score(x[200:, :p], y[200:]) for p in (1, 20)]
        for model in (KNeighborsRegressor(), LinearRegression())
    )
    shows("classify-knn-linear", line_one > knn_one)
    shows("classify-knn-dimension", knn_one - knn_all > line_one - line_all)


def test_classifiers():
    truth, scores = np.median(Y) < Y, X[:, 0]
    caught = [metrics.recall_score(truth, scores > bar) for bar in (4, 3, 2, 1, 0)]
    shows("classify-threshold", rises(caught))
    shows("classify-sensitivity", same(caught[2], np.mean(scores[truth] > 2)))
    shows("classify-auc", metrics.roc_auc_score([0, 0, 1, 1], [1, 2, 1, 2]) == 0.5)
    shows("classify-imbalance", metrics.accuracy_score([0] * 19 + [1], [0] * 20) == 0.95)
    chance = np.array([0.1, 0.3, 0.8])
    errors = {
        rule: np.where(rule, 1 - chance, chance).mean()
        for rule in itertools.product((0, 1), repeat=3)
    }
    shows("classify-bayes-rule", min(errors, key=errors.get) == (0, 0, 1))
    shows("classify-bayes-rate", same(min(errors.values()), 0.2))


def test_resampling():
    def held_out(folds):
        return cross_val_predict(LinearRegression(), X, Y, cv=folds)

    one_out = held_out(LeaveOneOut())
    shows("resample-loocv-folds", same(one_out, held_out(KFold(30))))
    shows("resample-loocv-random", same(one_out, held_out(KFold(30, shuffle=True, random_state=1))))
    leverage = FULL.get_influence().hat_matrix_diag
    shows("resample-loocv-shortcut", same(Y - one_out, FULL.resid / (1 - leverage)))
    trained = np.concatenate([train for train, _ in KFold(10).split(X)])
    shows("resample-fold-use", np.bincount(trained) == 9)
    shows("resample-cv-cost", LeaveOneOut().get_n_splits(range(500)) > KFold(10).get_n_splits())
    rng = np.random.default_rng(2)
    share = len(set(rng.integers(50_000, size=50_000))) / 50_000
    shows("resample-bootstrap-share", abs(share - 0.63) < 0.01)
    spread = stats.bootstrap([Y], np.mean, method="percentile", rng=rng).standard_error
    shows("resample-bootstrap-se", same(spread, stats.sem(Y), 0.02))
    noise = rng.normal(size=(30, 2000))
    screened = noise[:, np.argsort(-abs(standardized(noise).T @ Y))[:5]]
    leaked = cross_val_predict(LinearRegression(), screened, Y)
    shows("resample-screening", np.mean((Y - leaked) ** 2) < 0.7 * Y.var())


def test_subsets():
    rng = np.random.default_rng(3)
    x = rng.normal(size=(200, 5))
    y = x[:, :3].sum(axis=1) + rng.normal(size=200) / 10
    x[:, 3] = y + rng.normal(size=200)
    subsets = [frozenset(c) for size in range(6) for c in itertools.combinations(range(5), size)]
    fits = {subset: ols(y, x[:, sorted(subset)]) for subset in subsets}

    def best(candidates, criterion="ssr"):
        return min(candidates, key=lambda subset: getattr(fits[subset], criterion))

    sized = [[subset for subset in subsets if len(subset) == size] for size in range(6)]
    overall, forward, backward = list(map(best, sized)), [subsets[0]], [subsets[-1]]
    for size in range(1, 6):
        forward.append(best(subset for subset in sized[size] if subset > forward[-1]))
        backward.append(best(subset for subset in sized[5 - size] if subset < backward[-1]))
    shows("selection-forward-misses", forward[3] != overall[3])
    shows("selection-forward-nested", forward[1] < forward[3] and not overall[1] < overall[3])
    shows("selection-subset-rss", [fits[overall[k]].ssr <= fits[forward[k]].ssr for k in range(6)])
    shows("selection-first-step", forward[1] == overall[1] != backward[4])
    shows("selection-last-step", backward[1] == overall[4])
    shows("selection-backward-drop", abs(fits[subsets[-1]].tvalues[1:]).argmin() not in backward[1])
    shows("selection-same-size", [best(own, "aic") == best(own, "bic") for own in sized])
    shows("selection-bic-smaller", len(best(subsets, "bic")) <= len(best(subsets, "aic")))
    shows("selection-aic-direction", best(subsets, "aic") >= {0, 1, 2})
    hundred = ols(y[:100], x[:100])
    shows("selection-bic-penalty", hundred.bic > hundred.aic)
    shows("selection-subset-count", len(list(itertools.product((0, 1), repeat=10))) == 1024)
    shows("selection-forward-count", 1 + sum(10 - chosen for chosen in range(10)) == 56)


def test_penalty_paths():
    ridge = np.array([Ridge(penalty).fit(Z, Y).coef_ for penalty in PENALTIES])
    lasso = np.array([Lasso(penalty).fit(Z, Y).coef_ for penalty in PENALTIES])
    shows("shrinkage-zero-penalty", same(Ridge(0).fit(Z, Y).coef_, FULL.params[1:]))
    shows("shrinkage-infinite-penalty", same(Ridge(1e12).fit(Z, Y).coef_, 0))
    shows("shrinkage-selects", ridge.all() and any(row.any() and not row.all() for row in lasso))
    shows("shrinkage-all-zero", ridge[-1].all() and not lasso[-1].any())
    shows(
        "shrinkage-norm", falls(np.sum(ridge**2, axis=1)) and np.diff(abs(ridge), axis=0).max() > 0
    )
    shows("shrinkage-budget", falls(abs(lasso).sum(axis=1)))
    shows("shrinkage-training-rss", rises([rss(Lasso(penalty)) for penalty in PENALTIES]))
    shows("shrinkage-intercept", same(Ridge(1e6).fit(Z, Y).intercept_, Y.mean()))
    shows("shrinkage-scale", not same(rss(Ridge(5), Z * [100, 1, 1, 1]), rss(Ridge(5))))
    shows("shrinkage-duplicates", same(*Ridge(5).fit(Z[:, [0, 0]], Y).coef_))
    shows("shrinkage-wide", np.linalg.matrix_rank(Z[:3].T @ Z[:3] + np.eye(4)) == 4)


def test_ridge_as_a_linear_smoother():
    smoothers = [Ridge(penalty).fit(Z, np.eye(30)).predict(Z) for penalty in PENALTIES]
    truth = Z @ [1, 0.5, 0, 0.2]
    variance = np.array([np.sum(smoother**2) for smoother in smoothers])
    bias = np.array([np.sum((smoother @ truth - truth) ** 2) for smoother in smoothers])
    shows("shrinkage-closed-form", same(smoothers[5] @ Y, Ridge(PENALTIES[5]).fit(Z, Y).predict(Z)))
    shows("shrinkage-variance", falls(variance))
    shows("shrinkage-biased", bias > 0)
    shows("shrinkage-beats-ls", min(variance + bias) < 5)
    scores = PCA().fit_transform(Z)
    shows("reduction-ridge-link", falls((smoothers[7] @ scores / scores)[0]))


def test_orthonormal_predictors():
    q = np.linalg.qr(Z)[0]
    slopes = q.T @ Y
    shows("shrinkage-proportional", same(Ridge(3).fit(q, Y).coef_, slopes / 4))
    shows(
        "shrinkage-ridge-penalty", same(q.T @ (Y - Ridge(3).fit(q, Y).predict(q)), 3 * slopes / 4)
    )
    cut = np.median(abs(slopes))
    shrunk = np.sign(slopes) * np.maximum(abs(slopes) - cut, 0)
    shows("shrinkage-soft-threshold", same(Lasso(cut / 30).fit(q, Y).coef_, shrunk))
    grid = np.linspace(-20, 20, 40_001)
    posterior = stats.norm.logpdf(slopes[0], grid) + stats.laplace.logpdf(grid, scale=1 / cut)
    shows("shrinkage-prior", same(grid[posterior.argmax()], shrunk[0], 0.001))


def pcr(components):
    return make_pipeline(PCA(components), LinearRegression())


def test_components():
    scores = PCA().fit_transform(Z)
    shows("reduction-pcr-all", same(rss(pcr(4)), FULL.ssr))
    shows("reduction-pls-all", same(rss(PLSRegression(4)), FULL.ssr))
    shows("reduction-pcr-training", falls([rss(pcr(count)) for count in range(1, 5)]))
    shows("reduction-pls-fit", rss(PLSRegression(1)) <= rss(pcr(1)))
    shows("reduction-pcr-scale", not same(rss(pcr(1), Z * [100, 1, 1, 1]), rss(pcr(1))))
    shows("reduction-pcr-selection", abs(PCA().fit(Z).components_) > 0)
    shows("reduction-pcr-vif", same(np.linalg.inv(np.corrcoef(scores.T)).diagonal(), 1))
    shows("reduction-pcr-stable", same(ols(Y, scores[:, :2]).params, ols(Y, scores).params[:3]))
    shows(
        "reduction-pcr-assumption",
        same(correlation(scores[:, 0], Z @ PCA().fit(Z).components_[3]), 0),
    )
    first, other = (pcr(1).fit(Z, y)[0].components_ for y in (Y, Y**2))
    shows("reduction-pcr-unsupervised", same(first, other))
    pls = PLSRegression(2).fit(Z, Y)
    other = PLSRegression(2).fit(Z, Z[:, 3])
    shows("reduction-pls-supervised", not same(abs(pls.x_weights_), abs(other.x_weights_)))
    ratios = pls.x_weights_[:, 0] / [ols(Y, column).params[1] for column in Z.T]
    shows("reduction-pls-weights", same(ratios, ratios[0]))
    left = np.column_stack([ols(column, pls.x_scores_[:, 0]).resid for column in Z.T])
    shows("reduction-pls-second", same(abs(correlation(left @ left.T @ Y, pls.x_scores_[:, 1])), 1))
    shows("reduction-perfect-fit", same(rss(LinearRegression(), X[:5], Y[:5]), 0))
