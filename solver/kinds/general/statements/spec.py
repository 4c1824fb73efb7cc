"""A question's statements, held in full so that it outlasts any change to the bank."""

import itertools
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....solving.registry import TOPICS
from ....specs import Flag, Model, Name, Spec, Text

NUMERALS = ("I", "II", "III", "IV", "V")
CHOICES = 5

type Question = Literal["which-are-true", "which-is-false", "which-is-true"]


def _topic(name: str) -> str:
    if name not in TOPICS:
        raise ValueError(f"There is no topic {quoted(name)}. {suggest(name, TOPICS)}")
    return name


def _sentence(text: str) -> str:
    if not text:
        raise ValueError("This cannot be empty. Write a sentence.")
    return " ".join(text.split())


Topic = Annotated[Name, AfterValidator(_topic)]
Sentence = Annotated[Text, AfterValidator(_sentence)]


def combination(numerals: Sequence[str], count: int) -> str:
    """How a choice names some of `count` statements: "I and III only"."""
    if not numerals:
        return "None"
    *others, last = numerals
    names = f"{', '.join(others)} and {last}" if others else last
    return names if len(numerals) == count else f"{names} only"


def combinations(count: int) -> dict[str, tuple[str, ...]]:
    """Every answer to "which are true", in the exam's order, with the statements that it names."""
    return {
        combination(numerals, count): numerals
        for size in range(count + 1)
        for numerals in itertools.combinations(NUMERALS[:count], size)
    }


class Statement(Model):
    id: Name | None = None
    """The bank's record that this is a form of, if any."""
    text: Sentence
    """The statement as the question prints it."""
    truth: Flag
    """Whether it is true."""
    reason: Sentence
    """Why, for the solution."""
    correction: Sentence | None = None
    """For a false statement: a true version, for the solution."""

    @model_validator(mode="after")
    def _corrects_only_what_is_false(self) -> Self:
        if self.truth and self.correction:
            raise FieldError("correction", "This field has no use in a true statement. Remove it.")
        return self


class StatementsSpec(Spec):
    question: Question = "which-are-true"
    """`which-are-true`; or, for one among the rest, `which-is-false` or `which-is-true`."""
    topic: Topic | None = None
    """The topic of the syllabus that the question counts toward."""
    subject: Name | None = None
    """Completes "Consider the following statements about ..."."""
    statements: Annotated[list[Statement], Field(min_length=2, max_length=len(NUMERALS))]
    """Two to five, each with `text`, `truth`, `reason` and optionally `id` and `correction`."""
    options: list[Name] | None = None
    """For `which-are-true`: the five answers offered as choices, such as `I and III only`."""

    @property
    def numbered(self) -> dict[str, Statement]:
        return dict(zip(NUMERALS, self.statements, strict=False))

    @property
    def sought(self) -> bool:
        """The truth of the statements that the answer names."""
        return self.question != "which-is-false"

    @property
    def named(self) -> list[str]:
        return [numeral for numeral, x in self.numbered.items() if x.truth == self.sought]

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        self._refuse_repeats()
        if self.question == "which-are-true":
            self._check_options()
            return self
        self.forbids("options", because=f"with {self.question}")
        if len(self.named) != 1:
            raise FieldError(
                "statements",
                f"{self.question} needs exactly one {str(self.sought).lower()} statement, not "
                f"{len(self.named)}. Change a statement, or use 'question: which-are-true'.",
            )
        return self

    def _refuse_repeats(self) -> None:
        for position, statement in enumerate(self.statements):
            for numeral, earlier in zip(NUMERALS[:position], self.statements, strict=False):
                if statement.text == earlier.text or (statement.id and statement.id == earlier.id):
                    raise FieldError(
                        ("statements", position),
                        f"This has the same text or id as statement {numeral}. Replace it.",
                    )

    def _check_options(self) -> None:
        if self.options is None:
            return
        possible = combinations(len(self.statements))
        for option in self.options:
            if option not in possible:
                reason = f"{quoted(option)} is no possible answer. {suggest(option, possible)}"
                raise FieldError("options", reason)
        right = combination(self.named, len(self.statements))
        if len(set(self.options)) != CHOICES or right not in self.options:
            raise FieldError(
                "options", f"Give five different answers, with {quoted(right)} as one."
            )
