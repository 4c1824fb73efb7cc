"""The files of a handout, and putting them in a folder without losing an earlier one."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from .. import formats
from ..document import Document
from ..document.problems import Paper
from ..files import write_files
from ..formats.spreadsheet import csv_bytes
from ..parallel import in_parallel
from ..wording.pages import problem_set
from . import documents
from .forms import Handout
from .record import FILE_NAME, record_bytes
lazy from ..wording.statistical_tables import statistical_tables

type Page = Callable[[], Document]
"""Called in the worker that draws it, since the statistical tables take a second to compute."""

TABLES = "tables"
_BANK_FORMATS = ("moodle", "qti", "anki")
_OWN_FILE = re.compile(
    r"(form-[A-Z]{1,2}(-solutions)?|key|tables|all-forms|questions|handout)\.\w+"
)


def handout_files(
    handout: Handout,
    format: str = "pdf",
    engine: formats.Engine = "weasyprint",
    paper: Paper = "letter",
) -> dict[str, bytes]:
    """By file name. With `json` there are no pages, only the record and `key.csv`."""
    pages: dict[str, Page] = {}
    if format in _BANK_FORMATS:
        problems = {x.problem.id: x.problem for form in handout.forms for x in form.questions}
        pages["questions"] = partial(problem_set, list(problems.values()), handout.plan.title)
    elif format != "json":
        # The longest job goes first, so that the cores finish together.
        pages["all-forms"] = partial(documents.student_forms, handout, handout.forms)
        pages |= {
            f"form-{x.letter}-solutions": partial(documents.solutions, handout, x)
            for x in handout.forms
        }
        pages |= {
            f"form-{x.letter}": partial(documents.student_forms, handout, (x,))
            for x in handout.forms
        }
        pages["key"] = partial(documents.key, handout)
        if any(x.problem.needs_tables for form in handout.forms for x in form.questions):
            pages[TABLES] = _tables
    suffix = formats.FORMATS[format].suffixes[0]
    written = write_all(list(pages.values()), format, engine, paper)
    files = {stem + suffix: data for stem, data in zip(pages, written, strict=True)}
    return files | {"key.csv": _key_table(handout), FILE_NAME: record_bytes(handout)}


def write_all(
    pages: Sequence[Page], format: str, engine: formats.Engine, paper: Paper
) -> list[bytes]:
    if format == "pdf":
        engine = formats.usable_engine(engine)  # Workers inherit the import.
    return list(in_parallel(partial(_write, format, engine, paper), pages, "Drawing pages"))


def save(files: dict[str, bytes], folder: Path) -> Path | None:
    """Write the files. Another handout in the folder may be the only key to a printed quiz, so it
    is moved into a subfolder, which is returned."""
    record, earlier = folder / FILE_NAME, None
    contents = {folder / name: data for name, data in files.items()}
    stale: list[Path] = []
    if record.is_file() and record.read_bytes() != files[FILE_NAME]:
        earlier = next(x for n in itertools.count(1) if not (x := folder / f"earlier-{n}").exists())
        old = [
            path for path in folder.iterdir() if _OWN_FILE.fullmatch(path.name) and path.is_file()
        ]
        stale = [path for path in old if path not in contents]
        contents = {earlier / path.name: path.read_bytes() for path in old} | contents
    write_files(contents)
    for path in stale:
        path.unlink()
    return earlier


def _write(format: str, engine: formats.Engine, paper: Paper, page: Page) -> bytes:
    return formats.write(replace(page(), paper=paper), format, engine)


def _tables() -> Document:
    return Document("Tables", statistical_tables())


def _key_table(handout: Handout) -> bytes:
    rows = (
        (form.letter, name, problem.id, answer.replace("−", "-"))
        for form in handout.forms
        for name, problem, answer in documents.key_entries(form)
    )
    return csv_bytes([("form", "question", "id", "answer"), *rows])
