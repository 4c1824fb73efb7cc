"""A spec with its kind and the place that it came from, and reading problems from files."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import limits
from ..errors import FieldError, FieldPath, InputError, UndefinedError
from ..files import decode, read_bytes
from ..specs import Spec
from ..specs.table import TABLE_FOLDER
from ..specs.validation import spelling, validate
from ..specs.yaml_reader import Parsed, read_yaml
from .cases import parse_comparison
from .kind import Kind
from .registry import find_kind, kind_names


@dataclass(frozen=True)
class Origin:
    parsed: Parsed
    path: FieldPath = ()

    def default_id(self, file: Path) -> str:
        """The file's name, with the problem's position if the file lists several."""
        return file.stem + (f"-{int(self.path[-1]) + 1}" if self.path else "")

    @contextlib.contextmanager
    def located(self) -> Iterator[None]:
        """Put the file and the line before any error about this problem."""
        try:
            yield
        except FieldError as error:
            raise InputError(f"{self.parsed.locate((*self.path, *error.path))}: {error}") from error
        except InputError as error:
            raise InputError(f"{self.parsed.locate(self.path)}: {error}") from error


@dataclass(frozen=True)
class Problem:
    spec: Spec
    id: str
    origin: Origin | None = None

    @property
    def kind(self) -> Kind[Any]:
        return find_kind(self.spec.kind)

    @contextlib.contextmanager
    def located(self) -> Iterator[None]:
        with self.origin.located() if self.origin else contextlib.nullcontext():
            try:
                yield
            except UndefinedError as error:
                raise InputError(f"This problem has no answer, because {error}.") from error


def parse_spec(data: object, folder: Path | None = None) -> Spec:
    """Check plain data against its kind. Tables may be files only inside `folder`."""
    if not isinstance(data, dict):
        raise FieldError(
            (), "A problem is a list of fields, such as 'kind: knn'. Try 'stepkey new knn'."
        )
    names = {spelling(str(key)): key for key in data}
    if "kind" not in names:
        raise FieldError("kind", f"This field is missing. Add one of: {', '.join(kind_names())}.")
    kind = find_kind(str(data[names["kind"]]))
    data = {"kind": kind.name} | {key: value for key, value in data.items() if key != names["kind"]}
    with TABLE_FOLDER.set(folder):
        if "cases" in names:
            return parse_comparison(kind, data, names["cases"])
        model: type[Spec] = kind.spec
        return validate(model, data)


def problem_entries(parsed: Parsed) -> list[tuple[object, Origin]]:
    """The data of each problem in a file, unchecked, so that one fault need not hide the rest."""
    data = parsed.data
    if data is None:
        raise InputError(f"{parsed.name}: The file is empty. 'stepkey new knn' prints a start.")
    path: FieldPath = ()
    if isinstance(data, dict) and (
        key := next((k for k in data if spelling(k) == "problems"), None)
    ):
        if extra := [name for name in data if name not in (key, "format", "seed")]:
            raise InputError(f"{parsed.locate((extra[0],))}: Put '{extra[0]}' inside a problem.")
        data, path = data[key], (key,)
        if not isinstance(data, list):
            raise InputError(f"{parsed.locate(path)}: Start each problem with '- '.")
    if not isinstance(data, list):
        return [(data, Origin(parsed))]
    if not 0 < len(data) <= limits.PROBLEMS:
        raise InputError(
            f"{parsed.locate(path)}: A file holds from 1 to {limits.PROBLEMS:,} problems."
        )
    return [(_spec_of(entry), Origin(parsed, (*path, index))) for index, entry in enumerate(data)]


def _spec_of(entry: object) -> object:
    """An entry of Stepkey's own JSON output holds its spec beside its results."""
    if isinstance(entry, dict) and isinstance(entry.get("spec"), dict):
        return {key: entry[key] for key in ("id",) if key in entry} | entry["spec"]
    return entry


def read_spec_file(path: Path) -> Parsed:
    return read_yaml(decode(read_bytes(path, limits.SPEC_BYTES)), str(path))


def problem_from(data: object, origin: Origin, path: Path) -> Problem:
    with origin.located():
        spec = parse_spec(data, path.parent)
    return Problem(spec, spec.id or origin.default_id(path), origin)


def load_file(path: Path) -> list[Problem]:
    return [problem_from(*entry, path) for entry in problem_entries(read_spec_file(path))]
