"""Sitting a mock exam. Its clock is a stored deadline, so a reload or a restart changes nothing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..errors import FieldError, quoted
from ..exams.mock import MINUTES, QUESTIONS, mock_exam
from ..solving.registry import TOPICS
from ..variants.choices import LETTERS
from .questions import answer_to, make_question
from .records import Answer, Mock
from .store import Store

_NUMBERED = re.compile(r"([0-9]{1,3})\s*[.):=]?\s*(?:-\s*(?=\(?[A-Z]))?\(?([A-Z-])\)?")
_BLANK = "-"


def start_mock(store: Store, seed: int, now: float, letters: list[str] | None = None) -> Mock:
    """With the `letters` from a paper, the mock is finished at once."""
    mock = Mock(seed=seed, started=now, deadline=now + MINUTES * 60, is_on_paper=bool(letters))
    sitting = zip(mock_exam(seed), letters or [""] * QUESTIONS, strict=True)
    questions = [
        make_question(variant, mode="mock", mock=mock.uid, number=number, response=letter)
        for number, (variant, letter) in enumerate(sitting, 1)
    ]
    with store.transaction():
        store.save_mock(mock)
        for question in questions:
            store.save_question(question)
        return finish_mock(store, mock, now) if letters else mock


def finish_mock(store: Store, mock: Mock, now: float) -> Mock:
    ended = min(now, mock.deadline)
    with store.transaction():
        for question in store.mock_questions(mock):
            store.add_answer(answer_to(question, ended))
        store.save_mock(finished := mock.changed(finished=ended))
    return finished


def mock_under_way(store: Store, now: float) -> Mock | None:
    """One whose time has run out is handed in as it stands."""
    for mock in store.mocks():
        if not mock.finished:
            if now < mock.deadline:
                return mock
            finish_mock(store, mock, now)
    return None


def read_letters(text: str) -> list[str]:
    """`ABCDE AB-DE ...` in order, with a dash for a blank; or numbered, as `1. A 2. C`."""
    text = re.sub("[–—_]", _BLANK, text.upper())
    is_numbered = re.search("[0-9]", text)
    letters = _numbered_letters(text) if is_numbered else list(re.sub(r"[\s,;.()]", "", text))
    for number, letter in enumerate(letters, 1):
        if letter not in LETTERS + _BLANK:
            reason = f"Answer {number} is {quoted(letter)}. Use A to E, or a dash for a blank."
            raise FieldError("letters", reason)
    if len(letters) != QUESTIONS:
        reason = f"Give {QUESTIONS} letters, with a dash for a blank. There are {len(letters)}."
        raise FieldError("letters", reason)
    return [letter.strip(_BLANK) for letter in letters]


def _numbered_letters(text: str) -> list[str]:
    if rest := _NUMBERED.sub("", text).strip(" \t\r\n,;."):
        raise FieldError("letters", f"{quoted(rest)} is not a number and a letter, such as 1. A.")
    found: dict[int, str] = {}
    for number, letter in _NUMBERED.findall(text):
        if int(number) in found or not 1 <= int(number) <= QUESTIONS:
            reason = f"Check answer {number}. Give each of 1 to {QUESTIONS} at most once."
            raise FieldError("letters", reason)
        found[int(number)] = letter
    return [found.get(number, _BLANK) for number in range(1, QUESTIONS + 1)]


@dataclass(frozen=True)
class Score:
    right: int
    out_of: int


def score(answers: list[Answer]) -> Score:
    return Score(sum(answer.is_right for answer in answers), len(answers))


def scores_by_topic(answers: Iterable[Answer]) -> dict[str, Score]:
    grouped: dict[str, list[Answer]] = {topic: [] for topic in TOPICS}
    for answer in answers:
        grouped.setdefault(answer.subject.topic, []).append(answer)
    return {topic: score(own) for topic, own in grouped.items() if own}
