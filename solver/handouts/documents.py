"""The pages of a handout. A student's form holds no ID, no seed and no problem's title."""

import itertools
from dataclasses import replace

from ..document import Document, Inline, Paragraph, Part, ProblemText, Section
from ..document.blocks import Block, Blocks
from ..numbers import ZERO, Number
from ..numbers.values import Undefined
from ..specs.fields import number_text
from ..wording.narrator import Narrator
from ..wording.pages import question_section, worked_section
from ..wording.printing import Printer
from .forms import Form, Handout, Question

_TEMPLATE = "handout.j2"
_LINES_WITH_CHOICES, _LINES_WITHOUT = 3, 7
_MOST_BLANK_LINES = 18
_LETTER_COLUMNS, _VALUE_COLUMNS = 15, 6
_MOST_KEY_ROWS = 44


def student_forms(handout: Handout, forms: tuple[Form, ...]) -> Document:
    title = handout.plan.title + (f", form {forms[0].letter}" if len(forms) == 1 else "")
    return Document(
        title, tuple(_student_form(handout, form) for form in forms), has_solutions=False
    )


def solutions(handout: Handout, form: Form) -> Document:
    blocks = tuple(
        worked_section(x.problem, f"Question {n}") for n, x in enumerate(form.questions, 1)
    )
    title = f"{handout.plan.title}, form {form.letter}: solutions"
    problems = tuple(question.problem for question in form.questions)
    return Document(title, blocks, problems, handout.plan.course or "", footer=title)


def key_entries(form: Form) -> list[tuple[str, ProblemText, str]]:
    """Each part's name, such as `3a`, with its problem and its answer."""
    return [
        (f"{number}{part.label}", question.problem, _short_answer(question.problem, part))
        for number, question in enumerate(form.questions, 1)
        for part in question.problem.parts
    ]


def key(handout: Handout) -> Document:
    """Forms down the side or across the top, whichever takes fewer lines."""
    answers = {
        form.letter: {name: answer for name, _, answer in key_entries(form)}
        for form in handout.forms
    }
    names = list(dict.fromkeys(name for own in answers.values() for name in own))
    grid = [
        ["Form", *names],
        *([letter, *(own.get(x, "") for x in names)] for letter, own in answers.items()),
    ]
    is_short = all(len(answer) == 1 for own in answers.values() for answer in own.values())
    width = _LETTER_COLUMNS if is_short else _VALUE_COLUMNS
    turned = [["Question", *answers], *map(list, list(zip(*grid, strict=True))[1:])]
    header, *rows = min(grid, turned, key=lambda x: (len(x) + 1) * -(-(len(x[0]) - 1) // width))
    tables = tuple(
        replace(
            Printer(0).table(
                [header[0], *(header[at] for at in span)],
                [[row[0], *(row[at] for at in span)] for row in rows],
            ),
            compact=len(rows) * len(header) > _MOST_KEY_ROWS,
        )
        for span in itertools.batched(range(1, len(header)), width, strict=False)
    )
    subtitle = ", ".join(filter(None, (handout.plan.course, f"seed {handout.seed}")))
    return Document(f"{handout.plan.title}: key", tables, subtitle=subtitle)


def _short_answer(problem: ProblemText, part: Part) -> str:
    value, printer = problem.values[part.ask], Printer(problem.decimals)
    if part.key or isinstance(value, Undefined):
        return part.key or "undefined"
    if isinstance(value, Number) and not value.is_integer:
        return printer.decimal(value)
    return "".join(span for span in printer.inline(value) if isinstance(span, str))


def _student_form(handout: Handout, form: Form) -> Section:
    plan, narrator = handout.plan, Narrator(_TEMPLATE)
    total = sum((points for question in form.questions for points in question.points), ZERO)
    facts = {"plan": plan, "letter": form.letter, "total": total}
    blocks: list[Block] = [
        *narrator.blocks("heading", facts),
        Paragraph(narrator.inline("name_line", facts), "fields"),
        *_paragraphs(plan.instructions),
    ]
    numbered = list(enumerate(form.questions, 1))
    for index, section in enumerate(plan.sections):
        questions = tuple(
            _question(n, x, section.work_space) for n, x in numbered if x.section == index
        )
        body = (*_paragraphs(section.instructions), *questions)
        blocks += [Section("chapter", (section.title,), body)] if section.title else body
    return Section("form", (plan.title,), tuple(blocks), f"Form {form.letter}")


def _question(number: int, question: Question, lines: int | None) -> Section:
    problem, points = question.problem, question.points
    if lines is None:
        usual = (
            _LINES_WITH_CHOICES if all(part.choices for part in problem.parts) else _LINES_WITHOUT
        )
        lines = min(usual, _MOST_BLANK_LINES // len(points))
    parts = problem.parts
    if len(parts) > 1:
        parts = tuple(
            replace(part, prompt=_with_points(part.prompt, x))
            for part, x in zip(parts, points, strict=True)
        )
    plain = replace(problem, title=None, parts=parts)
    return question_section(plain, f"Question {number}", _points(sum(points, ZERO)), lines)


def _with_points(prompt: Inline, points: Number) -> Inline:
    return (*prompt, f" [{_points(points)}]")


def _points(points: Number) -> str:
    return f"{number_text(points)} point{'s' * (points != 1)}"


def _paragraphs(text: str | None) -> Blocks:
    return tuple(Paragraph((" ".join(x.split()),)) for x in (text or "").split("\n\n") if x.strip())
