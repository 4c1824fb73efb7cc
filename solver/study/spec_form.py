"""A form built from a kind's spec model, and the way between its text and a spec's data."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import yaml
from pydantic.json_schema import GenerateJsonSchema

from ..errors import FieldError, FieldPath, InputError, quoted
from ..numbers.literals import with_decimal_point
from ..solving import Kind
from ..specs import Spec
from ..specs.reference import field_docs
from ..specs.table_reader import parse_table
from ..specs.yaml_reader import read_yaml
from ..wording.starter import PlainDumper

type Schema = dict[str, Any]
type Widget = Literal["line", "select", "list", "grid", "table", "nested"]

_COMMON = ("ask", "decimals", "round_steps", "title", "story")
_CASES = "To compare cases: each one's name, then the fields in which it differs, in braces."
_HINTS: dict[Widget, str] = {
    "list": "Paste a row or a column, or put a comma and a space between entries.",
    "grid": "One row to a line. Paste the cells, or put a comma and a space between them.",
    "table": "Paste cells from a spreadsheet, with the column names on the first line.",
    "nested": "Written as in a spec file.",
}
_STARTS_AS_YAML = re.compile(r"[\[{]|- ")
_NUMERALS = re.compile(r"[-+−0-9.,/%eE ]+")
_GROUPS_OR_ENTRIES = re.compile(r"-?[0-9]{1,3}(?:,[0-9]{3}){2,}")
_PARTING_COMMA = re.compile(r"(?:(?<![0-9]),|,(?![0-9]))(?![^()]{0,200}\))")
"""Neither between digits nor inside a formula's brackets."""


class _TypesOnly(GenerateJsonSchema):
    """The form has no use for defaults, of which some are not JSON."""

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])


@dataclass(frozen=True)
class FormField:
    path: tuple[str, ...]
    widget: Widget
    about: str = ""
    options: tuple[str, ...] = ()
    is_required: bool = False

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def label(self) -> str:
        """As a spec and its error messages spell it, but for the underscores."""
        return ": ".join(self.path).replace("_", " ")

    @property
    def hint(self) -> str:
        return _HINTS.get(self.widget, "")


@functools.cache
def form_fields(kind: Kind[Any]) -> tuple[FormField, ...]:
    schema, docs = kind.spec.model_json_schema(schema_generator=_TypesOnly), field_docs(kind.spec)
    names = [name for name in docs if name not in Spec.model_fields] + list(_COMMON)
    fields = [field for name in names for field in _fields(name, schema, docs[name])]
    return (*fields, FormField(("cases",), "nested", _CASES))


def _fields(name: str, root: Schema, about: str) -> Iterator[FormField]:
    """One field, or one for each member of a small group such as the costs."""
    options = list(_alternatives(root["properties"][name], root))
    is_required = name in root.get("required", ())
    if len(options) > 1 or "properties" not in options[0]:
        yield FormField((name,), _widget(options, root), about, _words(options), is_required)
        return
    for position, (member, schema) in enumerate(options[0]["properties"].items()):
        inner = list(_alternatives(schema, root))
        said = "" if position else about
        yield FormField((name, member), _widget(inner, root), said, _words(inner), is_required)


def _alternatives(schema: Schema, root: Schema) -> Iterator[Schema]:
    if "$ref" in schema:
        yield from _alternatives(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    elif members := schema.get("anyOf") or schema.get("oneOf"):
        for member in members:
            yield from _alternatives(member, root)
    elif schema.get("type") != "null":
        yield schema


def _words(options: list[Schema]) -> tuple[str, ...]:
    """What the field can be, if it is one of a few words."""
    words: list[object] = []
    for option in options:
        if "boolean" in option.get("type", ()):
            words += ["true", "false"]
        elif "enum" in option or "const" in option:
            words += option.get("enum") or [option["const"]]
        else:
            return ()
    return tuple(map(str, words))


def _is_scalar(option: Schema) -> bool:
    types = option.get("type", "object")
    return "object" not in types and "array" not in types


def _widget(options: list[Schema], root: Schema) -> Widget:
    if _words(options):
        return "select"
    if all(map(_is_scalar, options)):
        return "line"
    if any(option.get("type") == ["object", "string"] for option in options):
        return "table"
    lists = [option for option in options if option.get("type") == "array"]
    members = [x for option in lists for x in _alternatives(option.get("items", {}), root)]
    if members and all(map(_is_scalar, members)):
        return "list"
    cells = [x for member in members for x in _alternatives(member.get("items", {}), root)]
    return "grid" if cells and all(map(_is_scalar, cells)) else "nested"


def read_form(kind: Kind[Any], texts: Mapping[str, str]) -> tuple[dict[str, Any], list[FieldError]]:
    """The spec's data, unchecked, and an error for each field whose text cannot be read."""
    data: dict[str, Any] = {"kind": kind.name}
    errors = []
    for field in form_fields(kind):
        if (text := texts.get(field.name, "").replace("\r\n", "\n")).strip():
            holder = data.setdefault(field.path[0], {}) if field.path[1:] else data
            try:
                holder[field.path[-1]] = _read(field, text)
            except InputError as error:
                errors.append(FieldError(field.path, str(error)))
    return data, errors


def _read(field: FormField, text: str) -> Any:
    if field.widget in ("line", "select"):
        return text.strip()
    if field.widget == "nested" or _STARTS_AS_YAML.match(text.strip()) or _is_mapping(field, text):
        return read_yaml(text, "Line").data
    if field.widget == "table":
        table = parse_table(text, "The table")
        for column, (row, reason) in table.doubts.items():
            raise InputError(table.fault(row, column, field.name, reason).message)
        return table.as_data()
    lines = [_cells(line) for line in text.splitlines() if line.strip()]
    if field.widget == "grid":
        return lines
    if len(lines) > 1 and max(map(len, lines)) > 1 and "\t" in text:
        raise InputError("Paste one row or one column here, and not a whole table.")
    return [cell for line in lines for cell in line]


def _is_mapping(field: FormField, text: str) -> bool:
    """Some fields take a list or a mapping."""
    return field.widget != "table" and ": " in text


def _cells(line: str) -> list[str]:
    """A comma between digits parts them only where it can be no decimal or thousands mark."""
    line = line.strip(" ,")
    if "\t" in line or ";" in line:
        cells = re.split(r"[\t;]", line)
    elif ", " in line or not _NUMERALS.fullmatch(line):
        cells = _PARTING_COMMA.split(line)
    elif " " in line:
        cells = line.split()
    elif _GROUPS_OR_ENTRIES.fullmatch(line):
        raise InputError(
            f"{quoted(line)} reads two ways. Put a space after each comma, or drop them."
        )
    else:
        is_one_number = with_decimal_point(line, ".") or with_decimal_point(line, ",")
        cells = [line] if is_one_number else line.split(",")
    return [cell.strip() for cell in cells]


def fill_form(kind: Kind[Any], data: Mapping[str, Any]) -> dict[str, str]:
    """The text of each field that reads back as this spec's data."""
    texts = {}
    for field in form_fields(kind):
        value = data.get(field.path[0])
        if value is not None and field.path[1:]:
            value = value.get(field.path[1])
        if value is not None:
            texts[field.name] = _written(field, value)
    return texts


def _written(field: FormField, value: Any) -> str:
    """As a person would type it, unless only YAML can say it."""
    plain = None
    match field.widget, value:
        case _, str():
            return str(value)
        case "table", {"columns": columns, "rows": rows}:
            plain = "\n".join(map(", ".join, [columns, *rows]))
        case "list", list():
            plain = ", ".join(value)
        case "grid", list():
            plain = "\n".join(map(", ".join, value))
    try:
        if plain and _read(field, plain) == value:
            return plain
    except InputError:
        pass
    flow = None if field.widget == "nested" else True
    return yaml.dump(
        value,
        Dumper=PlainDumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=1000,
    ).rstrip()


def field_for(kind: Kind[Any], path: FieldPath) -> FormField | None:
    """The field beside which an error at this place in the spec belongs."""
    fields = [field for field in form_fields(kind) if field.path[:1] == path[:1]]
    return next((x for x in fields if x.path == path[:2]), fields[0] if fields else None)
