"""KNN and the confusion matrix against scikit-learn, and what must not change an answer."""

import numpy as np
import pytest
from sklearn import metrics, neighbors, preprocessing
from support import values

PROBLEMS = 2000
METRICS = ["euclidean", "manhattan", "chebyshev", "minkowski", "cosine", "hamming"]
SCALERS = {
    "none": preprocessing.FunctionTransformer,
    "min-max": preprocessing.MinMaxScaler,
    "z-score-population": preprocessing.StandardScaler,
}
WEIGHTS = {"uniform": "uniform", "inverse": "distance", "inverse-square": lambda d: d**-2.0}


def spec_of(points, outcomes, query, **options):
    rows = [[*map(str, point), str(y)] for point, y in zip(points, outcomes, strict=True)]
    columns = [f"x{j}" for j in range(len(query))]
    return {
        "kind": "knn",
        "data": {"columns": [*columns, "y"], "rows": rows},
        "query": [*map(str, query)],
        **options,
    }


@pytest.mark.parametrize("batch", range(4))
def test_tie_free_problems_agree_with_scikit_learn(batch):
    random, compared = np.random.default_rng(batch), 0
    while compared < PROBLEMS // 4:
        metric = METRICS[random.integers(len(METRICS))]
        scaling = "none" if metric == "hamming" else list(SCALERS)[random.integers(3)]
        weights, is_regression = list(WEIGHTS)[random.integers(3)], random.random() < 0.3
        size, k = (
            (120 if random.random() < 0.1 else random.integers(6, 10)),
            int(random.integers(1, 6)),
        )
        shape = (size + 1, random.integers(2, 5))
        query, *points = (
            random.integers(0, 2, (size + 1, 14))
            if metric == "hamming"
            else random.normal(1, 9, shape).round(2)
        )
        y = (
            random.normal(50, 20, size).round(1)
            if is_regression
            else random.choice(list("abc"), size)
        )
        scaler = SCALERS[scaling]().fit(np.array(points))
        model = neighbors.KNeighborsRegressor if is_regression else neighbors.KNeighborsClassifier
        fit = model(k, weights=WEIGHTS[weights], metric=metric, p=3, algorithm="brute").fit(
            scaler.transform(np.array(points)), y
        )
        at = scaler.transform(query[None])
        (distances,), (rows,) = fit.kneighbors(at, k + 1)
        if distances[k] - distances[k - 1] < 1e-9 or distances[0] < 1e-9:
            continue
        options = {"metric": metric, "scaling": scaling, "weights": weights, "k": k} | (
            {"p": 3} if metric == "minkowski" else {}
        )
        try:
            found = values(
                **spec_of(
                    points,
                    y,
                    query,
                    task="regression" if is_regression else "classification",
                    **options,
                )
            )
        except ValueError as error:
            if "no cosine distance" not in str(error):
                raise
            continue
        compared += 1
        assert set(found["neighbors"]) == {str(row + 1) for row in rows[:k]}
        assert found[f"distance.{rows[0] + 1}"] == pytest.approx(
            distances[0] * (14 if metric == "hamming" else 1)
        )
        if is_regression:
            assert found["prediction"] == pytest.approx(fit.predict(at)[0])
            continue
        chances = fit.predict_proba(at)[0]
        assert [found[f"probability.{label}"] for label in fit.classes_] == pytest.approx(chances)
        is_tied = np.isclose(chances, chances.max(), rtol=1e-12, atol=0).sum() > 1
        assert found["prediction"] == (None if is_tied else fit.predict(at)[0])


@pytest.mark.parametrize("seed", range(120))
def test_shuffling_renaming_and_shifting_change_nothing(seed):
    """On a small grid, so that ties of every kind come up."""
    random = np.random.default_rng(seed)
    size = 60 if seed % 10 == 0 else 8
    query, *points = random.integers(0, 4, (size + 1, 2))
    points, labels = np.array([[0, 0], [3, 3], *points[2:]]), random.choice(list("abc"), size)
    options = {
        "k": int(random.integers(1, 5)),
        "metric": METRICS[seed % 3],
        "scaling": ["none", "min-max", "z-score"][seed // 3 % 3],
        "weights": ["uniform", "inverse", "dudani", "mknn"][seed // 9 % 4],
    }
    if seed % 2 or options["weights"] == "mknn":
        options |= {"distance_ties": "include-all", "vote_ties": "nearest"}

    def outcome(points, labels, query, names="abc"):
        found = values(**spec_of(points, labels, query, **options))
        chances = [found.get(f"probability.{name}") for name in names]
        return chances, found["prediction"] and names.index(found["prediction"])

    order, renamed = random.permutation(size), ["zyx"["abc".index(label)] for label in labels]
    expected = outcome(points, labels, query)
    assert outcome(points[order], labels[order], query) == expected
    assert outcome(points, renamed, query, "zyx") == expected
    assert outcome(points + 10**15, labels, query + 10**15) == expected


@pytest.mark.parametrize("seed", range(20))
def test_rates_and_the_area_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    truth = np.array([1, 0, *random.integers(0, 2, 20)])
    scores = np.array([9, 0, *random.integers(0, 10, 20)])
    by_class = {"positive": scores[truth == 1].tolist(), "negative": scores[truth == 0].tolist()}
    found, predicted = values(kind="confusion-matrix", scores=by_class, threshold=5), scores >= 5
    assert [
        found[name] for name in ("auc", "accuracy", "sensitivity", "specificity", "precision", "f1")
    ] == pytest.approx(
        [
            metrics.roc_auc_score(truth, scores),
            metrics.accuracy_score(truth, predicted),
            metrics.recall_score(truth, predicted),
            metrics.recall_score(truth, predicted, pos_label=0),
            metrics.precision_score(truth, predicted),
            metrics.f1_score(truth, predicted),
        ]
    )
