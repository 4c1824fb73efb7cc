"""A worded problem as pieces of HTML, for pages that show it a piece at a time."""

from dataclasses import dataclass

from ..document import Choice, Part, ProblemText
from ..formats.screen import SCREEN
from ..wording.pages import answer_line, mistake_notes, numbered_steps

type Html = str


@dataclass(frozen=True)
class SheetChoice:
    letter: str
    content: Html
    why: Html
    """The mistake that leads to this choice, if one is known."""


@dataclass(frozen=True)
class SheetPart:
    label: str
    prompt: Html
    choices: tuple[SheetChoice, ...]
    key: str | None
    answer: Html

    def choice(self, letter: str) -> SheetChoice | None:
        return next((choice for choice in self.choices if choice.letter == letter), None)


@dataclass(frozen=True)
class Sheet:
    """It needs no solver, so a stored one reads the same in a later release."""

    id: str
    givens: Html
    parts: tuple[SheetPart, ...]
    steps: tuple[Html, ...]
    notes: Html


def make_sheet(problem: ProblemText) -> Sheet:
    return Sheet(
        problem.id,
        SCREEN.blocks(problem.givens, 3),
        tuple(map(_part, problem.parts)),
        tuple(SCREEN.blocks((step,), 3) for step in numbered_steps(problem)),
        SCREEN.blocks(mistake_notes(problem), 3),
    )


def _part(part: Part) -> SheetPart:
    return SheetPart(
        part.label,
        SCREEN.inline(part.prompt),
        tuple(map(_choice, part.choices)),
        part.key,
        SCREEN.blocks((answer_line(part),)),
    )


def _choice(choice: Choice) -> SheetChoice:
    return SheetChoice(
        choice.letter, SCREEN.inline(choice.content), SCREEN.inline(choice.mistake or ())
    )
