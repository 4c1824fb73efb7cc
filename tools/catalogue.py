"""Write the catalogue of kinds and the JSON Schema from the spec models: `make docs`."""

import json
import sys
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from stepkey.solving import Kind
from stepkey.solving.registry import TOPICS, built_in_kinds, find_kind
from stepkey.specs import Spec
from stepkey.specs.reference import field_docs
from stepkey.variants.sources import bank_files

KINDS = [find_kind(name) for name in built_in_kinds()]


def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, typing.TypeAliasType):
        yield from models_in(annotation.__value__)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from models_in(argument)


def field_rows(
    model: type[BaseModel], prefix: str = "", outer: tuple[type, ...] = ()
) -> Iterator[str]:
    docs = field_docs(model)
    for name, info in model.model_fields.items():
        if prefix or name not in Spec.model_fields:
            key = info.alias or name
            note = " Required." * (info.is_required() and not prefix)
            note += f" Default: `{info.default}`." * isinstance(info.default, str | int)
            note = note.replace("False", "false").replace("True", "true")
            yield f"| `{prefix}{key}` | {escaped(docs[key])}{note} |"
            for inner in dict.fromkeys(models_in(info.annotation)):
                if inner not in (*outer, model):
                    yield from field_rows(inner, f"{prefix}{key}.", (*outer, model))


def escaped(text: str) -> str:
    return text.replace("|", r"\|")


def kind_section(kind: Kind[Any]) -> Iterator[str]:
    examples = [f"`{name}`" for name, path in bank_files().items() if path.parent.name == kind.name]
    yield f"\n### {kind.name}\n\n{kind.title}. In the bank: {', '.join(examples)}.\n"
    yield "| Field | Meaning |\n|---|---|"
    yield from field_rows(kind.spec)
    if kind.values:
        yield "\n| Value | Is |\n|---|---|"
        yield from (
            f"| `{name}` | {escaped(x.phrase.replace('{}', '`*`'))} |"
            for name, x in kind.values.items()
        )
    if kind.conventions:
        listed = (
            f"`{name}` ({', '.join(map(str, options))})"
            for name, options in kind.conventions.items()
        )
        yield f"\nConventions that `verify` also tries: {'; '.join(listed)}."


def catalogue() -> Iterator[str]:
    yield "# The kinds of problem\n"
    yield "Generated from the spec models by `make docs`. [Specs](specs.md) has the fields that every kind"
    yield "shares. In a value's name, `*` stands for a row, a class or the like."
    for topic in dict.fromkeys(kind.topic for kind in KINDS):
        own = [kind for kind in KINDS if kind.topic == topic]
        yield f"\n## {TOPICS.get(topic, 'For every topic')}\n"
        yield " · ".join(f"[{kind.name}](#{kind.name})" for kind in own)
        for kind in own:
            yield from kind_section(kind)


def schema() -> dict[str, Any]:
    """For editors. It checks names and options; Stepkey itself checks the rest."""

    def properties(model: type[BaseModel], outer: tuple[type, ...] = ()) -> dict[str, Any]:
        docs, found = field_docs(model), {}
        for name, info in model.model_fields.items():
            key = info.alias or name
            found[key] = {"description": docs[key]}
            if options := list(literals_in(info.annotation)):
                found[key] |= {
                    "anyOf": [{"enum": options}, {"type": ["array", "number", "object"]}]
                }
            elif inner := [x for x in direct_models(info.annotation) if x not in (*outer, model)]:
                own = {
                    "properties": properties(inner[0], (*outer, model)),
                    "additionalProperties": False,
                }
                found[key] |= own | {"items": own}
        return found

    common = properties(Spec) | {"kind": {"enum": [kind.name for kind in KINDS]}}
    common["cases"] = {"description": "By name, the fields in which each case differs."}
    by_kind = [
        {
            "if": {"properties": {"kind": {"const": kind.name}}, "required": ["kind"]},
            "then": {
                "properties": properties(kind.spec) | dict.fromkeys(common, True),
                "additionalProperties": False,
            },
        }
        for kind in KINDS
    ]
    problem = {"$ref": "#/definitions/problem"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Stepkey spec",
        "if": {"required": ["problems"]},
        "then": {"properties": {"problems": {"type": "array", "items": problem}}},
        "else": problem,
        "definitions": {
            "problem": {
                "type": "object",
                "required": ["kind"],
                "properties": common,
                "allOf": by_kind,
            }
        },
    }


def members(annotation: Any) -> Iterator[Any]:
    """The alternatives of a field's type, and of its entries if it is a list."""
    if isinstance(annotation, typing.TypeAliasType):
        yield from members(annotation.__value__)
    elif typing.get_origin(annotation) in (typing.Union, list):
        for argument in typing.get_args(annotation):
            yield from members(argument)
    elif typing.get_origin(annotation) is typing.Annotated:
        yield from members(typing.get_args(annotation)[0])
    elif annotation is not type(None):
        yield annotation


def literals_in(annotation: Any) -> list[str]:
    found = list(members(annotation))
    is_closed = all(typing.get_origin(x) is typing.Literal for x in found)
    return [word for x in found for word in typing.get_args(x)] if is_closed else []


def direct_models(annotation: Any) -> list[type[BaseModel]]:
    found = list(members(annotation))
    return found if len(found) == 1 and found == list(models_in(found[0])) else []


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "docs"
    (folder / "kinds.md").write_text("\n".join(catalogue()) + "\n", encoding="utf-8")
    text = json.dumps(schema(), ensure_ascii=False, indent=1)
    (folder / "spec.schema.json").write_text(text + "\n", encoding="utf-8")
