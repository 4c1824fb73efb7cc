"""Verdicts and diagnoses, on keys whose figures are worked by hand in the comments."""

import math
from collections import Counter

import pytest
import stepkey
from marking.planted_keys import make_keys, outcome
from scipy import stats
from stepkey.formats.text import plain, unwrapped
from stepkey.marking.keys import spec_claims
from stepkey.marking.verification import check_variant

COSTS = {
    "kind": "knn",
    "votes": {"positive": 2, "negative": 5},
    "costs": {"false_positive": 1, "false_negative": 4},
}
WEIGHTED = {
    "kind": "knn",
    "neighbors": [
        {"distance": "0.3", "label": "positive"},
        {"distance": "0.7", "label": "negative"},
        {"distance": "0.9", "label": "negative"},
    ],
    "weights": "inverse",
}
TIED = {"kind": "knn", "votes": {"positive": 3, "negative": 3}}


def judged(problem, key):
    findings = check_variant(stepkey.solve(problem), spec_claims(key, None))
    return {finding.value: finding for finding in findings}


def verdict(problem, name, claimed):
    finding = judged(problem, {name: claimed})[name]
    return finding.verdict, plain(finding.why)


def item(choices, answer, problem=COSTS, ask="probability"):
    variant = stepkey.solve(
        problem | {"ask": ask, "choices": dict(zip("ABCDE", choices, strict=False))}
    )
    [finding] = check_variant(variant, [("answer", answer)])
    return finding.verdict, finding.expected, plain(finding.why)


@pytest.mark.parametrize(
    ("name", "claimed", "expected", "words"),
    [
        ("probability", "4/14", "exact", ""),
        ("Probability", "28.6%", "rounded", ""),
        ("probability", "0.3", "approximate", "0.014 too high (5.0%)"),
        ("probability", "0.28", "approximate", "cut off"),
        ("probability", "0.4", "wrong", "odds, not a probability"),
        ("probability", "0.123", "wrong", "No known mistake"),
        ("probability", "28.57", "wrong", "lacks the % sign"),
        ("probability", "-0.2857", "wrong", "sign"),
        ("probability", "0", "wrong", "not 0"),
        ("probability", "undefined", "wrong", ""),
        ("probability", "1.1429", "wrong", "expected loss of deciding negative"),
        ("probability", "1,234", "unreadable", "reads two ways"),
        ("probability", "46060", "unreadable", "is a date, 2026-02-07"),
        ("probability", "46205", "unreadable", "is a date, 2026-07-02"),
        ("probability", "46061", "wrong", "No known mistake"),
        ("probability", "0.2857142857142858", "approximate", "floating point"),
        ("probability", "0.29 ± 0.01", "exact", ""),
        ("loss negative", "1.14", "rounded", ""),
        ("prediction", "positive class", "exact", ""),
        ("threshold", "0.8", "wrong", "swapped"),
        ("loss.negative", "1.16", "approximate", "two decimal places"),  # 4 × 0.29
        ("prediction", "POSITIVE", "exact", ""),
        ("prediction", "0.2857, positive", "exact", ""),
        ("prediction", "0.4, positive", "wrong", "number beside it"),
        ("prediction", "negative", "wrong", "majority vote"),
        ("prediction", "postive", "unreadable", "Did you mean 'positive'?"),
        ("answer", "positive", "exact", ""),
        ("answer", "B", "not-checked", "no choices"),
        ("treshold", "0.2", "not-checked", "Did you mean 'threshold'?"),
    ],
)
def test_one_claim(name, claimed, expected, words):
    found, why = verdict(COSTS, name, claimed)
    assert found == expected
    assert words in why


def test_a_named_mistake_comes_before_an_approximation():
    votes = {"kind": "knn", "votes": {"positive": 3, "negative": 10}}
    assert verdict(votes, "probability", "0.2")[0] == "approximate"
    # 1/11 = 0.0909 is 0.1 to one place, and the odds 1 : 10 are exactly 0.1.
    votes = {"kind": "knn", "votes": {"positive": 1, "negative": 10}}
    found, why = verdict(votes, "probability", "0.1")
    assert found == "wrong"
    assert "odds" in why


def test_a_fresh_error_is_told_from_one_carried_forward():
    # With p = 0.15: losses 1 × 0.85 and 4 × 0.15 = 0.6, and 0.15 < 0.2 means negative.
    key = {"prediction": "negative", "probability": "0.15", "threshold": "0.2"}
    found = judged(COSTS, key | {"loss": {"negative": "0.6", "positive": "0.77"}})
    assert [name for name, x in found.items() if x.verdict != "wrong"] == ["threshold"]
    assert {name for name, x in found.items() if x.carried_from == ("probability",)} == {
        "prediction",
        "loss.negative",
    }
    assert "2/7" in unwrapped(found["probability"].working)


def test_an_error_is_carried_at_the_precision_that_its_author_kept():
    # The other class's share 5/7 is printed as 0.71, but 4 × 5/7 = 2.8571 and not 2.84.
    found = judged(COSTS, {"probability": "0.71", "loss.negative": "2.8571"})
    assert found["loss.negative"].carried_from == ("probability",)


def test_the_other_figures_decide_between_mistakes():
    assert judged(COSTS, {"threshold": "0.2", "prediction": "negative"})["prediction"].mistakes == (
        "majority-vote",
    )


def test_a_mistake_made_on_the_keys_own_wrong_value():
    # A weight of 3.1 for 1/0.3, then the sum divided by the other votes: 3.1/(1/0.7 + 1/0.9).
    key = {"weight.1": "3.1", "probability": "1.2206"}
    found = judged(WEIGHTED, key)["probability"]
    assert (found.mistakes, found.carried_from) == (("odds-of-votes",), ())
    assert "weight.1" in plain(found.why)


def test_a_pair_of_mistakes():
    weights = [1 / 0.3**2, 1 / 0.7**2, 1 / 0.9**2]
    found = judged(WEIGHTED, {"probability": f"{sum(weights[1:]) / sum(weights):.4f}"})
    assert set(found["probability"].mistakes) == {"wrong-power", "other-class"}


def test_a_key_that_says_mknn_and_computes_dudanis_weights():
    spec = stepkey.load("eighteen-points-mknn")[0].spec.as_data() | {"validity_neighbors": 3}
    # The distances are √1.25, √1.28, √1.73, √2 and √2; rows 1 and 3 are in class 3.
    score = 1 + (math.sqrt(2) - math.sqrt(1.73)) / (math.sqrt(2) - math.sqrt(1.25))
    found, why = verdict(spec, "score.3", f"{score:.4f}")
    assert found == "wrong"
    assert "weights: dudani" in why


@pytest.mark.parametrize(
    ("claimed", "expected"),
    [
        ("X16, X7, X14, X6, X17", "exact"),
        ("{x6; x7; x14; x16 and x17}", "exact"),
        (["X17", "X16", "X14", "X7", "X6"], "exact"),
        ("rows 16, 7, 14, 6 and 17", "exact"),
        ("X16 X7 X14 X6", "wrong"),
        ("X16, X16, X7, X14, X6, X17", "wrong"),
        ("who knows", "unreadable"),
    ],
)
def test_a_list_of_neighbors(claimed, expected):
    assert verdict("flawed-key", "neighbors", claimed)[0] == expected


def test_a_value_that_hangs_on_an_unstated_rule():
    found, why = verdict(TIED, "prediction", "positive")
    assert found == "ambiguous"
    assert "vote_ties" in why
    assert verdict(TIED, "prediction", "undetermined")[0] == "exact"
    assert verdict(TIED, "probability", "0.5")[0] == "exact"
    three = TIED | {"votes": {"a": 3, "b": 3, "c": 1}}
    assert verdict(three, "prediction", "c")[0] == "wrong"


def test_an_undefined_value():
    counts = {"true_positive": 0, "false_positive": 0, "false_negative": 5, "true_negative": 95}
    matrix = {"kind": "confusion-matrix"} | counts
    assert verdict(matrix, "precision", "undefined")[0] == "exact"
    assert verdict(matrix, "precision", "0")[0] == "wrong"


def test_leaving_out_the_prescribed_rounding_is_approximate():
    rounded = COSTS | {"round_steps": 2}
    assert verdict(rounded, "loss.negative", "1.16")[0] == "exact"
    found, why = verdict(rounded, "loss.negative", "1.1429")
    assert found == "approximate"
    assert "without the rounding" in why


def test_a_value_that_is_claimed_twice_is_judged_twice():
    claims = [("probability", "0.29"), ("probability", "0.4")]
    findings = check_variant(stepkey.solve(COSTS), claims)
    assert [finding.verdict for finding in findings] == ["rounded", "wrong"]


def test_multiple_choice():
    values = ["0.14", "0.20", "0.29", "0.40", "0.71"]
    assert item(values, "(c)")[:2] == ("rounded", "C")
    found, expected, why = item(values, "D")
    assert (found, expected) == ("wrong", "C")
    assert "odds" in why
    assert item(values, "F")[0] == "unreadable"
    assert item(["0.14", "0.40"], "A")[:2] == ("wrong", "none")
    assert item(["0.14", "0.29", "2/7"], "B")[:2] == ("wrong", "B, C")
    assert item(["0.1", "0.3", "0.5"], "B")[:2] == ("approximate", "B")
    assert item(["0.3", "0.29"], "A")[:2] == ("wrong", "B")
    assert item(["Less than 0.2", "[0.2, 0.3)", "At least 0.3"], "B")[:2] == ("exact", "B")
    assert item(["0.14", "None of the above"], "B")[:2] == ("exact", "B")
    assert item(["0.29", "None of the above"], "B")[:2] == ("wrong", "A")
    assert item(["0.29", "2027-02-07"], "A")[0] == "unreadable"


def test_multiple_choice_among_labels():
    pairs = ["0.2857, negative", "0.2857, positive", "0.4000, positive"]
    assert item(pairs, "B", ask="prediction")[:2] == ("exact", "B")
    assert item(["positive", "negative"], "A", TIED, "prediction")[0] == "ambiguous"
    choices = ["positive", "negative", "Cannot be determined"]
    assert item(choices, "C", TIED, "prediction")[0] == "exact"


def test_generated_keys_of_every_kind():
    tally = Counter(outcome(key)[0] for key in make_keys(160, 7))
    named = tally["named first"] + tally["named as an alternative"]
    assert (tally["right key faulted"], tally["missed"]) == (0, 0)
    assert named >= 0.95 * (named + tally["caught but not named"]) > 50


def test_an_interval_from_the_tables_quantile_or_the_precise_one():
    givens = {"n": 20, "predictors": 2, "residual_se": 30, "mean_se": 40, "prediction": 700}
    spec = {"kind": "regression-intervals", "level": "0.90", "ask": "prediction_interval"} | givens
    # The standard error is √(30² + 40²) = 50, on 17 degrees of freedom.
    margin = 50 * stats.t.ppf(0.95, 17)
    for claimed, expected in [
        (f"({700 - margin:.4f}, {700 + margin:.4f})", "rounded"),
        (f"700 ± {margin:.4f}", "rounded"),
        ("613.02 to 786.98", "exact"),  # The exam's table has 1.7396,
        ("613.00 to 787.00", "approximate"),  # and a textbook's has 1.740.
        ("[600.5, 787.0]", "wrong"),
        ("613", "unreadable"),
    ]:
        assert verdict(spec, "prediction_interval", claimed)[0] == expected, claimed


def test_a_part_is_claimed_by_its_letter():
    problem = COSTS | {"ask": ["probability", "threshold", "prediction"]}
    found = judged(problem, {"(a)": "2/7", "B": "1/5", "c": "positive"})
    assert [(x.name, x.verdict) for x in found.values()] == [
        (name, "exact") for name in problem["ask"]
    ]


def test_the_expected_value_has_at_least_the_places_of_the_claim():
    def expected(claimed):
        return judged(COSTS, {"probability": claimed})["probability"].expected

    assert expected("0.1").endswith("0.2857")
    assert expected("0.123456").endswith("0.285714")


def test_only_a_number_is_said_not_to_come_from_rounding():
    assert "rounding" in verdict(COSTS, "probability", "0.123")[1]
    assert "rounding" not in verdict(COSTS, "probability", "undefined")[1]


def test_an_open_tie_lists_its_outcomes_by_rule():
    why = verdict(COSTS | {"votes": {"positive": 1, "negative": 4}}, "prediction", "positive")[1]
    assert "threshold_ties" in why
    assert "another choice" not in why


def test_an_interval_that_is_cut_off_gives_its_larger_gap():
    # 1 ± 1.96 × 0.4333 is (0.150732, 1.849268), so the ends are off by 0.00073 and 0.0093.
    problem = {"kind": "coefficient-test", "estimate": 1, "standard_error": "0.4333"}
    outcome, why = verdict(problem | {"distribution": "normal"}, "interval", "(0.15, 1.84)")
    assert (outcome, "0.0093" in why) == ("approximate", True)


def test_zero_is_never_an_approximation_of_a_small_value():
    rare = {"kind": "knn", "votes": {"positive": 1, "negative": 4999}, "ask": "probability"}
    assert verdict(rare, "probability", "0.00")[0] == "wrong"


def test_an_open_tie_names_the_rule_behind_each_outcome():
    why = verdict(COSTS | {"votes": {"positive": 1, "negative": 4}}, "prediction", "positive")[1]
    assert [why.count(label) >= 2 for label in ("positive", "negative")] == [True, True]
