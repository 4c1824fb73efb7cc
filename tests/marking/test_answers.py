"""A student's free answer. With votes 2 : 5 and costs 1 and 4, p = 2/7 and the losses are 5/7 and 8/7."""

import pytest
import stepkey
from stepkey.formats.text import plain
from stepkey.marking.answers import mark_answer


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
