"""What goes into a handout, from the command line or from a YAML file."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..errors import FieldError
from ..numbers import Number
from ..solving.problem import Origin, read_spec_file
from ..specs import Count, Flag, Model, Name, NonNegative, PositiveCount, Text, Whole, listed
from ..specs.validation import spelling, validate

MOST_FORMS = 500
MOST_QUESTIONS = 200
_MOST_WORK_LINES = 30


class SectionPlan(Model):
    title: Name | None = None
    """Printed above the section's questions."""
    instructions: Text | None = None
    """Printed under the title."""
    sources: Annotated[list[Text], listed] = Field(default=[], alias="from")
    """Kinds, topics, or specs and bank problems to make more like. By default, the whole syllabus."""
    count: PositiveCount | None = None
    """How many questions to draw."""
    fixed: Annotated[list[Any], listed] = Field(default=[])
    """Problems that every form has as they stand: files, bank problems, IDs or inline specs."""
    difficulty: Literal["easy", "medium", "hard"] | None = None
    choices: Literal["values", "ranges", "free"] = "values"
    """Choices as values or as ranges, or free response."""
    parts: Flag = False
    """Ask for earlier steps too."""
    points: Annotated[list[NonNegative], listed] = Field(default=[Number(1)], min_length=1)
    """The points of each part in turn. The last figure holds for any further parts."""
    work_space: Count | None = None
    """Blank lines after each part; by default 3 with choices and 7 without."""

    @model_validator(mode="after")
    def _has_questions(self) -> Self:
        if not self.count and not self.fixed and not self.sources:
            raise FieldError((), "Give 'from' and 'count', or 'fixed'.")
        if (self.work_space or 0) > _MOST_WORK_LINES:
            raise FieldError("work_space", f"A page holds up to {_MOST_WORK_LINES} blank lines.")
        return self

    @property
    def drawn(self) -> int:
        return self.count or len(self.sources)


class HandoutPlan(Model):
    title: Name = "Quiz"
    course: Name | None = None
    instructions: Text | None = None
    forms: PositiveCount = 2
    seed: Whole | None = None
    sections: Annotated[list[SectionPlan], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_printable(self) -> Self:
        if self.forms > MOST_FORMS:
            raise FieldError("forms", f"A handout may have up to {MOST_FORMS} forms.")
        if sum(section.drawn + len(section.fixed) for section in self.sections) > MOST_QUESTIONS:
            raise FieldError((), f"A form may have up to {MOST_QUESTIONS} questions.")
        return self


def read_plan(path: Path, overrides: dict[str, Any]) -> tuple[HandoutPlan, Origin] | None:
    """The plan in this file, or None if the file holds problems instead."""
    parsed = read_spec_file(path)
    if not isinstance(parsed.data, dict) or "sections" not in map(spelling, parsed.data):
        return None
    kept = {key: value for key, value in parsed.data.items() if spelling(key) not in overrides}
    with Origin(parsed).located():
        return validate(HandoutPlan, kept | overrides), Origin(parsed)
