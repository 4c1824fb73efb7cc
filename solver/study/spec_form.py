"""The fields of a form, from a kind's spec model."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic.json_schema import GenerateJsonSchema

from ..errors import FieldPath
from ..solving import Kind
from ..specs import Spec
from ..specs.reference import field_docs

type Schema = dict[str, Any]
type Widget = Literal[
    "line", "select", "list", "grid", "table", "records", "pairs", "named-rows", "cross", "nested"
]

MAPPED = ("records", "pairs", "named-rows", "cross", "nested")
"""The widgets whose text is YAML, unless it is pasted cells."""
OPTIONS = ("ask", "decimals", "round_steps", "title", "story", "cases")
"""The fields that every kind has."""
_CASES = "To compare cases: each one's name, then the fields in which it differs, in braces."
_HINTS: dict[Widget, str] = {
    "list": "Paste a row or a column, or put a comma and a space between entries.",
    "grid": "One row to a line. Paste the cells, or put a comma and a space between them.",
    "table": "Paste cells from a spreadsheet, with the column names on the first line.",
    "records": "Or paste cells, with the column names on the first line.",
    "pairs": "Write `name: value` on each line, or paste two columns.",
    "named-rows": "Or paste cells, with a name at the start of each row.",
    "cross": "Or paste cells, with names along the top and down the left.",
}
_FILE_FORMS = re.compile(r": `\{columns.*? file\.")
"""How a spec gives a table. The form takes no file."""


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
    def hint(self) -> str:
        """A member of a group may take one number, which its group's words explain."""
        return "" if self.path[1:] and self.widget in MAPPED else _HINTS.get(self.widget, "")


@functools.cache
def form_fields(kind: Kind[Any]) -> tuple[FormField, ...]:
    schema, docs = kind.spec.model_json_schema(schema_generator=_TypesOnly), field_docs(kind.spec)
    names = [name for name in docs if name not in Spec.model_fields] + list(OPTIONS[:-1])
    fields = [field for name in names for field in _fields(name, schema, docs[name])]
    return (*fields, FormField(("cases",), "nested", _CASES))


def _fields(name: str, root: Schema, about: str) -> Iterator[FormField]:
    """One field, or one for each member of a small group such as the costs."""
    options = list(_alternatives(root["properties"][name], root))
    is_required = name in root.get("required", ())
    if len(options) > 1 or "properties" not in options[0]:
        widget = _widget(options, root)
        about = _FILE_FORMS.sub(".", about) if widget == "table" else about
        yield FormField((name,), widget, about, _words(options), is_required)
        return
    for member, schema in options[0]["properties"].items():
        inner = list(_alternatives(schema, root))
        yield FormField((name, member), _widget(inner, root), about, _words(inner), is_required)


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
    members = _inside(options, "items", root)
    if _are_scalars(members):
        return "list"
    if _are_scalars(_inside(members, "items", root)):
        return "grid"
    if members:
        return "records" if all(_is_flat(member, root) for member in members) else "nested"
    entries = _inside(options, "additionalProperties", root)
    if _are_scalars(entries):
        return "pairs"
    if _are_scalars(_inside(entries, "items", root)):
        return "named-rows"
    return "cross" if entries and all(_is_flat(entry, root) for entry in entries) else "nested"


def _inside(options: list[Schema], key: str, root: Schema) -> list[Schema]:
    """What the `items` of these lists, or the values of these mappings, can be."""
    inner = [option[key] for option in options if isinstance(option.get(key), dict)]
    return [x for schema in inner for x in _alternatives(schema, root)]


def _are_scalars(options: list[Schema]) -> bool:
    return bool(options) and all(map(_is_scalar, options))


def _is_flat(option: Schema, root: Schema) -> bool:
    """Whether this is a mapping that a row of cells can hold."""
    named = [
        x for schema in option.get("properties", {}).values() for x in _alternatives(schema, root)
    ]
    return _are_scalars(named + _inside([option], "additionalProperties", root))


def field_for(kind: Kind[Any], path: FieldPath) -> FormField | None:
    """The field beside which an error at this place in the spec belongs."""
    fields = [field for field in form_fields(kind) if field.path[:1] == path[:1]]
    return next((x for x in fields if x.path == path[:2]), fields[0] if fields else None)
