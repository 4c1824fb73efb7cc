"""From a variant to a question that can be stored, and from a response to an answer's facts."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..formats.text import plain
from ..kinds.general.statements.spec import StatementsSpec
from ..numbers.values import Label
from ..solving import Mistake
from ..variants.choices import LETTERS, Option
from ..variants.variant import Variant
from ..wording.compose import compose
from ..wording.question import reason
from .records import Answer, Fault, Mode, Question
from .sheets import make_sheet
from .syllabus import statement_item, statement_items, subject_of


def make_question(variant: Variant, mode: Mode, **fields: Any) -> Question:
    """Step-by-step mode has no use for the choices."""
    variant = replace(variant, choices={}) if mode == "steps" else variant
    spec, choices = variant.solution.spec, variant.choices.get(variant.solution.asks[-1])
    options = dict(zip(LETTERS, choices.options, strict=True)) if choices else {}
    items: tuple[str, ...]
    if isinstance(spec, StatementsSpec):
        items = tuple(statement_item(statement.id) for statement in spec.statements)
        faults = {letter: _misjudged(spec, option) for letter, option in options.items()}
    else:
        items = (variant.group,)
        faults = {
            letter: Fault(items=items, mistakes=in_words(option.mistakes))
            for letter, option in options.items()
        }
    problem = compose(variant)
    return Question(
        mode=mode,
        subject=subject_of(items[0]),
        items=items,
        faults={letter: x for letter, x in faults.items() if letter != problem.parts[-1].key},
        spec=problem.spec,
        sheet=make_sheet(problem),
        **fields,
    )


def in_words(mistakes: Iterable[Mistake]) -> tuple[str, ...]:
    return tuple(plain(reason((mistake,))) for mistake in mistakes)


def _misjudged(spec: StatementsSpec, option: Option) -> Fault:
    """The statements that the choice names and the key does not, or the other way round."""
    assert isinstance(option.value, Label)
    wrong = set(re.findall(r"\b[IV]+\b", option.value.text)).symmetric_difference(spec.named)
    items = [statement_item(x.id) for numeral, x in spec.numbered.items() if numeral in wrong]
    subjects = dict.fromkeys(statement_items()[item].subject for item in items)
    mistakes = (f"A statement about {subject} is misjudged." for subject in subjects)
    return Fault(items=tuple(items), mistakes=tuple(mistakes))


def answer_to(question: Question, at: float) -> Answer:
    """A blank loses its mark, but says nothing of what the student knows."""
    if question.mode == "steps":
        entries = question.entries.values()
        earned, possible = sum(entry.has_credit for entry in entries), len(entries)
        mistakes = dict.fromkeys(mistake for entry in entries for mistake in entry.mistakes)
        fault = Fault(items=question.items * (earned < possible), mistakes=tuple(mistakes))
    else:
        earned, possible = int(question.is_right), 1
        fault = question.faults.get(question.response) or Fault(items=question.items * (1 - earned))
    return Answer(
        uid=question.uid,
        at=at,
        mode=question.mode,
        subject=question.subject,
        variant=question.sheet.id,
        response=question.response,
        earned=earned,
        possible=possible,
        items={item: item not in fault.items for item in question.items if question.response},
        mistakes=fault.mistakes,
        mock=question.mock,
    )
