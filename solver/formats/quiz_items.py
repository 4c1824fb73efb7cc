"""Problems as the items of an online quiz. Each part of a question is an item that stands alone."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..document import Choice, Inline, Paragraph, Part, ProblemText
from ..document.blocks import Blocks
from ..errors import UndefinedError
from ..numbers import Number, decimal_text
from ..numbers.rounding import accepted_range, visible_places
from ..numbers.values import Interval
from ..wording.narrator import Narrator
from ..wording.pages import answer_line, solution_blocks
from ..wording.question import CORE


@dataclass(frozen=True)
class Range:
    """The typed numbers that round to one answer, both ends included."""

    low: str
    center: str
    high: str
    margin: str
    feedback: Inline = ()


@dataclass(frozen=True)
class Item:
    """With neither `choices` nor `accepted`, the answer is in words and a teacher marks it."""

    name: str
    text: Blocks
    answer: Blocks
    solution: Blocks
    choices: tuple[Choice, ...] = ()
    key: str | None = None
    accepted: Range | None = None
    traps: tuple[Range, ...] = ()
    """None touches `accepted`."""

    @property
    def trap_notes(self) -> Blocks:
        """For a platform that cannot give feedback on one wrong number."""
        return tuple(Paragraph((f"If you entered {x.center}: ", *x.feedback)) for x in self.traps)


type Pooled[T] = list[tuple[str, T]]
"""Each item after what it is a variant of. Those after the empty name are no variants."""


def problem_items(
    problem: ProblemText, *, has_solutions: bool, most_places: int | None = None
) -> Pooled[Item]:
    """An answer with more than `most_places` is asked for multiplied by a power of ten."""
    return [
        (
            problem.group and problem.group + suffix,
            item if has_solutions else _without_feedback(item),
        )
        for part in problem.parts
        for suffix, item in _items(problem, part, most_places)
    ]


def pools[T](problems: Iterable[Pooled[T]]) -> dict[str, list[T]]:
    found: dict[str, list[T]] = {}
    for pool, item in itertools.chain.from_iterable(problems):
        found.setdefault(pool, []).append(item)
    return found


def _items(problem: ProblemText, part: Part, most_places: int | None) -> Iterator[tuple[str, Item]]:
    suffix = f" ({part.label})" if part.label else ""
    alone = replace(part, label="")
    item = Item(
        problem.id + suffix,
        (*problem.givens, Paragraph(part.prompt)),
        (answer_line(alone),),
        solution_blocks(replace(problem, parts=(alone,))),
        part.choices,
        part.key,
    )
    value = None if part.choices else problem.values.get(part.ask)
    traps = [(x, why) for x, why in part.traps if isinstance(x, Number)]
    if isinstance(value, Number):
        yield suffix, _numeric(item, problem, value, traps, most_places)
    elif isinstance(value, Interval):
        for end in ("lower", "upper"):
            traps = [(getattr(x, end), why) for x, why in part.traps if isinstance(x, Interval)]
            text = (*item.text, Paragraph((f"Enter the {end} end of the interval.",)))
            one_end = replace(item, name=f"{item.name} {end}", text=text)
            number = getattr(value, end)
            yield f"{suffix} {end}", _numeric(one_end, problem, number, traps, most_places)
    else:
        yield suffix, item


def _numeric(
    item: Item,
    problem: ProblemText,
    value: Number,
    traps: list[tuple[Number, Inline]],
    most_places: int | None,
) -> Item:
    places, text = problem.decimals, item.text
    if not problem.group:  # A variant's prompt already says how to round.
        places = visible_places(value, places)
        rounding = Narrator(CORE, places).inline("precision", {"places": places})
        text = (*text, Paragraph(rounding))
    shift = 0 if most_places is None else max(0, places - most_places)
    if shift:
        text = (*text, Paragraph((f"Then multiply by {10**shift:,}, and enter the result.",)))
    kept: list[tuple[Number, Number, Inline]] = []
    right_low, right_high = accepted_range(value * 10**shift, places - shift)
    for trap, why in traps:
        with contextlib.suppress(UndefinedError):  # A mistake's result can be too large to round.
            low, high = accepted_range(trap * 10**shift, places - shift)
            if (high < right_low or low > right_high) and all(low != x for x, _, _ in kept):
                kept.append((low, high, why))
    return replace(
        item,
        text=text,
        accepted=_range(right_low, right_high, (), places - shift),
        traps=tuple(_range(*trap, places - shift) for trap in kept),
    )


def _range(low: Number, high: Number, feedback: Inline, places: int) -> Range:
    return Range(
        decimal_text(low, places + 1),
        decimal_text((low + high) / 2, places),
        decimal_text(high, places + 1),
        decimal_text((high - low) / 2, places + 1),
        feedback,
    )


def _without_feedback(item: Item) -> Item:
    choices = tuple(replace(choice, mistake=None) for choice in item.choices)
    return replace(item, solution=(), choices=choices, traps=())
