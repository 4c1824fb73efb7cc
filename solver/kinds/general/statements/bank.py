"""The bank: each record is one fact, in a true form and a false form, with the reason."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from ....errors import FieldError
from ....solving.problem import Origin, read_spec_file
from ....specs import Flag, Model, Name, listed
from ....specs.validation import validate
from ....templating import search_path
from .spec import Sentence, Topic

FOLDER = "statements"


@dataclass(frozen=True)
class Record:
    """All of the text is plain, with no markup."""

    id: str
    topic: str
    subject: str
    """Follows "statements about"."""
    true: str
    false: str
    reason: str
    """Fits either form."""
    ideas: frozenset[str] = frozenset()
    """Two records that share an idea give each other away."""
    advanced: bool = False


class _Entry(Model):
    id: Name
    ideas: Annotated[list[Name], listed] | None = None
    advanced: Flag = False
    true: Sentence
    false: Sentence
    reason: Sentence


class _BankFile(Model):
    topic: Topic
    subject: Name
    statements: list[_Entry]


def statement_bank() -> tuple[Record, ...]:
    """The bundled records, and those in an instructor's templates folder."""
    return _read_bank(search_path())


def independent(records: Iterable[Record], count: int) -> list[Record]:
    """The first `count` records of which none gives away another; fewer if they run out."""
    taken: list[Record] = []
    for record in records:
        if len(taken) == count:
            break
        if all(record.id != other.id and record.ideas.isdisjoint(other.ideas) for other in taken):
            taken.append(record)
    return taken


@functools.cache
def _read_bank(folders: tuple[Path, ...]) -> tuple[Record, ...]:
    files = {path.name: path for root in folders[::-1] for path in (root / FOLDER).glob("*.yaml")}
    records: dict[str, Record] = {}
    for name in sorted(files):
        parsed = read_spec_file(files[name])
        with Origin(parsed).located():
            file = validate(_BankFile, parsed.data)
            for position, entry in enumerate(file.statements):
                if entry.id in records:
                    raise FieldError(
                        ("statements", position, "id"), "Another statement has this id. Change it."
                    )
                fields: dict[str, Any] = dict(entry) | {"ideas": frozenset(entry.ideas or ())}
                records[entry.id] = Record(topic=file.topic, subject=file.subject, **fields)
    return tuple(records.values())
