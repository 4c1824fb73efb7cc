"""Marking a class's responses to a handout."""

import contextlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from ..document import Inline
from ..errors import InputError, quoted
from ..formats.text import plain
from ..handouts.record import ChoiceRecord, HandoutRecord, PartRecord, QuestionRecord, read_handout
from ..numbers import ZERO, Number, read_number
from ..parallel import in_parallel
from ..solving.problem import Problem, parse_spec
from ..solving.solution import solve_problem
from ..wording.question import reason
from .answers import Marker, Status
from .choice_items import read_letter
from .claims import Figure, Fit, Range
from .grammar import read_amount
from .responses import Response, read_responses

type Texts = tuple[str, ...]

_LEFT_BLANK = ("", "-", "–", "—")


@dataclass(frozen=True)
class Answer:
    """One student's answer to one item, marked."""

    item: str
    text: str
    status: Status | Literal["blank"]
    worth: Number
    right_answer: str
    why: Inline = ()
    mistake: str | None = None
    """The likely mistake, in words that are the same on every form."""

    @property
    def earns_credit(self) -> bool:
        return self.status in ("right", "follow-through")

    @property
    def points(self) -> Number | None:
        """None until the instructor has read it."""
        return None if self.status == "unreadable" else self.worth if self.earns_credit else ZERO


@dataclass(frozen=True)
class Script:
    """One row of the responses, marked."""

    response: Response
    answers: list[Answer]
    held: str | None = None
    """Why the row has no score."""

    @cached_property
    def earned(self) -> Number:
        return sum((x.worth for x in self.answers if x.earns_credit), ZERO)

    @property
    def score(self) -> Number | None:
        return None if self.held else self.earned

    @cached_property
    def unread(self) -> list[Answer]:
        return [x for x in self.answers if x.status == "unreadable"]

    @cached_property
    def notes(self) -> list[str]:
        """What the instructor must look at."""
        notes = [self.held] if self.held else []
        if self.answers and all(x.status == "blank" for x in self.answers):
            notes.append("Every answer is blank.")
        return notes + [f"Question {x.item} is not marked. {plain(x.why)}" for x in self.unread]


@dataclass(frozen=True)
class Grading:
    title: str
    items: list[str]
    out_of: Number
    scripts: list[Script]

    @property
    def scored(self) -> list[Script]:
        return [script for script in self.scripts if not script.held]


def grade(folder: Path, table: Path) -> Grading:
    handout = read_handout(folder)
    worths = _worths(handout, folder)
    forms = {form.form: form for form in handout.forms}
    responses = read_responses(table, list(worths), list(forms))
    # Many students give the same answers to a question, and each set is marked once.
    given: dict[tuple[str, int], dict[Texts, None]] = defaultdict(dict)
    sheets = [
        [
            ((x.form, index), tuple(x.answers[item] for item in _items(question)))
            for index, question in enumerate(forms[x.form].questions if x.form in forms else ())
        ]
        for x in responses
    ]
    for question, texts in (entry for sheet in sheets for entry in sheet):
        given[question][texts] = None
    jobs = [(forms[form].questions[index], list(texts)) for (form, index), texts in given.items()]
    marked = dict(zip(given, in_parallel(_mark_question, jobs, "Marking"), strict=True))
    names = Counter(x.student.casefold() for x in responses)
    scripts = [
        Script(
            response,
            [answer for question, texts in sheet for answer in marked[question][texts]],
            _reason_to_hold(response, list(forms), names),
        )
        for response, sheet in zip(responses, sheets, strict=True)
    ]
    return Grading(handout.title, list(worths), sum(worths.values(), ZERO), scripts)


def _items(question: QuestionRecord) -> list[str]:
    return [f"{question.number}{part.label}" for part in question.parts]


def _worths(handout: HandoutRecord, folder: Path) -> dict[str, Number]:
    """The points of each item, which are the same on every form."""
    by_form = [
        {
            item: read_number(part.points)
            for question in form.questions
            for item, part in zip(_items(question), question.parts, strict=True)
        }
        for form in handout.forms
    ]
    if not by_form or not by_form[0] or any(worths != by_form[0] for worths in by_form):
        raise InputError(f"The forms in {folder} do not match. Restore handout.json from a copy.")
    return by_form[0]


def _reason_to_hold(response: Response, forms: list[str], names: Counter[str]) -> str | None:
    if response.form not in forms:
        said = f"There is no form {quoted(response.form)}" if response.form else "No form is given"
        return f"{said}. Write one of {', '.join(forms)}."
    if not response.student:
        return "The row names no student. Fill in the name."
    if (count := names[response.student.casefold()]) > 1:
        return f"This student has {count} rows. Keep one, or tell the names apart."
    return None


def _mark_question(job: tuple[QuestionRecord, list[Texts]]) -> dict[Texts, list[Answer]]:
    question = _Question(job[0])
    return {texts: question.mark(texts) for texts in job[1]}


class _Question:
    """One question of one form. It is solved only if a letter alone does not settle a mark."""

    def __init__(self, record: QuestionRecord) -> None:
        self.record = record
        self._marked: dict[Texts, Answer] = {}

    @cached_property
    def marker(self) -> Marker:
        try:
            solution = solve_problem(Problem(parse_spec(self.record.spec), self.record.id))
            if unknown := [x.ask for x in self.record.parts if x.ask not in solution.values]:
                raise InputError(f"It has no value {quoted(unknown[0])}.")
        except InputError as error:
            raise InputError(
                f"Question {self.record.number} in handout.json cannot be solved. {error}"
            ) from error
        return Marker(solution)

    def mark(self, texts: Texts) -> list[Answer]:
        earlier: dict[str, str] = {}
        answers: list[Answer] = []
        for item, part, text in zip(_items(self.record), self.record.parts, texts, strict=True):
            so_far = texts[: len(answers) + 1]
            if so_far not in self._marked:
                self._marked[so_far] = self._mark_part(item, part, text, earlier)
            answers.append(self._marked[so_far])
            if not part.choices:
                earlier[part.ask] = text
            elif answers[-1].status != "right" and (chosen := _chosen(text, part)):
                earlier[part.ask] = chosen.text
        return answers

    def _mark_part(self, item: str, part: PartRecord, text: str, earlier: dict[str, str]) -> Answer:
        worth = read_number(part.points)
        right = f"({part.key}) {part.answer}" if part.key else part.answer
        if text in _LEFT_BLANK and not self._is_label(part, text):
            return Answer(item, text, "blank", worth, right)
        if not part.choices:
            mark = self.marker.mark(part.ask, text, earlier)
            mistake = plain(reason(mark.mistakes)) if mark.mistakes else None
            return Answer(item, text, mark.status, worth, right, mark.why, mistake)
        if (chosen := _chosen(text, part)) is None:
            letters = ", ".join(x.letter for x in part.choices)
            why = f"{quoted(text)} is not one of the choices {letters}."
            return Answer(item, text, "unreadable", worth, right, (why,))
        if chosen.letter == part.key:
            return Answer(item, text, "right", worth, right)
        if earlier and (carried := self.marker.follow_choice(part.ask, chosen.text, earlier)):
            return Answer(item, text, carried.status, worth, right, carried.why)
        mistake = chosen.mistake
        return Answer(item, text, "wrong", worth, right, (mistake,) if mistake else (), mistake)

    def _is_label(self, part: PartRecord, text: str) -> bool:
        """A class may be named with a minus sign."""
        if not text or part.choices:
            return False
        return "-" in self.marker.solution.work.options.get(part.ask, ())


def _chosen(text: str, part: PartRecord) -> ChoiceRecord | None:
    if not part.choices or text in _LEFT_BLANK:
        return None
    choices = {x.letter: x for x in part.choices}
    return choices.get(read_letter(text, choices) or _letter_of_value(text, part) or "")


def _letter_of_value(text: str, part: PartRecord) -> str | None:
    """The choice of a student who wrote its value instead of its letter."""
    letters = [x.letter for x in part.choices if x.text.casefold() == text.casefold()]
    with contextlib.suppress(InputError):
        if not letters and isinstance(typed := read_amount(text), Figure):
            for choice in part.choices:
                shown = read_amount(choice.text)
                is_rounding = not isinstance(shown, Range) and typed.fit(shown.value) >= Fit.ROUNDED
                if is_rounding or shown.fit(typed.value) in (Fit.ROUNDED, Fit.EXACT):
                    letters.append(choice.letter)
    return letters[0] if len(letters) == 1 else None
