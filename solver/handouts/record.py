"""`handout.json`: every spec in full, with the printed choices, so that any later release can mark it."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from .. import limits
from ..errors import InputError
from ..files import read_bytes
from ..formats.json_data import dump, part_data
from ..specs.fields import number_text
from .forms import Handout, Question

FILE_NAME = "handout.json"
FORMAT = 1


class ChoiceRecord(BaseModel):
    letter: str
    text: str
    mistake: str | None = None


class PartRecord(BaseModel):
    label: str
    ask: str
    points: str
    answer: str = ""
    key: str | None = None
    choices: list[ChoiceRecord] = []


class QuestionRecord(BaseModel):
    number: int
    id: str
    group: str
    spec: dict[str, Any]
    parts: list[PartRecord]


class FormRecord(BaseModel):
    form: str
    questions: list[QuestionRecord]


class HandoutRecord(BaseModel):
    format: int
    title: str
    course: str | None = None
    seed: int
    forms: list[FormRecord]


def record_bytes(handout: Handout) -> bytes:
    forms = [
        FormRecord(
            form=form.letter,
            questions=[_question(*entry) for entry in enumerate(form.questions, 1)],
        )
        for form in handout.forms
    ]
    plan = handout.plan
    return dump(
        HandoutRecord(
            format=FORMAT, title=plan.title, course=plan.course, seed=handout.seed, forms=forms
        ).model_dump()
    )


def read_handout(folder: Path) -> HandoutRecord:
    """`folder` is the handout's folder, or its `handout.json`."""
    path = folder if folder.is_file() else folder / FILE_NAME
    if not path.is_file():
        raise InputError(f"There is no {path}. Name the folder that 'stepkey handout' wrote.")
    try:
        data = json.loads(read_bytes(path, limits.HANDOUT_BYTES))
        if (
            isinstance(data, dict)
            and isinstance(data.get("format"), int)
            and data["format"] > FORMAT
        ):
            raise InputError(f"{path} is from a newer release of Stepkey. Upgrade to read it.")
        return HandoutRecord.model_validate(data)
    except (json.JSONDecodeError, UnicodeError, RecursionError, ValidationError) as error:
        raise InputError(
            f"{path} is damaged, or is not a handout's record. Restore it from a copy."
        ) from error


def _question(number: int, question: Question) -> QuestionRecord:
    problem = question.problem
    parts = [
        PartRecord.model_validate(
            part_data(part) | {"label": part.label, "points": number_text(points)}
        )
        for part, points in zip(problem.parts, question.points, strict=True)
    ]
    return QuestionRecord(
        number=number, id=problem.id, group=problem.group, spec=problem.spec, parts=parts
    )
