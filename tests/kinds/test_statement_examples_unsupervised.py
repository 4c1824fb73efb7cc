"""Examples of the statements on principal components and clustering, by scikit-learn and scipy."""

import itertools

import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from statement_support import falls, ols, rises, same, sample, shows, standardized

X, _ = sample(rows=20)
CENTERED = X - X.mean(axis=0)
DISTANCES = pdist(X)


def test_principal_components():
    pca = PCA().fit(X)
    loadings, scores, variances = pca.components_, pca.transform(X), pca.explained_variance_
    others = np.random.default_rng(0).normal(size=(4, 200))
    others /= np.linalg.norm(others, axis=0)
    shows("pca-first", (X @ others).var(axis=0, ddof=1) < variances[0])
    gaps = [np.sum((CENTERED - np.outer(CENTERED @ v, v)) ** 2) for v in (loadings[0], *others.T)]
    shows("pca-closest", np.argmin(gaps) == 0)
    shows("pca-uncorrelated", same(np.corrcoef(scores.T), np.eye(4)))
    shows("pca-unit-length", same(np.sum(loadings**2, axis=1), 1))
    shows("pca-orthogonal", same(loadings[0] @ loadings[1], 0))
    shows("pca-sign", same(np.var(X @ -loadings[0], ddof=1), variances[0]))
    shows("pca-pve-order", falls(variances))
    shows("pca-pve-total", same(variances.sum(), X.var(axis=0, ddof=1).sum()))
    shows("pca-eigen", same(np.cov(X.T) @ loadings.T, loadings.T * variances))
    shows("pca-score", same(scores, CENTERED @ loadings.T))
    shows("pca-score-mean", same(scores.mean(axis=0), 0))
    shows("pca-lengths", (len(loadings[0]), len(scores[:, 0])) == (4, 20))
    shows("pca-reconstruct", same(scores @ loadings, CENTERED))
    shows("pca-nested", same(PCA(2).fit(X).components_, PCA(3).fit(X).components_[:2]))


def test_principal_components_of_other_data():
    def first(x):
        return PCA(1).fit(x).components_[0]

    def shares(x):
        return PCA().fit(x).explained_variance_ratio_

    shows("pca-shift", same(first(np.add(X, [100, 0, 0, 0])), first(X)))
    shows("pca-scaling", not same(first(X * [100, 1, 1, 1]), first(X)))
    shows("pca-dominant", first(X * [100, 1, 1, 1])[0] > 0.99)
    shows("pca-loading-sign", first(X * [-1, 1, 1, 1]).prod() < 0)
    shows("pca-rank", same(shares(np.column_stack([X, X.sum(axis=1)]))[-1], 0))
    shows("pca-count", np.sum(shares(sample(rows=10, columns=50)[0]) > 1e-12) == 9)
    u, v = standardized(X[:, 0]), standardized(ols(X[:, 1], X[:, 0]).resid)
    weak, moderate, strong = (
        shares(np.c_[u, r * u + (1 - r**2) ** 0.5 * v])[0] for r in (0, 0.6, 0.9)
    )
    shows("pca-two-features", same(moderate, 0.8))
    shows("pca-correlated", weak < moderate < strong)
    five = standardized(sample(columns=5)[0])
    shows("pca-standardized-total", same(shares(five), PCA().fit_transform(five).var(axis=0) / 5))


def kmeans(k, x=X, seed=0, **options):
    return KMeans(k, **{"init": "random", "n_init": 5} | options, random_state=seed).fit(x)


def groups(labels):
    return {frozenset(np.flatnonzero(labels == label)) for label in labels}


def is_nested(fine, coarse):
    return all(any(small <= large for large in groups(coarse)) for small in groups(fine))


def test_k_means():
    fit = kmeans(3)
    clusters = [X[fit.labels_ == label] for label in range(3)]
    means = np.array([cluster.mean(axis=0) for cluster in clusters])
    shows("kmeans-centroid", same(fit.cluster_centers_, means))
    shows("kmeans-assign", cdist(X, means).argmin(axis=1) == fit.labels_)
    shows("kmeans-stop", kmeans(3, init=means, n_init=1).labels_ == fit.labels_)
    pairs = sum(cdist(own, own, "sqeuclidean").sum() / len(own) for own in clusters)
    shows("kmeans-pairwise", same(pairs, 2 * fit.inertia_))
    between = np.sum((means[fit.labels_] - X.mean(axis=0)) ** 2)
    shows("kmeans-between", same(between + fit.inertia_, np.sum(CENTERED**2)))
    totals = [kmeans(k).inertia_ for k in (1, 2, 3, 6, 20)]
    shows("kmeans-more-clusters", falls(totals))
    shows("kmeans-choose-by-fit", np.argmin(totals) == 4)
    shows("kmeans-k-equals-n", same(totals[-1], 0))
    runs = [kmeans(4, seed=seed, n_init=1) for seed in range(5)]
    shows("kmeans-start", any(groups(run.labels_) != groups(runs[0].labels_) for run in runs))
    shows("kmeans-local", np.ptp([run.inertia_ for run in runs]) > 0.1)
    start = X[np.argsort(X[:, 0])[:3]]
    shows(
        "kmeans-monotone",
        falls([kmeans(3, init=start, n_init=1, max_iter=k).inertia_ for k in (1, 2, 3)]),
    )
    shows("kmeans-scale", groups(kmeans(3, X * [100, 1, 1, 1]).labels_) != groups(fit.labels_))
    shows("kmeans-outliers", min(np.bincount(kmeans(2, np.vstack([X, [99] * 4])).labels_)) == 1)
    even = np.arange(6.0)[:, None]
    shows("kmeans-noise", len(groups(kmeans(3, even).labels_)) == 3)
    shows(
        "kmeans-nested", not is_nested(kmeans(3, even, n_init=20).labels_, kmeans(2, even).labels_)
    )


def test_linkages():
    points = np.array([[0.0], [1], [10], [14]])
    top = {how: linkage(points, how)[-1, 2] for how in ("single", "average", "complete")}
    shows("hierarchical-single", top["single"] == 9)
    shows("hierarchical-complete", top["complete"] == 14)
    shows("hierarchical-average", same(top["average"], cdist(points[:2], points[2:]).mean()))
    shows("hierarchical-order", top["average"] < top["complete"])
    single, complete = linkage(X, "single"), linkage(X, "complete")
    shows("hierarchical-first-merge", same(single[0], complete[0]))
    shows("hierarchical-last-height", same(complete[-1, 2], DISTANCES.max()))
    shows("hierarchical-inputs", same(linkage(DISTANCES, "complete"), complete))
    shows("hierarchical-linkage-matters", not same(single[:, :2], complete[:, :2]))
    shows(
        "hierarchical-inversion",
        falls(linkage([[0, 0], [2, 0], [1, 1.8]], "centroid")[:, 2]) and rises(complete[:, 2]),
    )
    shows(
        "hierarchical-chaining",
        linkage(np.arange(8.0)[:, None] ** 1.1, "single")[:, 3] == range(2, 9),
    )
    gaps = pdist(sample(rows=80)[0])
    kept = [
        same(linkage(gaps, how)[:, :2], linkage(gaps**2, how)[:, :2])
        for how in ("single", "average")
    ]
    shows("hierarchical-monotone", kept == [True, False])
    shows("hierarchical-correlation", same(pdist([X[0], 5 * X[0] + 100], "correlation"), 0))


def test_dendrograms():
    tree = linkage(X, "complete")
    cuts = [fcluster(tree, height, "distance") for height in (0, *tree[:, 2])]
    shows("hierarchical-merges", len(tree) == 19)
    shows("hierarchical-start", len(set(cuts[0])) == 20)
    shows("hierarchical-cut", falls([len(set(cut)) for cut in cuts]))
    shows("hierarchical-nested", list(itertools.starmap(is_nested, itertools.pairwise(cuts))))
    shows("hierarchical-irreversible", [is_nested(cuts[5], later) for later in cuts[5:]])
    shows("hierarchical-height", cophenet(tree).argmin() == DISTANCES.argmin())
    shows("hierarchical-deterministic", same(linkage(X[::-1], "complete")[:, 2], tree[:, 2]))
    drawable = [
        order
        for order in itertools.permutations(range(4))
        if all(np.ptp(order[:size]) == size - 1 for size in (2, 3))
    ]
    shows("hierarchical-reorder", len(drawable) == 8)
