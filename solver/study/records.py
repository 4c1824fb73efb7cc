"""What the app keeps. Each record holds whole facts, so none needs this release to be read."""

import secrets
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from .. import limits
from .sheets import Html, Sheet, SheetPart

type Mode = Literal["choices", "steps", "mock"]

GAVE_UP = "?"
"""The response of a student who asked for the solution."""
LARGEST_SEED = 10**18
_YEAR_2200 = 7_258_118_400

Uid = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
Moment = Annotated[float, Field(ge=86_400 * 2, le=_YEAR_2200)]
Words = Annotated[str, Field(max_length=limits.TEXT_LENGTH)]


def new_uid() -> str:
    return secrets.token_hex(8)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Subject(Record):
    """What a question tests."""

    topic: Words
    kind: Words
    shape: Words = ""
    """Empty, as the difficulty is, for a question made of statements."""
    difficulty: Words = ""


class Answer(Record):
    uid: Uid
    """That of its question, so that no answer counts twice."""
    at: Moment
    mode: Mode
    subject: Subject
    variant: Words
    response: Words
    """Empty for a question of a mock exam that was left blank."""
    earned: int = Field(ge=0)
    possible: int = Field(ge=1, le=1000)
    items: dict[Words, bool]
    """Each shape or statement that was tested, and whether the student knew it."""
    mistakes: tuple[Words, ...] = ()
    mock: Uid | None = None

    @model_validator(mode="after")
    def _earns_no_more_than_possible(self) -> Self:
        if self.earned > self.possible:
            raise ValueError("More is earned than is possible")
        return self

    @property
    def is_right(self) -> bool:
        return self.earned == self.possible


class Entry(Record):
    """One value that a student entered in step-by-step mode, as it was marked."""

    prompt: Html
    text: str
    status: str
    answer: Html = ""
    why: Html = ""
    mistakes: tuple[str, ...] = ()

    @property
    def has_credit(self) -> bool:
        return self.status in ("right", "follow-through")


class Fault(Record):
    """What a wrong choice says of the student."""

    items: tuple[str, ...]
    mistakes: tuple[str, ...] = ()


class Question(Record):
    uid: Uid = Field(default_factory=new_uid)
    mode: Mode
    scope: str = ""
    """The topic or kind that the student chose to practice. Empty for everything."""
    is_review: bool = False
    subject: Subject
    items: tuple[str, ...]
    faults: dict[str, Fault]
    """By letter."""
    spec: dict[str, Any]
    sheet: Sheet
    response: str = ""
    entries: dict[str, Entry] = {}
    mock: Uid | None = None
    number: int = 0
    is_flagged: bool = False

    @property
    def part(self) -> SheetPart:
        return self.sheet.parts[-1]

    @property
    def is_right(self) -> bool:
        return self.response == self.part.key


class Mock(Record):
    uid: Uid = Field(default_factory=new_uid)
    seed: int = Field(ge=-LARGEST_SEED, le=LARGEST_SEED)
    started: Moment
    deadline: Moment
    finished: Moment | None = None
    is_on_paper: bool = False


class Backup(Record):
    """Exported progress. It holds no HTML, so a stranger's file is safe to import."""

    stepkey_progress: Literal[1]
    exam_date: date | None = None
    mocks: list[Mock] = []
    answers: list[Answer]
