"""The sentences of a verdict or a mark, from templates/marking/why.j2."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from ..document import Inline, Items, Paragraph, TableBlock
from ..document.blocks import Blocks
from ..formats.text import plain
from ..numbers import Number, decimal_text
from ..numbers.values import Value
from ..solving.solution import Solution
from ..wording.markup import merged
from ..wording.narrator import Narrator
from ..wording.printing import Printer
from ..wording.question import phrase, reason
from .reruns import Method
from .trail import Diagnosis

_WIDEST_CELL = 48


def say(sentence: str, **facts: Any) -> Inline:
    spans = list(Narrator("marking/why.j2").inline(sentence, facts))
    if spans and isinstance(spans[-1], str):
        spans[-1] = spans[-1].rstrip()
    if spans and isinstance(spans[0], str):
        spans[0] = spans[0].lstrip()
    return tuple(spans)


def joined(*sentences: Inline) -> Inline:
    return merged([span for sentence in sentences if sentence for span in (" ", *sentence)][1:])


def shortened(text: str) -> str:
    return text if len(text) <= _WIDEST_CELL else text[: _WIDEST_CELL - 1] + "…"


def bullets(lines: Sequence[Inline]) -> Blocks:
    return (Items(tuple((Paragraph(line),) for line in lines)),) if lines else ()


def text_table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    numeric: Collection[int],
    marked: Iterable[int],
) -> TableBlock:
    """`numeric` are the columns set flush right, and `marked` the rows that stand out."""
    return TableBlock(
        tuple((name,) for name in header),
        tuple(tuple((shortened(cell),) for cell in row) for row in rows),
        tuple(column in numeric for column in range(len(header))),
        frozenset(marked),
    )


def value_text(value: Value | None, places: int) -> str:
    """A value for a report's table, with the minus sign that scripts read."""
    if value is None:
        return "undetermined"
    if isinstance(value, Number):
        return decimal_text(value, 0 if value.is_integer else places)
    return plain(Printer(places).inline(value)).replace("−", "-")


def method_words(method: Method) -> Inline:
    """The mistake or the convention, and any rounding that goes with it."""
    if method.convention:
        cause = say("convention", field=method.convention[0], option=method.convention[1])
    else:
        cause = reason(method.mistakes)
    return joined(cause, say("also_rounded", rounding=method.rounding) if method.rounding else ())


def cause_words(found: Diagnosis, solution: Solution) -> Inline:
    """What reproduces a fresh fault. Empty if nothing does."""
    if found.slip:
        other = phrase(solution, found.other_value) if found.other_value else ()
        return say("slip", slip=found.slip, other=other)
    return say("causes", causes=list(map(method_words, found.methods))) if found.methods else ()
