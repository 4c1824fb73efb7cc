"""A tutorial around some problems: aims, background, examples, mistakes and exercises."""

import contextlib
from collections.abc import Sequence
from typing import Any

from ..document import Document, Items, PageBreak, Paragraph, Section
from ..document.blocks import Block
from ..errors import InputError
from ..solving import Kind
from ..solving.registry import TOPICS
from ..variants.sets import Options, make_set
from ..variants.variant import Variant
from .compose import compose, printed_steps
from .narrator import Narrator, read_sentence
from .pages import question_section, solution_section, worked_section

_FEWEST_EXERCISES, _MOST_EXERCISES = 3, 8


def lesson(examples: Sequence[Variant], seed: int, title: str | None = None) -> Document:
    steps: dict[Kind[Any], set[str]] = {}
    for example in examples:
        solution = example.solution
        steps.setdefault(solution.kind, set()).update(
            x.name for x in printed_steps(solution, solution.work)
        )
    taught = [(Narrator(kind), {"steps": names}) for kind, names in steps.items()]
    aims = [
        item
        for narrator, facts in taught
        for block in narrator.blocks("aims", facts)
        if isinstance(block, Items)
        for item in block.items
    ]
    background = [
        Section("topic", *part)
        for narrator, facts in taught
        for part in narrator.titled("lesson", facts)
    ]
    mistakes = dict.fromkeys(
        made.why for example in examples for (made,), _ in example.solution.mistaken()
    )
    worked = [compose(example) for example in examples]
    exercises = [compose(exercise) for exercise in _exercises(examples, seed)]
    chapters: dict[str, list[Block]] = {
        "What you will learn": [Items(tuple(aims))] * bool(aims),
        "The ideas": [*background],
        "Worked examples": [worked_section(x, f"Example {n}") for n, x in enumerate(worked, 1)],
        "Common mistakes": [Items(tuple((Paragraph(read_sentence(why)),) for why in mistakes))]
        * bool(mistakes),
        "Exercises": [question_section(x, f"Exercise {n}") for n, x in enumerate(exercises, 1)],
    }
    blocks: list[Block] = [
        Section("chapter", (name,), tuple(body)) for name, body in chapters.items() if body
    ]
    if exercises:
        answers = tuple(solution_section(x, f"Exercise {n}") for n, x in enumerate(exercises, 1))
        blocks += [PageBreak(), Section("chapter", ("Answers to the exercises",), answers)]
    return Document(
        title or _title(list(steps)), tuple(blocks), (*worked, *exercises), "A lesson", seed=seed
    )


def _exercises(examples: Sequence[Variant], seed: int) -> list[Variant]:
    """More problems like the examples, as far as the examples can be varied."""
    models = [example.solution.problem for example in examples if not example.solution.ambiguous]
    count = min(max(len(models), _FEWEST_EXERCISES), _MOST_EXERCISES)
    seen = {example.fingerprint for example in examples}
    exercises: list[Variant] = []
    for model in models[:: max(1, len(models) // count)][:count]:
        with contextlib.suppress(InputError):
            wanted = -(-count // min(count, len(models)))
            exercises += [
                x for x in make_set([model], wanted, seed, Options()) if x.fingerprint not in seen
            ]
    return exercises[:count]


def _title(kinds: list[Kind[Any]]) -> str:
    if len(kinds) == 1:
        return kinds[0].title
    topics = {kind.topic for kind in kinds}
    return TOPICS.get(topics.pop() if len(topics) == 1 else "", "Statistics for risk modeling")
