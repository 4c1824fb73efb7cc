"""An Anki package, in decks by topic. Importing it again updates its cards and adds no copies."""

import hashlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import genanki

from ..document import Document, ProblemText
from ..document.blocks import Blocks
from ..solving.registry import TOPICS
from ..wording.pages import answer_line, question_blocks, solution_blocks
from .course_html import CourseHtml
from .syntax import preamble

_TOP_DECK = "Exam SRM"
_NOTE_TYPE = "Stepkey"


def write(document: Document) -> bytes:
    html = CourseHtml("")
    model = genanki.Model(
        _stable_number(_NOTE_TYPE),
        _NOTE_TYPE,
        fields=[{"name": name} for name in ("ID", "Front", "Back")],
        templates=[
            {"name": "Card", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}
        ],
        css=preamble("anki.css"),
    )
    decks: dict[str, genanki.Deck] = {}
    for name, topic, family, front, back in dict.fromkeys(_notes(document)):
        title = f"{_TOP_DECK}::{TOPICS.get(topic, 'General')}::{family.capitalize()}"
        if title not in decks:
            decks[title] = genanki.Deck(_stable_number(title), title)
        fields = [html.inline((name,)), html.blocks(front), html.blocks(back)]
        guid = genanki.guid_for(_NOTE_TYPE, family, name)
        decks[title].add_note(genanki.Note(model, fields, tags=["stepkey"], guid=guid))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in html.pictures.items():
            (folder / file).write_bytes(data)
        pictures = [str(folder / file) for file in html.pictures]
        genanki.Package(list(decks.values()), pictures).write_to_file(folder / "deck.apkg")
        return (folder / "deck.apkg").read_bytes()


def _notes(document: Document) -> Iterator[tuple[str, str, str, Blocks, Blocks]]:
    for problem in document.problems:
        answers = tuple(map(answer_line, problem.parts))
        back = solution_blocks(problem) if document.has_solutions else answers
        yield _identity(problem), problem.topic, "problems", question_blocks(problem), back
    for card in document.cards:
        yield card.id, card.topic, card.family, card.front, card.back


def _identity(problem: ProblemText) -> str:
    """A variant's ID is its own, but two people's files can both be called `homework`."""
    if problem.group:
        return problem.id
    return f"{problem.id} {_stable_number(json.dumps(problem.spec, sort_keys=True)):x}"


def _stable_number(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:5])
