"""Flash cards for the statements and formulas that go with a set of problems."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from ..document import Card, Document, Emphasis, Paragraph, Strong, Working
from ..kinds.general.statements.bank import statement_bank
from ..solving.registry import built_in_kinds, find_kind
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
    kinds = [find_kind(name) for name, topic in built_in_kinds().items() if topic in topics]
    entries = formula_sheet(kinds) if kinds else []
    for (kind, name), group in itertools.groupby(entries, lambda x: (x.kind, x.name)):
        forms = list(group)
        front = (
            Paragraph((Emphasis((f"{forms[0].title}: give the formula.",)),)),
            Paragraph(forms[0].phrase),
        )
        back = (Working(tuple(form.line for form in forms)),)
        yield Card(f"{kind}/{name}", forms[0].topic, "formulas", front, back)
