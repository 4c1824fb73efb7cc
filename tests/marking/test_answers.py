"""A student's free answer. With votes 2 : 5 and costs 1 and 4, p = 2/7 and the losses are 5/7 and 8/7."""

import pytest
import stepkey
from stepkey.formats.text import plain
from support import mark_answer


@pytest.fixture(scope="module")
def solution():
    return stepkey.solve("unequal-costs").solution


@pytest.mark.parametrize(
    ("text", "places", "status", "words"),
    [
        ("2/7", None, "right", ""),
        ("0.2857", None, "right", ""),
        ("28.571%", None, "right", ""),
        ("0,285714", None, "right", ""),
        ("0.29", 2, "right", ""),
        ("0.2857", 2, "right", ""),
        ("0.28", 2, "wrong", ""),
        ("0.29", None, "wrong", "four decimal places"),
        ("0.2858", None, "wrong", "No known mistake"),
        ("0.4", None, "wrong", "odds"),
        ("0.71", None, "wrong", "other classes"),
        ("[0, 1]", None, "unreadable", "range"),
        ("0.2857 ± 0.0001", None, "unreadable", "range"),
        ("7-Feb", None, "unreadable", "date"),
        ("", None, "unreadable", "Nothing"),
    ],
)
def test_precision(solution, text, places, status, words):
    mark = mark_answer(solution, "probability", text, places=places)
    assert mark.status == status
    assert words in plain(mark.why)
    assert status != "wrong" or "0.2857" not in plain(mark.why)


@pytest.mark.parametrize(
    ("earlier", "text", "status"),
    [
        ("0.15", "0.6", "follow-through"),
        ("0.29", "1.16", "follow-through"),
        ("0.7143", "2.8571", "follow-through"),  # 4 × 5/7, kept at full precision
        ("0.7143", "2.8572", "follow-through"),
        ("0.2857", "1.1428", "right"),
        ("0.15", "8/7", "right"),
        ("0.15", "0.7", "wrong"),
        ("2/7", "0.6", "wrong"),
        ("no idea", "0.6", "wrong"),
    ],
)
def test_following_through(solution, earlier, text, status):
    mark = mark_answer(solution, "loss.negative", text, earlier={"probability": earlier})
    assert mark.status == status


def test_a_label_follows_through_only_if_the_earlier_answer_leads_to_it(solution):
    def status(threshold):
        earlier = {"threshold": threshold}
        return mark_answer(solution, "prediction", "Negative", earlier=earlier).status

    assert (status("0.8"), status("0.25")) == ("follow-through", "wrong")


def test_the_mistake_is_named(solution):
    mark = mark_answer(solution, "threshold", "4/5")
    assert [mistake.name for mistake in mark.mistakes] == ["swapped-costs"]


def test_credit_is_for_right_answers_and_for_following_through(solution):
    def earns(text, earlier):
        return mark_answer(solution, "loss.negative", text, earlier=earlier).earns_credit

    assert earns("8/7", {})
    assert earns("0.6", {"probability": "0.15"})
    assert not earns("0.6", {})


def test_an_answer_from_rounded_steps_is_wrong_and_says_so(solution):
    mark = mark_answer(solution, "loss.negative", "1.1600")  # 4 × 0.29
    assert (mark.status, "round" in plain(mark.why).lower()) == ("wrong", True)


@pytest.mark.parametrize(
    ("text", "status"),
    [("0.6667", "right"), ("1/2", "right"), ("undetermined", "right"), ("0.25", "wrong")],
)
def test_an_open_tie_accepts_each_of_its_outcomes(text, status):
    # One of the two rows at distance 2 gives a share of 1 or 1/2, and both give 2/3.
    rows = [(1, "positive"), (2, "positive"), (2, "negative")]
    neighbors = [{"distance": distance, "label": label} for distance, label in rows]
    tied = stepkey.solve({"kind": "knn", "neighbors": neighbors, "k": 2}).solution
    assert mark_answer(tied, "probability", text).status == status
