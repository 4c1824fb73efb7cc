"""Mock exams: sitting one, entering one from paper, and the review."""

import math

from flask import Blueprint, abort, g, request
from werkzeug.wrappers import Response

from ...errors import FieldError
from ...exams.mock import MINUTES, QUESTIONS
from .. import mocks
from ..desk import desk, go_to, page
from ..records import Mock, Question
from .inputs import read_seed

pages = Blueprint("mock", __name__, url_prefix="/mock")


@pages.before_app_request
def note_the_mock_under_way() -> None:
    """Every page says that its clock is running, and counts its answers once that has stopped."""
    if request.endpoint not in (None, "asset"):
        g.under_way = mocks.mock_under_way(desk().store, desk().clock())


@pages.get("")
def home(**errors: str) -> str:
    store = desk().store
    return page(
        "mocks",
        past=[(x, mocks.score(store.mock_answers(x))) for x in store.mocks() if x.finished],
        count=QUESTIONS,
        minutes=MINUTES,
        errors=errors,
    )


@pages.post("")
def start() -> Response | str:
    store, now = desk().store, desk().clock()
    try:
        mock = g.under_way or mocks.start_mock(store, read_seed("seed"), now)
    except FieldError as error:
        return home(seed=error.message)
    return go_to(".sit", uid=mock.uid, number=1)


@pages.post("/paper")
def enter_paper() -> Response | str:
    try:
        seed = read_seed("paper_seed", is_needed=True)
        letters = mocks.read_letters(request.form.get("letters", ""))
    except FieldError as error:
        return home(**{str(error.path[0]): error.message})
    return go_to(".review", uid=mocks.start_mock(desk().store, seed, desk().clock(), letters).uid)


@pages.get("/<uid>/<int:number>")
def sit(uid: str, number: int) -> str:
    mock, questions = _find(uid)
    facts = {"mock": mock, "questions": questions, "question": _numbered(questions, number)}
    if mock.finished:
        return page("mock_solution", **facts)
    return page("mock_question", seconds=_seconds_left(mock), **facts)


@pages.post("/<uid>/<int:number>")
def save(uid: str, number: int) -> Response:
    """The page's script posts each change as it is made, with nowhere to `go`."""
    mock, questions = _find(uid)
    question, go = _numbered(questions, number), request.form.get("go")
    if mock.finished:
        return go_to(".review", uid=uid)
    letter = request.form.get("letter", "")
    response = letter if question.part.choice(letter) and go != "clear" else ""
    desk().store.save_question(
        question.changed(response=response, is_flagged="flag" in request.form)
    )
    if go is None:
        return Response(status=204)
    if go == "end":
        return go_to(".review", uid=uid)
    return go_to(".sit", uid=uid, number=request.form.get("go", number, type=int))


@pages.get("/<uid>")
def review(uid: str) -> str:
    """Before the end, this is the last look at what is blank and flagged."""
    mock, questions = _find(uid)
    if not mock.finished:
        return page("mock_end", mock=mock, questions=questions, seconds=_seconds_left(mock))
    answers = desk().store.mock_answers(mock)
    totals = {"score": mocks.score(answers), "by_topic": mocks.scores_by_topic(answers)}
    return page("mock_review", mock=mock, questions=questions, **totals)


@pages.post("/<uid>")
def finish(uid: str) -> Response:
    mock, _ = _find(uid)
    if not mock.finished and "discard" in request.form:
        desk().store.discard_mock(mock)
        return go_to(".home")
    if not mock.finished:
        mocks.finish_mock(desk().store, mock, desk().clock())
    return go_to(".review", uid=uid)


def _find(uid: str) -> tuple[Mock, list[Question]]:
    store = desk().store
    mock = store.mock(uid) or abort(404, "There is no such mock exam.")
    return mock, store.mock_questions(mock)


def _numbered(questions: list[Question], number: int) -> Question:
    if not 1 <= number <= len(questions):
        abort(404, "This mock exam has no such question.")
    return questions[number - 1]


def _seconds_left(mock: Mock) -> int:
    return max(math.ceil(mock.deadline - desk().clock()), 0)
