"""The tree kinds, against published answers, scikit-learn and brute force."""

import itertools
import math

import numpy as np
import pytest
import stepkey
from scipy import stats
from sklearn.ensemble import BaggingClassifier, BaggingRegressor, GradientBoostingRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from support import solution_text, solved, values

SEEDS = range(4)
STUMP = {"if": "x < 3", "yes": "L", "no": "R"}


def sample(seed, n=20, predictors=2):
    """Whole numbers with no repeats in a column, so that float32 and the text agree."""
    rng = np.random.default_rng(seed)
    x = np.column_stack([rng.permutation(100)[:n] for _ in range(predictors)])
    return x, (x @ rng.normal(size=predictors) + 15 * rng.normal(size=n)).round(2)


def table(x, y):
    names = [f"x{j}" for j in range(x.shape[1])]
    rows = [[*row, last] for row, last in zip(x.tolist(), y.tolist(), strict=True)]
    return {"columns": [*names, "y"], "rows": rows}


def on_a_line(*responses):
    return {"columns": ["x", "y"], "rows": [[x, y] for x, y in enumerate(responses, 1)]}


def as_spec(fitted, leaf, node=0):
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        return leaf(node)
    return {
        "if": f"x{tree.feature[node]} <= {tree.threshold[node]}",
        "yes": as_spec(fitted, leaf, tree.children_left[node]),
        "no": as_spec(fitted, leaf, tree.children_right[node]),
    }


def by_row(found, stem, count):
    return [found[f"{stem}.{row}"] for row in range(1, count + 1)]


def test_soa_srm_057():
    columns = {
        "X": "MFMFMFFMM",
        "Y": "AADDBCBDB",
        "Z": [2, 4, 1, 3, 2, 2, 5, 5, 1],
        "R": [4.75, 4.67, 4.67, 4.56, 4.53, 3.91, 3.9, 3.9, 3.89],
    }
    found = solved(
        kind="regression-tree",
        data={
            "columns": list(columns),
            "rows": list(map(list, zip(*columns.values(), strict=True))),
        },
        tree={
            "if": "Z <= 3",
            "yes": {"if": "Y in A, B", "yes": "T1", "no": "T2"},
            "no": {"if": "X == F", "yes": "T3", "no": "T4"},
        },
        decimals=2,
    )["values"]
    assert [found[f"mean.T{k}"]["decimal"] for k in "1234"] == ["4.39", "4.38", "4.29", "3.90"]


def test_soa_srm_068():
    found = values(
        kind="boosting",
        shrinkage=0.08,
        trees=[{"if": "x < 17.5", "yes": 125.4, "no": 350.5}],
        data={"columns": ["x", "y"], "rows": [[15.2, 139], [12.9, 156], [23.6, 289]]},
    )
    assert by_row(found, "residual", 3) == pytest.approx([129.0, 146.0, 261.0], abs=0.05)


def test_cas_masii_2018f_038():
    found = values(
        kind="pruning",
        children={"root": ["S", "T"], "S": ["U", "V"], "T": ["W", "X"], "X": ["Y", "Z"]},
        rss=dict(zip(["root", *"STXUVWYZ"], [486, 251, 209, 86, 82, 81, 11, 20, 58], strict=True)),
        alpha=9,
        candidates={"I": [], "II": "S", "III": "T", "IV": "X", "V": ["S", "X"]},
    )
    assert found["best"] == "IV"
    assert [found[f"cost.{x}"] for x in ("I", "II", "III", "IV", "V")] == [297, 376, 399, 296, 375]


def test_islr_8_5():
    found = values(
        kind="bagging",
        classes=["red", "green"],
        probabilities=[0.1, 0.15, 0.2, 0.2, 0.55, 0.6, 0.6, 0.65, 0.7, 0.75],
    )
    assert (found["majority_class"], found["average_class"]) == ("red", "green")
    assert (found["votes"], found["mean_probability"]) == (6, 0.45)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize("seed", SEEDS)
def test_impurity_agrees_with_scikit_learn(seed, criterion):
    x, y = sample(seed, 40)
    labels = np.array(list("abc"))[np.digitize(y, np.quantile(y, [0.3, 0.7]))]
    fitted = DecisionTreeClassifier(criterion=criterion, max_depth=2, random_state=0).fit(x, labels)
    tree, leaves = fitted.tree_, np.unique(fitted.apply(x))
    found = values(
        kind="tree-split", data=table(x, labels), tree=as_spec(fitted, "N{}".format), log_base=2
    )
    assert [found[f"{criterion}.N{leaf}"] for leaf in leaves] == pytest.approx(
        tree.impurity[leaves]
    )
    assert found[f"parent_{criterion}"] == pytest.approx(tree.impurity[0])
    fall = tree.compute_feature_importances(normalize=False).sum()
    assert found[f"{criterion}_decrease"] == pytest.approx(fall)
    assert found["error_rate"] == pytest.approx(1 - fitted.score(x, labels))


def test_entropy_takes_natural_logarithms_and_weights_by_size():
    found = values(kind="tree-split", nodes=[[12, 8], [18, 62]])
    assert found["entropy"] == pytest.approx(
        0.2 * stats.entropy([12, 8]) + 0.8 * stats.entropy([18, 62])
    )


def test_every_way_to_give_a_split_agrees():
    whole = values(kind="tree-split", nodes=[[3, 1], [2, 6]])
    assert values(kind="tree-split", parent=[5, 7], nodes=[[3, 1]]) == whole
    assert whole["gini"] == pytest.approx((4 * 0.375 + 8 * 0.375) / 12)
    assert values(kind="tree-split", nodes=[[3, 1], [2, 6]], weighting="count")["gini"] == 4.5
    assert values(kind="tree-split", shares=[0.75, 0.25])["gini"] == whole["gini.1"]


def test_pure_nodes_have_no_impurity():
    found = values(kind="tree-split", nodes=[[5, 0], [0, 5]])
    assert (found["gini"], found["entropy"], found["error_rate"]) == (0, 0, 0)
    assert found["entropy_decrease"] == pytest.approx(math.log(2))


@pytest.mark.parametrize("seed", SEEDS)
def test_growing_agrees_with_scikit_learn(seed):
    x, y = sample(seed)
    fitted = DecisionTreeRegressor(max_leaf_nodes=4, min_samples_leaf=3, random_state=0).fit(x, y)
    found = values(
        kind="regression-tree",
        data=table(x, y),
        leaves=4,
        min_leaf=3,
        split_ties="first",
        query={"x0": int(x[0, 0]), "x1": int(x[0, 1])},
    )
    assert found["cutpoint"] == fitted.tree_.threshold[0]
    assert found["rss"] == pytest.approx(np.square(y - fitted.predict(x)).sum())
    assert found["prediction"] == pytest.approx(fitted.predict(x)[0])


def test_categories_are_parted_in_every_way():
    rows = [["a", 1], ["b", 10], ["c", 2], ["d", 11]]
    found = values(kind="regression-tree", data={"columns": ["zone", "y"], "rows": rows})
    assert (found["best_split"], found["rss"]) == ("zone = a or c", 1)


def test_tied_splits_leave_open_only_what_depends_on_the_rule():
    spec = {"kind": "regression-tree", "data": on_a_line(0, 6, 0)}
    found = values(**spec)
    assert (found["cutpoint"], found["rss"]) == (None, 18)
    assert solved(**spec)["ambiguous"] == ["split_ties"]
    assert values(**spec, split_ties="last")["cutpoint"] == 2.5


def test_an_empty_leaf_has_no_mean():
    found = solved(kind="regression-tree", data=on_a_line(4, 8), tree=STUMP, query={"x": 9})
    assert "undefined" in found["values"]["prediction"]
    assert found["values"]["rss"]["exact"] == "8"


@pytest.mark.parametrize("seed", SEEDS)
def test_predictions_agree_with_scikit_learn(seed):
    fitted = DecisionTreeRegressor(max_depth=3, random_state=0).fit(*sample(seed))
    tree = as_spec(fitted, lambda node: f"{fitted.tree_.value[node].item():.9f}")
    x, y = sample(seed + 10, 12)
    found = values(kind="tree-prediction", tree=tree, data=table(x, y), response="y")
    assert by_row(found, "prediction", 12) == pytest.approx(fitted.predict(x))
    assert found["mse"] == pytest.approx(np.square(y - fitted.predict(x)).mean())


@pytest.mark.parametrize(("sign", "leaf"), [("<", "R"), ("<=", "L"), (">", "R"), ("≥", "L")])
def test_a_value_on_the_cutpoint(sign, leaf):
    tree = STUMP | {"if": f"x {sign} 0.3"}
    assert values(kind="tree-prediction", tree=tree, query={"x": "3/10"})["prediction"] == leaf


def test_conditions_leave_out_a_cutpoint_that_a_later_one_tightens():
    tree = STUMP | {"no": {"if": "x < 7", "yes": "M", "no": "R"}}
    spec = {"kind": "tree-prediction", "tree": tree}
    assert "observation, x ≥ 7, which" in solution_text(spec | {"query": {"x": 9}})
    assert "observation, x ≥ 3 and x < 7, which" in solution_text(spec | {"query": {"x": 5}})


def test_missing_the_last_turn_misses_no_other():
    tree = STUMP | {"no": {"if": "x < 7", "yes": "M", "no": "R"}}
    solution = stepkey.solve({"kind": "tree-prediction", "tree": tree, "query": {"x": 1}}).solution
    reached = {made.name: work.values["prediction"].text for (made,), work in solution.mistaken()}
    assert reached["last-turn"] == "M"


def test_a_wide_tree_is_drawn_narrow_enough_to_read():
    def full(depth):
        below = depth and full(depth - 1)
        return {"if": f"predictor {depth} < 1", "yes": below, "no": below} if depth else 1

    query = {f"predictor {depth}": 0 for depth in range(1, 6)}
    work = stepkey.solve({"kind": "tree-prediction", "tree": full(5), "query": query}).solution.work
    figure = work.facts["tree_figure"]()
    assert figure.width < 468
    assert figure.height < 648


def test_leaves_on_the_log_scale():
    tree = STUMP | {"yes": 2, "no": 3}
    found = values(kind="tree-prediction", tree=tree, query={"x": 1}, leaf_scale="log")
    assert found["prediction"] == pytest.approx(math.exp(2))


@pytest.mark.parametrize("seed", SEEDS)
def test_pruning_agrees_with_scikit_learn(seed):
    x, y = sample(seed, 40)
    model = DecisionTreeRegressor(max_leaf_nodes=9, random_state=0)
    tree = model.fit(x, y).tree_
    pairs = enumerate(zip(tree.children_left, tree.children_right, strict=True))
    spec = {
        "kind": "pruning",
        "rss": {f"N{k}": f"{e:.6f}" for k, e in enumerate(tree.impurity * tree.n_node_samples)},
        "children": {f"N{k}": [f"N{a}", f"N{b}"] for k, (a, b) in pairs if a > 0},
    }
    # scikit-learn divides the error, and so the penalty, by the number of rows.
    path = model.cost_complexity_pruning_path(x, y).ccp_alphas * len(y)
    assert values(**spec)["critical_alpha"] == pytest.approx(path[1], abs=1e-4)
    for alpha in (path[1:] + path[:-1]).round() / 2:
        pruned = model.set_params(ccp_alpha=alpha / len(y)).fit(x, y)
        found = values(**spec, alpha=float(alpha))
        assert found["best_size"] == pruned.get_n_leaves()
        cost = np.square(y - pruned.predict(x)).sum() + alpha * pruned.get_n_leaves()
        assert found["least_cost"] == pytest.approx(cost)


def test_subtrees_of_equal_cost():
    spec = {"kind": "pruning", "rss": {"A": 30, "B": 10}, "leaves": {"A": 1, "B": 3}, "alpha": 10}
    found = values(**spec)
    assert (found["best"], found["least_cost"], found["critical_alpha"]) == (None, 40, 10)
    assert values(**spec, subtree_ties="smallest")["best"] == "A"
    assert values(**spec, subtree_ties="largest")["best"] == "B"


@pytest.mark.parametrize("start", ["zero", "mean"])
@pytest.mark.parametrize("seed", SEEDS)
def test_boosting_agrees_with_scikit_learn(seed, start):
    x, y = sample(seed, 10)
    model = GradientBoostingRegressor(
        n_estimators=4, max_depth=1, learning_rate=0.3, init="zero" if start == "zero" else None
    )
    found = values(
        kind="boosting", data=table(x, y), rounds=4, shrinkage=0.3, start=start, split_ties="first"
    )
    first, *_, last = model.fit(x, y).staged_predict(x)
    assert by_row(found, "residual_after.1", 10) == pytest.approx(y - first)
    assert by_row(found, "fitted", 10) == pytest.approx(last)


def test_boosting_forwards_and_backwards():
    found = values(kind="boosting", outputs=[30, 20, -10], shrinkage=0.25, actual=14)
    assert (found["prediction"], found["residual"]) == (10, 4)
    assert values(kind="boosting", outputs=[30, 20, -10], prediction=10)["shrinkage"] == 0.25


def test_each_round_of_boosting_has_its_own_symbols():
    trees = [STUMP | {"yes": 10, "no": 0}, STUMP | {"yes": 4, "no": 0}]
    text = solution_text(
        {"kind": "boosting", "trees": trees, "shrinkage": 0.5, "data": on_a_line(12)}
    )
    assert "r₁⁽²⁾ = r₁⁽¹⁾ − λ t₁⁽²⁾ = 7 − 0.5 × 4 = 5" in text


def bagged_trees(model, x, say):
    return [
        {"sample": (own + 1).tolist(), "predictions": [say(value) for value in tree.predict(x)]}
        for tree, own in zip(model.estimators_, model.estimators_samples_, strict=True)
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_out_of_bag_error_agrees_with_scikit_learn(seed):
    x, y = sample(seed, 8, 1)
    model = BaggingRegressor(n_estimators=20, oob_score=True, random_state=seed).fit(x, y)
    found = values(
        kind="bagging", responses=y.tolist(), trees=bagged_trees(model, x, "{:.2f}".format)
    )
    assert by_row(found, "oob_prediction", 8) == pytest.approx(model.oob_prediction_)
    assert found["oob_error"] == pytest.approx(np.square(y - model.oob_prediction_).mean())


@pytest.mark.parametrize("seed", SEEDS)
def test_out_of_bag_votes_agree_with_scikit_learn(seed):
    x, y = sample(seed, 10, 1)
    labels = np.where(y > np.median(y), "b", "a")
    model = BaggingClassifier(n_estimators=20, oob_score=True, random_state=seed).fit(x, labels)
    trees = bagged_trees(model, x, lambda index: "ab"[int(index)])
    found = values(kind="bagging", responses=labels.tolist(), trees=trees, vote_ties="first-class")
    assert found["oob_error"] == pytest.approx(1 - model.oob_score_)


@pytest.mark.parametrize(
    ("p", "m", "strong"), [(10, 3, 2), (6, 6, 1), (6, 4, 3), (5, 1, 5), (1, 1, 1)]
)
def test_strong_predictors_are_hypergeometric(p, m, strong):
    spec = {"kind": "bagging", "predictors": p, "per_split": m, "strong": strong}
    assert solved(**spec)["checks"]
    assert values(**spec)["strong_probability"] == pytest.approx(
        1 - stats.hypergeom.pmf(0, p, strong, m)
    )


@pytest.mark.parametrize(
    ("task", "p", "m"),
    [
        ("classification", 16, 4),
        ("classification", 15, 3),
        ("regression", 11, 3),
        ("regression", 2, 1),
    ],
)
def test_predictors_for_a_split(task, p, m):
    assert values(kind="bagging", predictors=p, task=task)["per_split"] == m
    back = values(kind="bagging", predictors=p, excluded_probability=f"{p - m}/{p}")
    assert back["per_split"] == m


def test_a_third_of_two_predictors_is_raised_to_one():
    assert "max(1, floor(2/3)) = 1" in solution_text(
        {"kind": "bagging", "predictors": 2, "task": "regression"}
    )


def test_being_out_of_bag_by_listing_every_sample():
    missed = sum(0 not in own for own in itertools.product(range(4), repeat=4))
    assert values(kind="bagging", rows=4, tree_count=256)["oob_trees"] == missed


def test_variance_of_correlated_trees():
    matrix = 12 * (0.25 + 0.75 * np.eye(6))
    found = values(kind="bagging", correlation=0.25, tree_variance=12, tree_count=6)
    assert found["variance"] == pytest.approx(matrix.mean())


def test_an_even_vote_needs_a_rule():
    spec = {"kind": "bagging", "probabilities": [0.9, 0.4], "classes": ["Yes", "No"]}
    found = values(**spec)
    assert (found["majority_class"], found["average_class"]) == (None, "Yes")
    assert values(**spec, vote_ties="last-class")["majority_class"] == "No"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"kind": "tree-split", "parent": [3, 3], "nodes": [[4, 1]]}, "more of a class"),
        ({"kind": "tree-split", "shares": [0.5, 0.4]}, "add up to 1"),
        ({"kind": "regression-tree", "data": on_a_line(1, 2), "leaves": 3}, "No split"),
        ({"kind": "tree-prediction", "tree": STUMP, "query": {"z": 1}}, "Add a value for"),
        ({"kind": "tree-prediction", "tree": STUMP, "query": {"x": "a"}}, "Give a number"),
        ({"kind": "boosting", "outputs": [1, 2], "prediction": 4}, "No shrinkage"),
        (
            {"kind": "pruning", "rss": {"A": 5, "B": 3, "C": 3}, "children": {"A": ["B", "C"]}},
            "cannot raise",
        ),
        (
            {"kind": "pruning", "rss": {"A": 5, "B": 0, "C": 0}, "children": {"B": ["B", "C"]}},
            "exactly one node",
        ),
    ],
)
def test_refusals_name_the_fault(spec, message):
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve(spec)
