import contextlib
import functools
import json

import pytest
from stepkey.errors import FieldError
from stepkey.study import mocks
from stepkey.study.app import create_app
from stepkey.study.store import Store

LETTERS = list("ABCDE" * 7)
_drawn_once = functools.cache(mocks.mock_exam)


@pytest.fixture
def mock(student, monkeypatch):
    monkeypatch.setattr(mocks, "mock_exam", _drawn_once)
    student.post("/mock", seed="3")
    return student.store.mocks()[0]


def test_it_survives_a_restart_and_ends_on_time(student, mock, clock):
    first, second, *_ = student.store.mock_questions(mock)
    student.post(f"/mock/{mock.uid}/1", letter=first.part.key, flag="on")
    clock.now += 200 * 60
    with contextlib.closing(Store(student.store.path)) as reopened:
        client = create_app(reopened, clock).test_client()
        page = client.get(f"/mock/{mock.uid}/1").text
        assert "0:10:00" in page
        assert "1, answered, flagged" in page
        assert "Answer:" not in page
        assert client.get(f"/practice/{first.uid}").status_code == 404
        clock.now += 10 * 60
        late = client.post(
            f"/mock/{mock.uid}/2", data={"letter": second.part.key}, follow_redirects=True
        )
    assert "1 of 35 right" in late.text
    assert "time ran out" in late.text
    assert student.store.memories().keys() == set(first.items)


def test_other_pages_tell_of_the_clock_and_count_the_answers_when_it_stops(student, mock, clock):
    student.post(f"/mock/{mock.uid}/1", letter="A")
    assert "clock is running" in student.client.get("/").text
    clock.now = mock.deadline
    assert "clock is running" not in student.client.get("/progress").text
    assert student.store.answer_count() == 1


def test_one_runs_at_a_time_and_can_be_discarded(student, mock):
    student.post("/mock", seed="4")
    assert student.store.mocks() == [mock]
    student.post(f"/mock/{mock.uid}/1", letter="A")
    student.post(f"/mock/{mock.uid}", discard="")
    assert (student.store.mocks(), student.store.answer_count()) == ([], 0)


def test_letters_from_paper_are_marked_by_the_printed_key(student, stepkey):
    printed = json.loads(stepkey("exam", "--seed", 8, "--format", "json").out)["problems"]
    letters = "".join(problem["question"]["key"] for problem in printed)
    page = student.post("/mock/paper", paper_seed="8", letters=letters.lower()[:-1] + "-").text
    assert "34 of 35 right" in page


@pytest.mark.parametrize(
    "text",
    [
        " ".join(["abcde"] * 7),
        ",\n".join(f"({letter})" for letter in LETTERS),
        " ".join(f"{number}. {letter}" for number, letter in enumerate(LETTERS, 1)),
        "\n".join(f"{number}\t{letter}" for number, letter in enumerate(LETTERS, 1)),
        ", ".join(f"{number} - {letter}" for number, letter in enumerate(LETTERS, 1)),
    ],
)
def test_letters_are_read_as_people_write_them(text):
    assert mocks.read_letters(text) == LETTERS


def test_numbers_that_are_left_out_are_blank():
    assert mocks.read_letters("3) c 1 - 2:B")[:4] == ["", "B", "C", ""]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "There are 0"),
        ("A" * 36, "There are 36"),
        ("AAF", "Answer 3 is 'F'"),
        ("1 A 1 B", "Check answer 1"),
        ("36 A", "Check answer 36"),
        ("1 AB", "not a number and a letter"),
    ],
)
def test_doubtful_letters_are_refused(text, said):
    with pytest.raises(FieldError, match=said):
        mocks.read_letters(text)
