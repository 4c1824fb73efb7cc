"""Reading a key's claims, from a table or from a spec."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from ..specs.table_reader import read_table
from .sheets import cells_named, column_named
from .verdicts import ANSWER

_PROBLEM = ("problem", "problem id", "id", "question", "item")
_VALUE = ("value", "value name", "quantity")
_CLAIMED = ("claimed", "claim", "answer", "key")


class KeyRow(NamedTuple):
    problem: str
    value: str
    claimed: str


def read_key(path: Path) -> list[KeyRow]:
    table = read_table(path, (*_PROBLEM, *_VALUE, *_CLAIMED), as_typed=True)
    if not column_named(table, _PROBLEM) or not column_named(table, _CLAIMED):
        raise InputError(
            f"{path.name}: A key has the columns problem, value and claimed, or problem and "
            f"answer. This one has {', '.join(table.columns[:10])}."
        )
    columns = [cells_named(table, names) for names in (_PROBLEM, _VALUE, _CLAIMED)]
    # One table may hold both figures and letters, each in its own column.
    letters = cells_named(table, (ANSWER,))
    rows: list[KeyRow] = []
    for index, (problem, value, claimed, letter) in enumerate(zip(*columns, letters, strict=True)):
        if not (value or claimed or letter or problem):
            continue
        if not problem and not rows:
            raise InputError(f"{table.place(index)}: This row names no problem. Fill in its id.")
        # A problem's name is often written once, beside the first of its rows.
        problem = problem or rows[-1].problem
        rows.append(KeyRow(problem, value or ANSWER, claimed or letter))
        if value and claimed and letter and letter != claimed:
            rows.append(KeyRow(problem, ANSWER, letter))
    return rows


def spec_claims(key: object, answer: object) -> list[tuple[str, str]]:
    """The claims in a spec's `key` and `answer`, which need not be valid."""
    claims = list(_flattened(key, "")) if isinstance(key, dict) else []
    return claims + ([(ANSWER, claim_text(answer))] if answer is not None else [])


def claim_text(data: object) -> str:
    """YAML reads `[0.7, 0.8]` and `[X1, X2]` as lists, so they are written back."""
    if isinstance(data, list):
        return f"[{', '.join(map(claim_text, data))}]"
    return "" if data is None else str(data)


def _flattened(data: dict[str, object], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in data.items():
        if isinstance(value, dict) and value:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", claim_text(value)
