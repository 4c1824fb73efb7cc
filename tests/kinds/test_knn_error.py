"""Training, test and leave-one-out errors of KNN, against scikit-learn and worked cases."""

import itertools

import numpy as np
import pytest
import stepkey
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from stepkey.errors import InputError
from support import solution_text, solved, values


def table(points, responses):
    columns = [*(f"x{i}" for i in range(len(points[0]))), "y"]
    return {
        "columns": columns,
        "rows": [[*map(str, x), str(y)] for x, y in zip(points, responses, strict=True)],
    }


def line(*rows):
    return {"columns": ["x", "y"], "rows": [list(row) for row in rows]}


@pytest.mark.parametrize("seed", range(24))
def test_all_three_errors_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    count, ks, is_regression = (12, 30, 60)[seed % 3], [1, 3, 4], seed % 2
    metric = ("euclidean", "manhattan", "chebyshev", "cosine")[seed // 2 % 4]
    scaling = ("none", "min-max", "z-score-population")[seed // 8]
    x = rng.normal(size=(count + 8, 3)).round(7)
    y = rng.integers(0, 50 if is_regression else 3, count + 8)
    own = (
        {"task": "regression"}
        if is_regression
        else {"classes": [0, 1, 2], "vote_ties": "class-order"}
    )
    found = values(
        kind="knn-error",
        data=table(x[:count], y[:count]),
        test=table(x[count:], y[count:]),
        k=ks,
        metric=metric,
        scaling=scaling,
        k_ties="smallest",
        **own,
    )
    if scaling != "none":
        x = (
            (MinMaxScaler() if scaling == "min-max" else StandardScaler())
            .fit(x[:count])
            .transform(x)
        )
    loss, name = (np.square, "mse") if is_regression else (np.bool_, "error")
    tested = []
    for k in ks:
        model = (KNeighborsRegressor if is_regression else KNeighborsClassifier)(k, metric=metric)
        model.fit(x[:count], y[:count])
        for scheme, query, truth in (
            ("training", x[:count], y[:count]),
            ("loo", None, y[:count]),
            ("test", x[count:], y[count:]),
        ):
            expected = loss(model.predict(query) - truth).mean()
            assert found[f"{scheme}_{name}.{k}"] == pytest.approx(expected)
        tested.append(round(expected, 9))
    assert found["best_k"] == str(ks[np.argmin(tested)])


def test_leaving_a_row_out_keeps_its_duplicate():
    data = line((1, "a"), (1, "a"), (3, "b"), (10, "b"))
    found = values(kind="knn-error", data=data, k=1, distance_ties="row-order")
    assert [found[f"loo_prediction.1.{row}"] for row in (1, 2, 3, 4)] == ["a", "a", "a", "b"]
    assert found["loo_error"] == 1 / 4


@pytest.mark.parametrize("rule", ["row-order", "include-all"])
def test_many_duplicates_agree_with_a_plain_loop(rule):
    rng = np.random.default_rng(5)
    x, y = rng.integers(0, 3, 150), rng.integers(0, 4, 150)
    errors = []
    for row in range(150):
        twins = [other for other in range(150) if other != row and x[other] == x[row]]
        errors.append(y[row] - y[twins if rule == "include-all" else twins[:2]].mean())
    found = values(
        kind="knn-error",
        task="regression",
        data=table(x[:, None], y),
        k=2,
        distance_ties=rule,
        ask="loo_mse",
    )
    assert found["loo_mse"] == pytest.approx(np.square(errors).mean())


@pytest.mark.parametrize("seed", range(30))
def test_an_error_is_undetermined_just_where_the_choice_among_tied_rows_changes_it(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(0, 9, 6), rng.integers(0, 2, 6)
    possible = []
    for row in range(6):
        gaps = {other: abs(x[other] - x[row]) for other in range(6) if other != row}
        possible.append({y[other] != y[row] for other in gaps if gaps[other] == min(gaps.values())})
    totals = {sum(choice) for choice in itertools.product(*possible)}
    found = values(kind="knn-error", data=table(x[:, None], y), k=1, ask="loo_error")
    assert found["loo_error"] == (totals.pop() / 6 if len(totals) == 1 else None)


def test_a_tied_vote_and_a_tied_choice_name_their_rules():
    data = line((0, "a"), (1, "a"), (3, "b"), (7, "b"), (15, "b"))
    assert solved(kind="knn-error", data=data, k=2, ask="loo_error")["ambiguous"] == ["vote_ties"]
    apart = line((0, "a"), (1, "a"), (3, "a"), (7, "a"), (50, "b"), (52, "b"), (56, "b"), (64, "b"))
    problem = {"kind": "knn-error", "data": apart, "k": [1, 3], "ask": "best_k"}
    assert solved(**problem)["ambiguous"] == ["k_ties"]
    assert values(**problem, k_ties="largest")["best_k"] == "3"


def test_a_large_table_prints_only_some_rows():
    rng = np.random.default_rng(1)
    data = table(rng.normal(size=(300, 2)).round(6), rng.integers(0, 2, 300))
    text = solution_text({"kind": "knn-error", "data": data, "k": 3, "ask": "loo_error"})
    assert "first 15 of the 300 rows" in text
    assert len(text) < 4000


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"k": 3, "ask": "loo_error"}, "leaves 2 rows"),
        ({"k": 4}, "only 3 rows"),
        (
            {"k": 1, "test": {"columns": ["z", "y"], "rows": [[1, "a"]]}},
            "test: The table has no column",
        ),
        ({"k": 1, "groups": [{"share": "0.5", "probability": "0.1"}]}, "add up to 1"),
    ],
)
def test_bad_input_is_refused(fields, message):
    with pytest.raises(InputError, match=message):
        stepkey.solve({"kind": "knn-error", "data": line((0, "a"), (1, "a"), (3, "b")), **fields})


def test_a_later_k_is_explained_without_the_earlier_ones():
    data = line((0, "a"), (1, "a"), (3, "b"), (7, "b"), (15, "b"))
    text = solution_text({"kind": "knn-error", "data": data, "k": [1, 3], "ask": "loo_error.3"})
    assert "from the three nearest of the other rows" in text


@pytest.mark.parametrize("seed", range(20))
def test_shuffling_renaming_and_shifting_change_nothing(seed):
    rng = np.random.default_rng(seed)
    x, y, order = rng.integers(0, 6, (9, 2)), rng.integers(0, 3, 9), rng.permutation(9)
    rules = {"distance_ties": "include-all", "vote_ties": "total-distance"} if seed % 2 else {}
    problem = {"kind": "knn-error", "k": 1 + seed % 3, "ask": "loo_error", **rules}
    moved = table(x[order] + [100, -7], np.array(["u", "w", "v"])[y[order]])
    assert (
        values(**problem, data=moved)["loo_error"]
        == values(**problem, data=table(x, y))["loo_error"]
    )
