"""Laying worded problems out as a document: questions, solutions and the order they come in."""

from collections.abc import Sequence
from typing import Literal

from ..document import (
    Document,
    Inline,
    Items,
    PageBreak,
    Paragraph,
    Part,
    ProblemText,
    Section,
    Space,
    Strong,
)
from ..document.blocks import Block, Blocks
from ..numbers import Number
from ..numbers.values import Label
from .markup import merged
from .narrator import Narrator
from .question import CORE

type Solutions = Literal["inline", "end", "none"]


def question_blocks(problem: ProblemText, work_space: int = 0) -> Blocks:
    """`work_space` is the number of blank lines after each part."""
    bodies = [
        (Paragraph(part.prompt), *choice_list(part), *[Space(work_space)] * bool(work_space))
        for part in problem.parts
    ]
    if len(bodies) == 1:
        return (*problem.givens, *bodies[0])
    return (
        *problem.givens,
        Items(tuple(bodies), tuple(f"({part.label})" for part in problem.parts), "parts"),
    )


def choice_list(part: Part) -> Blocks:
    items = tuple((Paragraph(choice.content),) for choice in part.choices)
    return (
        (Items(items, tuple(f"({choice.letter})" for choice in part.choices), "choices"),)
        if items
        else ()
    )


def answer_line(part: Part) -> Paragraph:
    label = f"Answer ({part.label})" if part.label else "Answer"
    return Paragraph(
        (Strong((f"{label}: {part.key}." if part.key else f"{label}:",)), " ", *part.answer),
        "answer",
    )


def numbered_steps(problem: ProblemText) -> tuple[Section, ...]:
    sections, number = [], 0
    for step in problem.steps:
        number += step.role == "step"
        lead = f"Step {number}" if step.role == "step" else "Check"
        sections.append(
            Section(step.role, merged([lead, ": " * bool(step.title), *step.title]), step.blocks)
        )
    return tuple(sections)


def mistake_notes(problem: ProblemText) -> Blocks:
    """What leads to each wrong choice; or, with no choices, the mistake that the problem invites."""
    core = Narrator(CORE, problem.decimals)
    blocks: list[Block] = []
    said: list[Inline] = []
    for part in problem.parts:
        if named := [choice for choice in part.choices if choice.mistake]:
            items = tuple((Paragraph(choice.mistake or ()),) for choice in named)
            title = Paragraph(core.inline("wrong_choices", {"label": part.label}), "lead")
            blocks += [title, Items(items, tuple(f"({choice.letter})" for choice in named))]
            continue
        for value, why in [trap for trap in part.traps if trap[1] not in said][:1]:
            said.append(why)
            shown = (
                core.printer.decimal(value)
                if isinstance(value, Number) and not value.is_integer
                else value
            )
            facts = {"value": shown, "is_label": isinstance(value, Label), "why": why}
            blocks.append(Paragraph(core.inline("trap", facts | {"label": part.label}), "note"))
    return tuple(blocks)


def solution_blocks(problem: ProblemText) -> Blocks:
    return (*map(answer_line, problem.parts), *numbered_steps(problem), *mistake_notes(problem))


def heading(problem: ProblemText, name: str) -> Inline:
    return (f"{name}. {problem.title}" if problem.title else name,)


def question_section(
    problem: ProblemText, name: str, aside: str = "", work_space: int = 0
) -> Section:
    return Section("question", heading(problem, name), question_blocks(problem, work_space), aside)


def solution_section(problem: ProblemText, name: str) -> Section:
    return Section(
        "problem", heading(problem, name), solution_blocks(problem), _printed_id(problem)
    )


def worked_section(problem: ProblemText, name: str) -> Section:
    blocks = (
        Section("question", (), question_blocks(problem)),
        Section("solution", (), solution_blocks(problem)),
    )
    return Section("problem", heading(problem, name), blocks, _printed_id(problem))


def problem_set(
    problems: Sequence[ProblemText],
    title: str,
    solutions: Solutions = "inline",
    seed: int | None = None,
) -> Document:
    numbered = [(problem, f"Problem {number}") for number, problem in enumerate(problems, 1)]
    blocks: list[Block]
    if solutions == "inline":
        blocks = [worked_section(*entry) for entry in numbered]
    else:
        blocks = [question_section(*entry) for entry in numbered]
    if solutions == "end":
        worked = tuple(solution_section(*entry) for entry in numbered)
        blocks += [PageBreak(), Section("chapter", ("Solutions",), worked)]
    # The seed, like an ID, gives away the key.
    subtitle = f"Seed {seed}" if seed is not None and solutions != "none" else ""
    return Document(
        title,
        tuple(blocks),
        tuple(problems),
        subtitle,
        seed=seed,
        has_solutions=solutions != "none",
    )


def _printed_id(problem: ProblemText) -> str:
    return problem.id if problem.group else ""
