"""Ties for the last place, in the vote and at the threshold."""

import itertools
import random
from fractions import Fraction

import pytest
import stepkey
from support import solution_text, values


@pytest.mark.parametrize("outcomes", ["ab", "abc", "abcdef", "1259"])
@pytest.mark.parametrize("seed", range(12))
def test_the_outcomes_reach_the_extremes_of_every_selection(outcomes, seed):
    chance, is_regression = random.Random(seed), outcomes.isdigit()
    near, tied = chance.choices(outcomes, k=2), chance.choices(outcomes, k=7)
    rows = [(1, x) for x in near] + [(2, x) for x in tied] + [(3, x) for x in outcomes]
    places = chance.randint(1, 3)
    spec = {
        "kind": "knn",
        "neighbors": [{"distance": distance, "label": label} for distance, label in rows],
        "k": len(near) + places,
    } | ({"task": "regression"} if is_regression else {})
    selections = [[*near, *some] for some in (tied, *itertools.combinations(tied, places))]
    if is_regression:
        possible = {"prediction": [Fraction(sum(map(int, x)), len(x)) for x in selections]}
    else:
        possible = {
            f"probability.{label}": [Fraction(x.count(label), len(x)) for x in selections]
            for label in outcomes
        }
    runs = stepkey.solve(spec).solution.runs
    for name, expected in possible.items():
        reached = [run.values[name].ratio for run in runs]
        assert (min(reached), max(reached)) == (min(expected), max(expected))


def voting(*rows, **fields):
    neighbors = [{"distance": distance, "label": label} for distance, label in rows]
    return {"kind": "knn", "neighbors": neighbors} | fields


def even_vote_with_review(positive_losses):
    """At p = 1/2, deciding negative and reviewing both lose 1."""
    losses = {
        "positive": positive_losses,
        "negative": {"positive": 2, "negative": 0},
        "review": {"positive": 1, "negative": 1},
    }
    return {"kind": "knn", "votes": {"positive": 2, "negative": 2}, "losses": losses}


def outcomes(spec, field):
    """The prediction under each rule that the problem leaves open."""
    runs = stepkey.solve(spec).solution.runs
    return {run.run.ties[field]: run.values["prediction"].text for run in runs}


@pytest.mark.parametrize("rule", [{}, {"vote_ties": "nearest"}])
def test_a_clear_vote_breaks_no_tie(rule):
    text = solution_text(voting((1, "a"), (2, "b"), (3, "b"), **rule))
    assert "Break the tie" not in text
    assert "would be wrong more often" in text


def test_the_check_on_a_tied_vote_claims_no_lead():
    assert "at least as often" in solution_text(voting((1, "a"), (2, "b"), vote_ties="nearest"))


def test_an_open_vote_is_tried_under_each_rule_that_is_not_stated():
    # a has the nearest neighbor, and b the smaller total: 5 against 6.
    assert outcomes(voting((1, "a"), (2, "b"), (3, "b"), (5, "a")), "vote_ties") == {
        "total-distance": "b",
        "nearest": "a",
        "favor a": "a",
        "favor b": "b",
    }
    equal_totals = voting((1, "a"), (2, "b"), (3, "b"), (4, "a"), vote_ties="total-distance")
    assert set(outcomes(equal_totals, "vote_ties")) == {"nearest", "favor a", "favor b"}


def test_class_order_needs_no_distances():
    spec = {"kind": "knn", "votes": {"a": 2, "b": 2}, "classes": ["b", "a"]}
    assert values(**spec, vote_ties="class-order")["prediction"] == "b"


def test_the_mistake_of_the_smallest_vote_takes_the_smallest():
    solution = stepkey.solve({"kind": "knn", "votes": {"a": 1, "b": 4, "c": 2}}).solution
    mistaken = {work.values["prediction"].text for _, work in solution.mistaken()}
    assert "a" in mistaken


def test_a_tie_between_two_decisions_that_are_not_positive_stays_open():
    spec = even_vote_with_review({"positive": 9, "negative": 9})
    expected = {"favor negative": "negative", "favor review": "review"}
    assert outcomes(spec, "threshold_ties") == expected
    assert outcomes(spec | {"threshold_ties": "positive"}, "threshold_ties") == expected


def test_a_three_way_tie_is_settled_only_by_a_rule_that_names_one_decision():
    spec = even_vote_with_review({"positive": 0, "negative": 2})
    assert set(outcomes(spec, "threshold_ties").values()) == set(spec["losses"])
    assert values(**spec, threshold_ties="positive")["prediction"] == "positive"
    against = outcomes(spec | {"threshold_ties": "negative"}, "threshold_ties")
    assert set(against.values()) == {"negative", "review"}


@pytest.mark.parametrize(("positives", "decision"), [(1, "negative"), (3, "positive")])
@pytest.mark.parametrize(
    "rule", [{"threshold": "0.2"}, {"costs": {"false_positive": 1, "false_negative": 4}}]
)
def test_an_estimate_beside_the_threshold_is_no_tie(rule, positives, decision):
    votes = {"positive": positives, "negative": 10 - positives}
    assert values(kind="knn", votes=votes, **rule)["prediction"] == decision


def test_only_the_ties_that_change_a_value_are_named():
    # Either row at distance 2 leaves the vote at 1 to 1. Both together make it 2 to 1.
    spec = voting((1, "a"), (2, "b"), (2, "b"), k=2)
    assert stepkey.solve(spec).solution.ambiguous == ["distance_ties", "vote_ties"]
    assert stepkey.solve(spec | {"vote_ties": "nearest"}).solution.ambiguous == ["distance_ties"]
    assert stepkey.solve(spec | {"distance_ties": "row-order"}).solution.ambiguous == ["vote_ties"]
    assert stepkey.solve(spec | {"distance_ties": "include-all"}).solution.ambiguous == []
