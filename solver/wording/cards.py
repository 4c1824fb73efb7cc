"""Flash cards for the statements and formulas that go with a set of problems."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..document import Card, Document, Emphasis, Paragraph, Strong, Working
from ..kinds.general.statements.bank import statement_bank
from ..solving.registry import TOPICS, find_kind
from .formula_sheet import formula_sheet


def with_cards(document: Document) -> Document:
    """The document with every statement and formula of its problems' topics."""
    topics = {problem.topic for problem in document.problems}
    return replace(document, cards=(*_statement_cards(topics), *_formula_cards(topics)))


def _statement_cards(topics: set[str]) -> Iterator[Card]:
    """Both forms of each statement, so that the answer is not always "true"."""
    for record in statement_bank():
        if record.topic not in topics:
            continue
        prompt = Paragraph((Emphasis((f"True or false, about {record.subject}?",)),))
        for form, text in (("true", record.true), ("false", record.false)):
            verdict = Paragraph((Strong((f"{form.capitalize()}.",)), " ", record.reason))
            front = (prompt, Paragraph((text,)))
            yield Card(f"{record.id}/{form}", record.topic, "statements", front, (verdict,))


def _formula_cards(topics: set[str]) -> Iterator[Card]:
    on_syllabus = [topic for topic in TOPICS if topic in topics]
    seen: Counter[str] = Counter()
    for entry in formula_sheet(on_syllabus) if on_syllabus else ():
        seen[name := f"{entry.kind}/{entry.name}"] += 1
        front = (
            Paragraph((Emphasis((f"{find_kind(entry.kind).title}: give the formula.",)),)),
            Paragraph(entry.phrase),
        )
        back = (Working((entry.line,)),)
        yield Card(f"{name}/{seen[name]}", entry.topic, "formulas", front, back)
