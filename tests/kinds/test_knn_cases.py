"""The bank's KNN problems, line by line, and the cases that need care."""

import pytest
import stepkey
from support import solution_text, solved, values

LINES = {
    "unequal-costs": [
        "p̂ = n₊/k = 2/7 ≈ 0.2857",
        "t = C_FP/(C_FP + C_FN) = 1/(1 + 4) = 1/5 = 0.2000",
        "As 2/7 > 1/5, decide positive",
        "1 × (1 − 2/7) = 5/7",
        "4 × 2/7 = 8/7",
        "A plain majority vote would have said negative",
    ],
    "tied-vote": ["2/4 = 1/2", "0.14 + 0.27 = 0.41", "0.19 + 0.32 = 0.51", "So predict positive"],
    "balanced-sample": [
        "(3/5)/(1 − 3/5) = 1.5",
        "(0.10/(1 − 0.10))/(0.50/(1 − 0.50)) = 1/9",
        "1/9 × 1.5 = 1/6",
        "(1/6)/(1 + 1/6) = 1/7",
        "As 1/7 < 1/6, decide negative. The uncorrected estimate, 3/5, would have led to positive",
        "1 × (1 − 1/7) = 6/7",
        "5 × 1/7 = 5/7",
    ],
    "minority-wins": ["2/5 = 0.4000", "2/(2 + 5) = 2/7", "As 2/5 > 2/7, decide minority"],
    "three-each": ["0.12 + 0.24 + 0.35 = 0.71", "0.15 + 0.20 + 0.40 = 0.75", "So predict A"],
    "correction-only": ["(0.10/(1 − 0.10))/(0.40/(1 − 0.40)) = 1/6", "(1/6)/(1 + 1/6) = 1/7"],
    "threshold-only": ["3/(3 + 7) = 3/10", "As 0.40 > 0.3, decide positive"],
    "given-threshold": ["0.25/(1 + 0.25) = 0.2", "As 0.2 < 0.25, decide negative"],
    "eighteen-points-dudani": [
        "√((3.5 − 3)² + (1.0 − 2)²) = √5/2 ≈ 1.1180",
        "the neighbors are rows X16, X7, X14, X6 and X17",
        "X14 1.3153 3",
        "≈ 0.9550",
        "≈ 1.3340",
        "predict 3",
    ],
    "eighteen-points-mknn": ["X16 3 X14, X17, X15, X18 4 1", "≈ 1.1354", "≈ 1.6913", "predict 3"],
    "zero-distance": ["vote alone and equally", "1/1 = 1", "predict 1"],
    "large-coordinates": ["(100000001 − 100000000)² + (100000000 − 100000001)²) = √2"],
    "random-sample": ["nothing to correct", "Class renew is the largest overall", "predict lapse"],
}


def table(*rows, columns=("x", "class")):
    return {"columns": list(columns), "rows": [list(row) for row in rows]}


@pytest.mark.parametrize("name", LINES)
def test_intermediate_lines(name):
    text = solution_text(name)
    assert [line for line in LINES[name] if line not in text] == []


TIED_LAST = {
    "kind": "knn",
    "data": table((1, "a"), (2, "a"), (-2, "b"), (2, "b")),
    "query": [0],
    "k": 2,
}


def test_a_tie_for_the_last_place_follows_its_rule():
    everyone = values(**TIED_LAST, distance_ties="include-all", vote_ties="nearest")
    assert (everyone["neighbors"], everyone["probability.a"]) == (["1", "2", "3", "4"], 0.5)
    assert values(**TIED_LAST, distance_ties="row-order")["probability.a"] == 1


def test_with_no_rule_only_what_depends_on_the_tie_is_null():
    problem = solved(
        kind="knn",
        data=table((1, "a"), (1, "a"), (2, "b"), (-2, "a")),
        query=[0],
        k=3,
        vote_ties="nearest",
    )
    assert problem["ambiguous"] == ["distance_ties"]
    assert problem["values"]["neighbors"] is None
    assert problem["values"]["probability.a"] is None
    assert problem["values"]["prediction"] == {"label": "a"}
    assert problem["values"]["distance.3"]["exact"] == "2"


def test_a_choice_of_tied_rows_that_neither_rule_makes_still_counts():
    data = table((1, "a"), (1, "a"), (-1, "b"))
    assert values(kind="knn", data=data, query=[0], k=1)["prediction"] is None


def test_a_tied_vote_with_no_rule_shows_each_outcome_and_keeps_the_probability():
    neighbors = [{"distance": d, "label": y} for d, y in ((1, "a"), (2, "b"), (3, "b"), (9, "a"))]
    spec = {"kind": "knn", "neighbors": neighbors}
    assert (solved(**spec)["ambiguous"], values(**spec)["probability.a"]) == (["vote_ties"], 0.5)
    assert values(**spec)["prediction"] is None
    text = solution_text(spec)
    assert all(part in text for part in ("undetermined", "So predict a", "So predict b"))
    assert values(**spec, vote_ties="nearest")["prediction"] == "a"
    assert values(**spec, vote_ties="total-distance")["prediction"] == "b"
    assert values(**spec, vote_ties="class-order", classes=["b", "a"])["prediction"] == "b"


def test_vote_rules_are_tried_in_turn():
    neighbors = [{"distance": d, "label": y} for d, y in ((1, "b"), (2, "a"), (3, "a"), (4, "b"))]
    assert solved(kind="knn", neighbors=neighbors, vote_ties="total-distance")["ambiguous"] == [
        "vote_ties"
    ]
    assert (
        values(kind="knn", neighbors=neighbors, vote_ties=["total-distance", "nearest"])[
            "prediction"
        ]
        == "b"
    )


@pytest.mark.parametrize(
    "rule",
    [
        {"threshold": "1/5"},
        {"costs": {"false_positive": 1, "false_negative": 4}},
        {
            "losses": {
                "positive": {"positive": 1, "negative": 2},
                "negative": {"positive": 5, "negative": 1},
            }
        },
    ],
)
def test_an_estimate_on_the_threshold(rule):
    spec = {"kind": "knn", "probability": "0.2", **rule}
    assert (solved(**spec)["ambiguous"], values(**spec)["prediction"]) == (["threshold_ties"], None)
    for side in ("positive", "negative"):
        assert values(**spec, threshold_ties=side)["prediction"] == side


def test_a_loss_matrix_can_pick_a_decision_that_is_no_class():
    losses = {"a": {"b": 10, "c": 10}, "b": {"a": 10, "c": 10}, "refer": {"a": 3, "b": 3, "c": 4}}
    found = values(kind="knn", votes={"a": 2, "b": 2, "c": 1}, losses=losses)
    assert (found["loss.a"], found["loss.refer"], found["prediction"]) == (6, 3.2, "refer")


@pytest.mark.parametrize("sampling", ["representative", "other"])
def test_only_sampling_by_class_is_corrected(sampling):
    found = values(
        kind="knn",
        probability="0.6",
        prevalence={"sample": "0.5", "target": "0.1"},
        sampling=sampling,
    )
    assert found["prediction"] == "positive"
    assert "adjusted_probability" not in found


@pytest.mark.parametrize("p", [0, 1])
def test_a_certain_estimate_survives_the_correction(p):
    assert (
        values(kind="knn", probability=p, prevalence={"sample": "0.5", "target": "0.1"})[
            "adjusted_probability"
        ]
        == p
    )


def test_correcting_three_classes():
    shares = {"sample": dict.fromkeys("abc", "1/3"), "target": {"a": "0.1", "b": "0.3", "c": "0.6"}}
    found = values(kind="knn", votes={"a": 5, "b": 3, "c": 2}, prevalence=shares)
    assert [found[f"adjusted_probability.{x}"] for x in "abc"] == pytest.approx(
        [5 / 26, 9 / 26, 12 / 26]
    )
    assert found["prediction"] == "c"


def test_a_class_with_no_neighbors():
    found = values(
        kind="knn", votes={"negative": 5}, costs={"false_positive": 1, "false_negative": 9}
    )
    assert (found["probability"], found["prediction"]) == (0, "negative")


def test_the_radius_is_inclusive_and_may_be_empty():
    spec = {"kind": "knn", "data": table(("0.3", "a"), (1, "b")), "query": ["0.1"]}
    assert values(**spec, radius="0.2")["neighbors"] == ["1"]
    assert "radius" in solved(**spec, radius="0.1")["values"]["prediction"]["undefined"]


def test_weights_that_are_all_zero():
    data = table((0, "a"), (1, "b"), (3, "a"), (7, "b"))
    problem = solved(kind="knn", data=data, query=[0], k=2, weights="mknn", validity_neighbors=1)
    assert "weight of 0" in problem["values"]["prediction"]["undefined"]


def test_dudani_weights_at_one_distance_are_all_one():
    found = values(
        kind="knn", data=table((1, "a"), (-1, "a"), (5, "b")), query=[0], k=2, weights="dudani"
    )
    assert (found["weight.1"], found["weight.2"]) == (1, 1)


def test_the_published_prediction_for_each_k():
    """CAS MAS-II, fall 2018, question 36."""
    points = [(4.1, 3), (-2.6, -3), (-1.1, 1.3), (0, 1.2), (-3, -5), (2, 2), (-3.1, -2), (3.2, 3.1)]
    data = table(
        *((*point, y) for point, y in zip(points, "PNUUNUNP", strict=True)),
        columns=("x1", "x2", "class"),
    )
    found = values(kind="knn", data=data, query=[3, 2], k=[1, 3, 7])
    assert [found[f"prediction.{k}"] for k in (1, 3, 7)] == ["U", "P", "U"]


def test_a_large_table_prints_its_nearest_rows_and_says_so():
    data = table(*((10**17 + n, "ab"[n % 3 > 0]) for n in range(500)))
    spec = {"kind": "knn", "data": data, "query": [f"{10**17 + 249}.25"], "k": 3}
    assert values(**spec)["neighbors"] == ["250", "251", "249"]
    assert "Only the 10 nearest" in solution_text(spec)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"scaling": "z-score", "data": table((1, 2, "a"), (1, 3, "b"), columns="xyc")},
            "one value in every row",
        ),
        ({"metric": "cosine", "query": [0, 0]}, "no cosine distance"),
        (
            {"metric": "cosine", "data": table((0, 0, "a"), (1, 3, "b"), columns="xyc")},
            "no cosine distance",
        ),
        ({"data": table(("red", 2, "a"), ("blue", 3, "b"), columns="xyc")}, "holds text"),
        ({"data": table((1, "", "a"), (2, 3, "b"), columns="xyc")}, "missing"),
        ({"k": 3}, "only 2 rows"),
        ({"query": [1]}, "Give 2 values"),
        ({"positive": "c"}, "no class 'c'"),
        ({"costs": {"false_positive": 1, "false_negative": 2}}, "positive: a"),
        ({"task": "regression"}, "not a number"),
    ],
)
def test_a_problem_with_no_answer_gets_a_clear_error(change, message):
    spec = {
        "kind": "knn",
        "data": table((1, 2, "a"), (2, 3, "b"), columns="xyc"),
        "query": [1, 1],
        "k": 1,
    }
    with pytest.raises(stepkey.InputError, match=message):
        stepkey.solve(spec | change)


def test_parts_formulas_and_prescribed_rounding():
    spec = {
        "kind": "knn",
        "votes": {"positive": 2, "negative": 5},
        "costs": {"false_positive": 1, "false_negative": 4},
    }
    gap = "abs(loss.positive - loss.negative)"
    problem = solved(**spec, ask=["probability", gap])
    assert [part["ask"] for part in problem["question"]["parts"]] == ["probability", gap]
    assert problem["values"][gap]["exact"] == "3/7"
    rounded = solved(**spec, round_steps={"probability": 2})
    assert rounded["values"]["loss.negative"]["exact"] == "29/25"
    assert "4 × 2/7 = 8/7" in rounded["checks"][0]["text"]


def test_cases_are_compared():
    spec = {
        "kind": "knn",
        "data": table((1, "positive"), (2, "negative"), (3, "negative")),
        "query": [0],
        "k": 3,
    }
    cases = {"plain": {}, "weighted": {"weights": "inverse"}}
    problem = solved(
        **spec, cases=cases, ask=["weighted.probability - plain.probability", "rank(probability)"]
    )
    assert problem["values"]["weighted.probability - plain.probability"]["exact"] == "7/33"
    assert problem["values"]["rank(probability)"] == {"label": "plain < weighted"}
    assert solved(**problem["spec"])["values"] == problem["values"]


def test_an_undefined_rate_is_not_zero():
    problem = solved(
        kind="confusion-matrix",
        true_positive=0,
        false_positive=0,
        false_negative=10,
        true_negative=90,
    )
    assert problem["values"]["precision"] == {"undefined": "no case is predicted positive"}
    assert "90% accurate and finds none" in " ".join(step["text"] for step in problem["steps"])


def test_the_published_specificity_from_margins():
    """The Actuarial Notes wiki, practice item masii-an-016."""
    problem = solved(
        kind="confusion-matrix",
        total=1000,
        actual_positive=80,
        predicted_positive=120,
        true_positive=50,
        decimals=3,
    )
    assert problem["values"]["specificity"] == {"exact": "85/92", "decimal": "0.924"}


def test_one_class_in_two_spellings_is_one_class():
    data = table((1, "Yes"), (2, "yes"), (3, "3.0"), (4, "3"), (5, "YES"))
    found = values(kind="knn", data=data, query=[0], k=5)
    assert (found["score.Yes"], found["score.3"]) == (3, 2)


def test_only_a_class_with_no_neighbor_is_said_to_have_none():
    listed = [{"distance": 1, "label": "a"}, {"distance": 2, "label": "b"}]
    spec = {"kind": "knn", "neighbors": listed, "weights": "inverse"}
    assert "No neighbor" not in solution_text(spec)
    assert "No neighbor is in class c," in solution_text(spec | {"classes": ["a", "b", "c"]})


def test_an_asked_loss_is_a_step_and_the_threshold_checks_it():
    costs = {"false_positive": 1, "false_negative": 4}
    problem = solved(kind="knn", probability="0.4", costs=costs, ask="loss.positive")
    assert "1 × (1 − 0.4) = 0.6" in problem["steps"][-1]["text"]
    assert "0.4 > 0.2" in problem["checks"][0]["text"]


def test_a_confusion_matrix_works_only_what_is_asked():
    scores = {"positive": ["0.35", "0.7"], "negative": ["0.1", "0.4"]}
    for ask, most in (("auc", 1), ("precision", 3)):
        problem = solved(kind="confusion-matrix", scores=scores, threshold="0.5", ask=ask)
        assert len(problem["steps"]) <= most


@pytest.mark.parametrize(("positives", "by_majority"), [(9, "negative"), (11, "positive")])
def test_what_the_mistakes_of_a_cost_decision_give(positives, by_majority):
    votes = {"positive": positives, "negative": 20 - positives}
    costs = {"false_positive": 2, "false_negative": 5}
    solution = stepkey.solve({"kind": "knn", "votes": votes, "costs": costs}).solution
    made = {x.name: solution.making((x,)) for x in solution.work.offered}
    assert made["majority-vote"].values["prediction"].text == by_majority
    swapped = made["wrong-side"].values
    assert swapped["loss.positive"] * 20 == 2 * positives
    assert swapped["loss.negative"] * 20 == 5 * (20 - positives)
