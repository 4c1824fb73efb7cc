"""What comes next, and what an answer does to the records."""

from datetime import date, timedelta

import pytest
import stepkey
from bs4 import BeautifulSoup
from stepkey.study import syllabus
from stepkey.study.progress import Progress
from stepkey.study.schedule import DAY, Memory, due_items
from stepkey.study.step_plan import plan_steps
from stepkey.study.walkthrough import Walkthrough

LINE = {"kind": "simple-regression", "x": [1, 2, 4, 7], "y": [2, 3, 9, 11]}


def test_difficulty_rises_after_two_right_and_falls_after_a_miss(student):
    levels = []
    for is_right in (True, True, True, True, False, False, True):
        question = student.ask(scope="knn")
        levels.append(question.subject.difficulty)
        student.answer(question, is_right)
    assert levels == ["easy", "easy", "medium", "medium", "hard", "medium", "easy"]


def test_a_missed_shape_comes_back_with_new_numbers_at_growing_intervals(student, clock):
    missed = student.ask(scope="knn")
    student.answer(missed, right=False)
    assert not student.ask(scope="knn").is_review
    waits = []
    for _ in range(4):
        waits.append(student.store.memories()[missed.items[0]].due - clock.now)
        clock.now += waits[-1]
        again = student.ask()
        assert (again.items, again.is_review) == (missed.items, True)
        assert again.spec != missed.spec
        student.answer(again)
    assert waits[0] == 600
    assert waits == sorted(set(waits))


def test_skipping_a_review_gives_something_else(student, clock):
    student.answer(student.ask(scope="knn"), right=False)
    clock.now += DAY
    review = student.ask(scope="knn")
    assert student.ask(f"/practice/{review.uid}/next").items != review.items
    assert student.store.answer_count() == 1


def test_an_exam_date_pulls_reviews_in_until_it_has_passed(clock):
    start = clock.now
    memories = {"x": Memory(1, start, True, "card", start + 60 * DAY)}
    exam = date.fromtimestamp(start) + timedelta(20)
    assert due_items(memories, None, start + 11 * DAY) == []
    assert due_items(memories, exam, start + 9 * DAY) == []
    assert due_items(memories, exam, start + 11 * DAY) == ["x"]
    assert due_items(memories, exam, start + 21 * DAY) == []


def test_unseen_statements_come_first(student):
    seen = []
    for _ in range(25):
        question = student.ask(scope="statements")
        seen += question.items
        student.answer(question)
    assert len(set(seen)) == 75


def test_only_the_misjudged_statements_are_scheduled(student):
    question = student.ask(scope="statements")
    letter = next(iter(question.faults))
    named = question.part.choice(letter).content.replace(",", "").split()
    misjudged = {
        f"statements/{statement['id']}"
        for numeral, statement in zip(["I", "II", "III"], question.spec["statements"], strict=True)
        if (numeral in named) != (statement["truth"] == "true")
    }
    student.post(f"/practice/{question.uid}", letter=letter)
    memories = student.store.memories()
    assert {item for item in memories if memories[item].due} == misjudged
    assert memories.keys() == set(question.items)


def test_only_the_first_answer_counts(student):
    question = student.ask()
    assert "Pick one of the choices" in student.post(f"/practice/{question.uid}", letter="Z").text
    student.answer(question, right=False)
    assert "Not right" in student.answer(question).text
    assert [answer.earned for answer in student.store.latest(9)] == [0]


def test_a_question_does_not_give_its_answer_away(student):
    question = student.ask(scope="knn")
    page = student.client.get(f"/practice/{question.uid}").text
    assert not [text for text in (question.sheet.id, "Answer:", "Step 1") if text in page]


def test_the_question_made_ahead_is_the_one_asked(student, app):
    question = student.ask(scope="trees")
    student.answer(question).close()
    ahead = app.extensions["desk"].prepared[question.uid]
    assert student.ask(f"/practice/{question.uid}/next") == ahead
    assert ahead.subject.topic == "trees"


def test_steps_credit_right_work_from_a_wrong_value(student, stepped):
    path = f"/practice/{stepped.uid}"
    assert "0.4286" not in student.client.get(path).text
    student.post(path, name="share", value="1/5")
    student.post(path, name="share", value="3/7")
    student.post(path, name="odds", value="1/4")
    student.post(path, name="stake", give_up="")
    entries = student.store.question(stepped.uid).entries
    assert [entry.status for entry in entries.values()] == ["wrong", "follow-through", "shown"]
    (answer,) = student.store.latest(9)
    assert (answer.earned, answer.possible, answer.items) == (1, 3, {stepped.items[0]: False})


@pytest.mark.parametrize("first", [None, "0.9", "0.4286"], ids=["shown", "wrong", "rounded"])
def test_steps_accept_work_from_the_rounded_value_that_was_shown(stepped, first):
    """0.4286/0.5714 is 0.7501, where the exact odds are 0.75."""
    for text in (first, "0.7501", "750.1"):
        stepped = Walkthrough(stepped).enter(text)
    assert [stepped.entries[name].status for name in ("odds", "stake")] == ["right", "right"]


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        (LINE | {"ask": "slope"}, ["x_mean", "y_mean", "sxx", "sxy", "slope"]),
        (
            LINE | {"ask": "residual.4"},
            ["x_mean", "y_mean", "sxx", "sxy", "slope", "intercept", "fitted.4", "residual.4"],
        ),
    ],
)
def test_only_the_values_that_the_answer_needs_are_asked_for(spec, names):
    assert [x for _, own in plan_steps(stepkey.solve(spec).solution) for x in own] == names


def test_a_kind_of_every_topic_can_be_practiced_within_one(student):
    subjects = {student.ask(scope="trees/statements").subject for _ in range(5)}
    assert {(x.topic, x.kind) for x in subjects} == {("trees", "statements")}


def test_the_home_page_goes_on_where_the_student_left_off(student):
    student.answer(question := student.ask(scope="trees"), right=False)
    page = BeautifulSoup(student.client.get("/").text, "html.parser")
    assert page.select_one("#scope [selected]")["value"] == "trees"
    assert page.select_one(f"[href$='{question.uid}'] + .tag").text == "Missed"


@pytest.mark.parametrize("kind", syllabus.by_kind(syllabus.items_in("")))
def test_every_kind_can_be_practiced(student, kind):
    question = student.ask(scope=kind)
    assert "<b>Right.</b>" in student.answer(question).text
    assert student.store.latest(1)[0].subject.kind == kind


@pytest.mark.parametrize("kind", syllabus.by_kind(syllabus.shapes()))
def test_every_kind_can_be_stepped_through(student, as_typed, kind):
    question = student.ask(scope=kind, mode="steps")
    walk = Walkthrough(question)
    assert set(walk.solution.asks) <= set(walk.names)
    for name in walk.names:
        student.post(
            f"/practice/{question.uid}", name=name, value=as_typed(walk.solution.values[name])
        )
    question = student.store.question(question.uid)
    assert question.response
    assert {entry.status for entry in question.entries.values()} == {"right"}


def test_progress_counts_mastery_mistakes_and_pace(student, clock):
    for is_right in (True, True, False):
        question = student.ask(scope="confusion-matrix")
        letter, fault = next((x, y) for x, y in question.faults.items() if y.mistakes)
        student.post(f"/practice/{question.uid}", letter=question.part.key if is_right else letter)
    student.post("/progress/date", exam_date="2030-03-11")
    progress = Progress(student.store, clock.now)
    basics = next(topic for topic in progress.topics if topic.name == "basics")
    assert basics.kinds["confusion-matrix"] == 2 / 5
    assert basics.mastery == pytest.approx(2 / 5 / (len(basics.kinds) - 1) / 2)
    assert progress.neediest.name == "linear-models"
    assert {x.text for x in progress.frequent_mistakes()} == set(fault.mistakes)
    assert (progress.days_left, progress.answers_by_day()[date(2030, 3, 1)]) == (10, 3)


@pytest.mark.parametrize("day", ["soon", "2030-02-28", "9999-12-31"])
def test_a_bad_exam_date_is_refused(student, day):
    assert "within the next ten years" in student.post("/progress/date", exam_date=day).text
    assert student.store.exam_date is None
