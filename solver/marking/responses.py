"""Reading the table of a class's responses to a handout."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..errors import InputError, quoted
from ..specs.table import Table
from ..specs.table_reader import read_table
from .sheets import cells_named, column_named

_STUDENT = ("student", "student name", "name", "student id", "id", "email")
_FORM = ("form", "version")
_ITEM = re.compile(r"(?:q|question|problem|#)?[ _.]*0*(\d+)(?:\.0)?[ _.-]*\(?([a-z])?\)?\.?")


@dataclass(frozen=True)
class Response:
    student: str
    form: str
    answers: dict[str, str]
    """By item, such as `3a`."""
    place: str
    """The file and the line."""


def read_responses(path: Path, items: list[str], forms: list[str]) -> list[Response]:
    table = read_table(path, (*_STUDENT, *_FORM, *items), as_typed=True)
    layout = f"It needs the columns student, form, {', '.join(items)}."
    if not column_named(table, _STUDENT):
        raise InputError(f"{path.name} has no column 'student'. {layout}")
    if not column_named(table, _FORM) and len(forms) > 1:
        raise InputError(f"{path.name} has no column 'form'. {layout}")
    columns = _item_columns(table, path.name)
    if missing := [item for item in items if item not in columns]:
        raise InputError(f"{path.name} has no column for question {', '.join(missing)}. {layout}")
    if extra := [x for item, x in columns.items() if item not in items and any(table.cells(x))]:
        raise InputError(
            f"{path.name} has answers under {quoted(extra[0])}, but the handout has no such "
            "question. Check that this is the right handout, or remove the column."
        )
    answers = zip(*(table.cells(columns[item]) for item in items), strict=True)
    rows = zip(cells_named(table, _STUDENT), cells_named(table, _FORM), answers, strict=True)
    return [
        Response(student, _form_of(form, forms), dict(zip(items, own, strict=True)), table.place(n))
        for n, (student, form, own) in enumerate(rows)
    ]


def _item_columns(table: Table, source: str) -> dict[str, str]:
    """The column of each item, whether it is headed `3a`, `Q3(a)` or `Question 3 a`."""
    columns: dict[str, str] = {}
    for column in table.columns:
        if match := _ITEM.fullmatch(column.casefold()):
            if (item := match[1] + (match[2] or "")) in columns:
                raise InputError(
                    f"{source}: {quoted(columns[item])} and {quoted(column)} are both "
                    f"question {item}. Remove one."
                )
            columns[item] = column
    return columns


def _form_of(typed: str, forms: list[str]) -> str:
    letter = typed.upper().removeprefix("FORM").removeprefix("VERSION").strip(" -_().")
    if not letter and len(forms) == 1:
        return forms[0]
    return letter if letter in forms else typed
