"""The way between the text in a form's fields, typed or pasted, and a spec's data."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from ..errors import FieldError, InputError, quoted
from ..numbers.literals import with_decimal_point
from ..solving import Kind
from ..specs.table_reader import parse_table
from ..specs.yaml_reader import read_yaml
from ..wording.starter import PlainDumper
from .spec_form import MAPPED, FormField, form_fields

_STARTS_AS_YAML = re.compile(r"[\[{]|- ")
_NUMERALS = re.compile(r"[-+−0-9.,/%eE ]+")
_GROUPS_OR_ENTRIES = re.compile(r"-?[0-9]{1,3}(?:,[0-9]{3}){2,}")
_PARTING_COMMA = re.compile(r"(?:(?<![0-9]),|,(?![0-9]))(?![^()]{0,200}\))")
"""Neither between digits nor inside a formula's brackets."""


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
    is_yaml = _STARTS_AS_YAML.match(text.strip()) or _is_mapping(field, text)
    is_pasted = field.widget != "nested" and ("\t" in text.strip() or "\n" in text.strip())
    if is_yaml or (field.widget in MAPPED and not is_pasted):
        return read_yaml(text, "Line").data
    if field.widget == "table":
        table = parse_table(text, "The table")
        for column, (row, reason) in table.doubts.items():
            raise InputError(table.fault(row, column, field.name, reason).message)
        return table.as_data()
    lines = [_cells(line) for line in text.splitlines() if line.strip()]
    if field.widget == "grid":
        return lines
    if field.widget in MAPPED:
        return _from_cells(field, lines)
    if len(lines) > 1 and max(map(len, lines)) > 1 and "\t" in text:
        raise InputError("Paste one row or one column here, and not a whole table.")
    return [cell for line in lines for cell in line]


def _from_cells(field: FormField, lines: list[list[str]]) -> Any:
    """Pasted cells as the list or the mapping that the field takes."""
    header, *rows = lines
    match field.widget:
        case "records":
            return [_labelled(header, row) for row in rows]
        case "named-rows":
            return _by_name([(name, list(filter(None, cells))) for name, *cells in lines])
        case "cross" if rows:
            # Software prints nothing above the names of the rows, so the corner may be missing.
            columns = header[len(header) == max(map(len, rows)) :]
            return _by_name([(name, _labelled(columns, cells)) for name, *cells in rows])
    if field.widget == "cross" or any(len(line) != 2 for line in lines):
        raise InputError(f"These cells are not laid out as this field needs. {field.hint}")
    return _by_name([(name, value) for name, value in lines])


def _labelled(columns: list[str], cells: list[str]) -> dict[str, Any]:
    if len(cells) != len(columns):
        raise InputError(
            f"The row {quoted(', '.join(cells))} does not have one cell for each of "
            f"{quoted(', '.join(columns))}. Paste whole rows, under their column names."
        )
    return _by_name([pair for pair in zip(columns, cells, strict=True) if pair[1]])


def _by_name(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    for name, times in Counter(name for name, _ in pairs).items():
        if times > 1:
            raise InputError(f"{quoted(name)} comes more than once. Give each name once.")
    return dict(pairs)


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
        case "pairs", dict():
            plain = "\n".join(f"{name}: {x}" for name, x in value.items())
    try:
        if plain and _read(field, plain) == value:
            return plain
    except InputError:
        pass
    flow = None if field.widget in MAPPED else True
    return yaml.dump(
        value,
        Dumper=PlainDumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=1000,
    ).rstrip()
