"""Drawing questions from the bank."""

from collections.abc import Sequence

from ....errors import InputError
from ....randomness import Draw
from ....solving.kind import Data
from .bank import Record, independent, statement_bank
from .spec import CHOICES, NUMERALS, Question, StatementsSpec, combination, combinations


def statements_spec(
    records: Sequence[Record], draw: Draw, question: Question = "which-are-true"
) -> Data:
    """The spec of a question on these records, in this order. Pick them with `independent`."""
    count = len(records)
    if question == "which-are-true":
        truths = [draw.chance() for _ in records]
    else:
        odd = draw.integer(0, count - 1)
        truths = [(place == odd) == (question == "which-is-true") for place in range(count)]
    data: Data = {"kind": "statements", "question": question}
    for name in ("topic", "subject"):
        if len(shared := {getattr(record, name) for record in records}) == 1:
            data[name] = shared.pop()
    data["statements"] = list(map(_form, records, truths, strict=True))
    return data | _options(truths, draw) if question == "which-are-true" else data


def draw_question(draw: Draw, topic: str, question: Question, advanced: bool | None) -> Data:
    """On one subject as far as it lasts, and at the level asked for as far as that lasts."""
    pool = [record for record in statement_bank() if record.topic == topic]
    if not pool:
        raise InputError(f"The bank has no statements on {topic}. Add some.")
    subject = draw.choice([x for x in pool if advanced in (None, x.advanced)] or pool).subject
    count = 3 if question == "which-are-true" else CHOICES
    return statements_spec(_pick(pool, {subject}, advanced, count, draw), draw, question)


def more_like(draw: Draw, spec: StatementsSpec, data: Data) -> Data:
    """Other statements on the bank's same subjects. A user's own come back in another order."""
    data.pop("options", None)
    ids, bank = {statement.id for statement in spec.statements}, statement_bank()
    models = [record for record in bank if record.id in ids]
    if len(models) < len(spec.statements):
        order = draw.shuffled(range(len(spec.statements)))
        data["statements"] = [data["statements"][place] for place in order]
        truths = [spec.statements[place].truth for place in order]
        return data | _options(truths, draw) if spec.question == "which-are-true" else data
    topics = {record.topic for record in models}
    pool = [record for record in bank if record.topic in topics]
    records = _pick(pool, {record.subject for record in models}, None, len(models), draw)
    data.pop("subject", None)
    return data | statements_spec(records, draw, spec.question)


def _form(record: Record, truth: bool) -> Data:
    text = record.true if truth else record.false
    data = {"id": record.id, "text": text, "truth": truth, "reason": record.reason}
    return data if truth else data | {"correction": record.true}


def _pick(
    pool: list[Record], subjects: set[str], advanced: bool | None, count: int, draw: Draw
) -> list[Record]:
    near = draw.shuffled([record for record in pool if record.subject in subjects])
    near.sort(key=lambda record: advanced not in (None, record.advanced))
    records = independent(near, count)
    if len(records) < count:
        records = independent([*records, *draw.shuffled(pool)], count)
    draw.require(len(records) == count)
    return draw.shuffled(records)


def _options(truths: list[bool], draw: Draw) -> Data:
    """The wrong answers are drawn evenly: near misses alone would point to the right one."""
    possible = list(combinations(len(truths)))
    if len(possible) < CHOICES:
        return {}
    true = [numeral for numeral, truth in zip(NUMERALS, truths, strict=False) if truth]
    right = combination(true, len(truths))
    wrong = draw.sample([option for option in possible if option != right], CHOICES - 1)
    return {"options": [option for option in possible if option == right or option in wrong]}
