"""PCA and clustering, against published answers, scikit-learn, scipy and brute force."""

import itertools
import math

import numpy as np
import pytest
import stepkey
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from support import solution_text, solved, values

SEEDS = range(4)
LINKAGES = ("single", "complete", "average", "centroid")


def cloud(seed, n=12, size=2):
    rng = np.random.default_rng(seed)
    return (rng.normal(size=(n, size)) @ rng.normal(size=(size, size)) * 5 + 20).round(2)


def listed(found, stem, count):
    return [found[f"{stem}.{k}"] for k in range(1, count + 1)]


def test_soa_srm_001():
    points = [[-1, 0], [1, 1], [2, -1], [5, 10]]
    found = values(kind="hierarchical", points=points, between=[[1, 2], [4]], linkage="complete")
    assert found["dissimilarity"] == pytest.approx(11.7, abs=0.05)


def test_soa_srm_059():
    points = [[1, 3], [0, 4], [6, 2], [5, 2], [1, 6]]
    found = values(kind="k-means", points=points, clusters=[1, 1, 1, 2, 2], iterations=0)
    assert found["variation"] == pytest.approx(77.3, abs=0.05)


def test_cas_masii_2018f_041():
    data = [[-0.577, 1, -1], [-0.577, 1, 1], [-0.577, -1, 1], [1.732, -1, -1]]
    found = values(kind="pca", data=data, centered=True, loadings=[[0.707, -0.5, -0.5]])
    assert found["pve.1"] == pytest.approx(0.605372381)


def test_cas_masii_2018f_042():
    found = values(kind="hierarchical", points=[9, 15, 4, 2, 18], linkage="complete")
    assert found["first_fusion.1"] == 7
    assert listed(found, "height", 4) == [2, 3, 7, 16]


def test_cas_masii_2019s_042():
    points = [[5, 5], [4, 6], [3, 0], [5, 3], [5, 1], [3, 6], [2, 5]]
    found = values(
        kind="k-means", points=points, clusters=[2, 2, 1, 1, 2, 1, 2], ask="distance.5.2"
    )
    assert found["distance.5.2"] == pytest.approx(4.743, abs=0.0005)
    assert listed(found, "cluster", 7) == list("2211122")


@pytest.mark.parametrize("scaled", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_two_variables_agree_with_scikit_learn(seed, scaled):
    x = cloud(seed)
    seen = x / x.std(axis=0, ddof=1) if scaled else x
    model = PCA().fit(seen)
    signs = np.sign(model.components_[:, 0])
    found = values(kind="pca", data=x.tolist(), scaled=scaled)
    assert listed(found, "variance", 2) == pytest.approx(model.explained_variance_)
    assert listed(found, "pve", 2) == pytest.approx(model.explained_variance_ratio_)
    for k in (0, 1):
        loadings = [found[f"loading.{k + 1}.{name}"] for name in ("X1", "X2")]
        assert loadings == pytest.approx(model.components_[k] * signs[k])
        assert listed(found, f"score.{k + 1}", 12) == pytest.approx(
            model.transform(seen)[:, k] * signs[k]
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_given_loadings_agree_with_scikit_learn(seed):
    x = cloud(seed, size=4)
    model = PCA().fit(x)
    loadings = model.components_[:2].round(10).tolist()
    found = values(kind="pca", data=x.tolist(), loadings=loadings, target=0.5)
    assert found["cumulative.2"] == pytest.approx(model.explained_variance_ratio_[:2].sum())
    place = np.abs(model.components_[0] * model.components_[1]).argmax()
    loadings[1][place] = "?"
    means = x.mean(axis=0).round(10).tolist()
    found = values(kind="pca", loadings=loadings, observation=x[0].tolist(), means=means)
    assert listed(found, "score", 2) == pytest.approx(model.transform(x)[0, :2])


def test_a_covariance_matrix():
    found = values(kind="pca", covariance=[[5, 2], [2, 2]], observation=[4, 3], means=[1, 4])
    assert listed(found, "variance", 2) == [6, 1]
    assert listed(found, "score", 2) == pytest.approx([math.sqrt(5), math.sqrt(5)])
    assert values(kind="pca", covariance=[[4, -3], [-3, 9]], scaled=True)["pve.1"] == 0.75


def test_uncorrelated_and_collinear_variables():
    found = values(kind="pca", covariance=[[1, 0], [0, 4]])
    assert (found["loading.1.X1"], found["loading.1.X2"], found["loading.2.X1"]) == (0, 1, 1)
    assert "undefined" in solved(kind="pca", covariance=[[3, 0], [0, 3]])["values"]["loading.1.X1"]
    assert values(kind="pca", data=[[1, 2], [2, 4], [4, 8]])["pve.1"] == 1


def test_a_target_that_is_met_exactly():
    assert values(kind="pca", variances=[5, 3, 2], target=0.8)["components_needed"] == 2
    assert values(kind="pca", component_sds=[1.5, 1], variable_count=5)["cumulative.2"] == 0.65


@pytest.mark.parametrize("seed", SEEDS)
def test_k_means_agrees_with_scikit_learn(seed):
    x = cloud(seed, 30, 3)
    model = KMeans(3, init=x[:3], n_init=1, tol=0).fit(x)
    found = values(kind="k-means", points=x.tolist(), centroids=x[:3].tolist())
    assert listed(found, "cluster", 30) == [str(k + 1) for k in model.labels_]
    assert listed(found, "centroid.2", 3) == pytest.approx(model.cluster_centers_[1])
    assert found["variation"] == pytest.approx(2 * model.inertia_)
    assert found["iterations"] == model.n_iter_
    assert listed(found, "distance.7", 3) == pytest.approx(model.transform(x)[6])


def test_a_point_midway_between_centroids():
    spec = {"kind": "k-means", "points": [0, 2, 4], "centroids": [0, 4]}
    found = values(**spec)
    assert (found["cluster.2"], found["variation"]) == (None, 4)
    assert values(**spec, centroid_ties="highest-number")["cluster.2"] == "2"


def test_an_emptied_cluster_is_dropped():
    spec = {"kind": "k-means", "points": [1, 2, 3], "centroids": [2, 50]}
    assert values(**spec, variation_form="centroid")["variation"] == 2
    assert "Cluster 2 is left empty" in solution_text(spec)


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("seed", SEEDS)
def test_fusions_agree_with_scipy(seed, linkage):
    x = cloud(seed, 9)
    tree = hierarchy.linkage(x, linkage)
    found = values(kind="hierarchical", points=x.tolist(), linkage=linkage, pair=[1, 2])
    assert listed(found, "height", 8) == pytest.approx(tree[:, 2])
    assert found["pair_height"] == pytest.approx(hierarchy.cophenet(tree)[0])


@pytest.mark.parametrize("linkage", LINKAGES[:3])
@pytest.mark.parametrize("seed", SEEDS)
def test_cuts_agree_with_scipy(seed, linkage):
    gaps = pdist(cloud(seed, 8), "cityblock").round(2)
    tree = hierarchy.linkage(gaps, linkage)
    height = tree[3:5, 2].mean().round(6)
    sizes = np.bincount(hierarchy.fcluster(tree, height, "distance"))[1:]
    spec = {"kind": "hierarchical", "linkage": linkage, "merge_ties": "first"}
    by_height = values(**spec, dissimilarities=squareform(gaps).tolist(), cut_height=float(height))
    assert (by_height["cluster_count"], by_height["largest_cluster"]) == (len(sizes), max(sizes))
    by_count = values(**spec, points=cloud(seed, 8).tolist(), metric="manhattan", cut_clusters=4)
    assert by_count["partition"] == by_height["partition"]


def every_run(points, combine, clusters=None):
    """The heights under each way of settling the ties."""
    clusters = clusters or [(x,) for x in points]
    if len(clusters) == 1:
        return {()}
    gaps = {
        (a, b): combine([abs(x - y) for x in a for y in b])
        for a, b in itertools.combinations(clusters, 2)
    }
    return {
        (gap, *later)
        for (a, b), gap in gaps.items()
        if gap == min(gaps.values())
        for later in every_run(points, combine, [a + b, *(x for x in clusters if x not in (a, b))])
    }


@pytest.mark.parametrize("seed", range(25))
def test_a_height_is_given_only_if_no_tie_can_change_it(seed):
    points = np.random.default_rng(seed).permutation(13)[:7].tolist()
    possible = [set(own) for own in zip(*every_run(points, max), strict=True)]
    found = values(kind="hierarchical", points=points)
    assert listed(found, "height", 6) == [own.pop() if len(own) == 1 else None for own in possible]


def test_ties_are_tried_in_each_case_apart():
    spec = {"kind": "hierarchical", "points": [1, 2, 3, 5], "cut_clusters": 2}
    gap = "A.largest_cluster - B.largest_cluster"
    assert values(**spec, cases={"A": {}, "B": {}}, ask=gap)[gap] is None


def test_off_grid_heights_are_written_on_the_dendrogram():
    merges = [{"join": ["A", "B"], "height": 1.37}, {"join": ["B", "C"], "height": 9}]
    work = stepkey.solve({"kind": "hierarchical", "merges": merges}).solution.work
    assert "1.37" in [getattr(shape, "text", "") for shape in work.facts["dendrogram"]().shapes]


def test_a_cut_through_an_inversion_is_undefined():
    points = [[0, 0], [10, 0], [5, 9]]
    found = solved(kind="hierarchical", points=points, linkage="centroid", cut_height=9.5)["values"]
    assert (found["height.1"]["exact"], found["height.2"]["exact"]) == ("10", "9")
    assert "undefined" in found["cluster_count"]


@pytest.mark.parametrize(("height", "partition"), [(2, "{A, B}, {C}"), (1.9, "{A}, {B}, {C}")])
def test_a_fusion_on_the_cut_is_kept(height, partition):
    merges = [{"join": ["A", "B"], "height": 2}, {"join": ["B", "C"], "height": 5}]
    assert values(kind="hierarchical", merges=merges, cut_height=height)["partition"] == partition


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"kind": "pca", "loadings": [[0.6, "?"]]}, "Nothing fixes"),
        ({"kind": "pca", "loadings": [[0.6, 0.6]], "observation": [1, 2]}, "add up to 1"),
        ({"kind": "pca", "covariance": [[1, 2], [2, 1]]}, "correlation from"),
        ({"kind": "pca", "data": [[1, 2], [1, 3]], "scaled": True}, "does not vary"),
        ({"kind": "pca", "data": [[1, 2], [2, 5], [3, 3]], "centered": True}, "not centered"),
        ({"kind": "pca", "variances": [1, 2]}, "largest down"),
        ({"kind": "k-means", "points": [[1, 2], [3]], "clusters": [1, 2]}, "2 coordinates"),
        ({"kind": "hierarchical", "points": list(range(12))}, "too many ties"),
        ({"kind": "hierarchical", "dissimilarities": [[0, 1], [2, 0]]}, "symmetric"),
        ({"kind": "hierarchical", "dissimilarities": [[1]], "linkage": "centroid"}, "needs points"),
    ],
)
def test_refusals_name_the_fault(spec, message):
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve(spec)
