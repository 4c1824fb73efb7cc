"""Endless practice, by multiple choice or step by step."""

import contextlib
import functools

from flask import Blueprint, abort, make_response, request
from werkzeug.wrappers import Response

from ...document import Section
from ...errors import CheckError, InputError
from ...formats.screen import SCREEN
from ...wording.statistical_tables import statistical_tables
from ..desk import Desk, desk, go_to, page
from ..progress import Progress
from ..questions import answer_to
from ..records import GAVE_UP, Mode, Question
from ..sheets import Html
from ..syllabus import STATEMENTS
from ..walkthrough import Walkthrough

pages = Blueprint("practice", __name__)


@pages.get("/")
def home(**errors: str) -> str:
    return page("home", progress=Progress(desk().store, desk().clock()), errors=errors)


@pages.get("/tables")
def tables() -> str:
    return page("tables", tables=_tables())


@pages.post("/practice")
def start() -> Response | str:
    scope, mode = request.form.get("scope", ""), _mode()
    if (scope, mode) == (STATEMENTS, "steps"):
        return home(mode="Statements have no steps to enter. Pick multiple choice for them.")
    return _ask(desk().tutor().next_question(scope, mode))


@pages.post("/practice/<uid>/next")
def following(uid: str) -> Response:
    own = desk()
    return _ask(own.prepared.pop(uid) if uid in own.prepared else _after(own, _find(uid)))


@pages.post("/practice/<uid>/like")
def like(uid: str) -> Response:
    last = desk().store.question(uid) or _find(uid)
    return _ask(desk().tutor().question_like(last, _mode()))


@pages.get("/practice/<uid>")
def show(uid: str) -> Response | str:
    question = _find(uid)
    if question.response:
        response = make_response(page("result", question=question))
        response.call_on_close(functools.partial(_prepare, desk(), question))
        return response
    if question.mode == "steps":
        return page("steps", question=question, walk=Walkthrough(question))
    return page("question", question=question)


@pages.post("/practice/<uid>")
def answer(uid: str) -> Response | str:
    """Only the first answer counts, so a second click or an old tab changes nothing."""
    question, has_given_up = _find(uid), "give_up" in request.form
    if question.response:
        return go_to(".show", uid=uid)
    if question.mode == "steps":
        walk = Walkthrough(question)
        if request.form.get("name") != walk.current.name:
            return go_to(".show", uid=uid)
        try:
            question = walk.enter(None if has_given_up else request.form.get("value", ""))
        except InputError as error:
            return page("steps", question=question, walk=walk, errors={"value": str(error)})
    elif has_given_up or question.part.choice(request.form.get("letter", "")):
        question = question.changed(response=GAVE_UP if has_given_up else request.form["letter"])
    else:
        return page("question", question=question, errors={"letter": "Pick one of the choices."})
    with desk().store.transaction():
        desk().store.save_question(question)
        if question.response:
            desk().store.add_answer(answer_to(question, desk().clock()))
    desk().prepared.clear()
    return go_to(".show", uid=uid)


@functools.cache
def _tables() -> list[tuple[Html, Html]]:
    sections = [x for x in statistical_tables() if isinstance(x, Section)]
    return [(SCREEN.inline(x.title), SCREEN.blocks(x.blocks, 2)) for x in sections]


def _mode() -> Mode:
    return "steps" if request.form.get("mode") == "steps" else "choices"


def _find(uid: str) -> Question:
    question = desk().store.question(uid)
    if not question or question.mock:
        abort(404, "This question is no longer kept. Start a new one under Practice.")
    return question


def _ask(question: Question) -> Response:
    desk().store.save_question(question)
    return go_to(".show", uid=question.uid)


def _after(own: Desk, last: Question) -> Question:
    return own.tutor().next_question(last.scope, last.mode, last)


def _prepare(own: Desk, last: Question) -> None:
    """Runs once the page has been sent. A failure can wait until the student asks."""
    with contextlib.suppress(InputError, CheckError):
        if last.uid not in own.prepared:
            own.prepared = {last.uid: _after(own, last)}
