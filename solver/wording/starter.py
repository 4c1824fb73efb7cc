"""A commented spec to start from: a problem of the kind, with each field explained."""

import textwrap
from typing import Any

import yaml

from ..resources import PROBLEM_BANK
from ..solving import Kind
from ..solving.problem import read_spec_file
from ..specs import Spec
from ..specs.reference import field_docs
from ..variants.variant import Recipe, make_variant

_STARTER_MARK = "# Also the starter"
_COMMON = ("ask", "decimals")


class PlainDumper(yaml.BaseDumper, yaml.representer.SafeRepresenter):
    """Quotes nothing that needs no quotes, since specs are read as text."""


def starter_spec(kind: Kind[Any]) -> str:
    data, docs = _example(kind), field_docs(kind.spec)
    lines = [f"# {kind.title}. Edit this, then run: stepkey solve FILE", ""]
    for name, value in data.items():
        if name not in ("id", "key", "choices", "answer"):
            lines += _comment(docs.get(name, "")) if name != "kind" else []
            is_flat = not isinstance(value, dict | list)
            dumped = yaml.dump(
                {name: value},
                Dumper=PlainDumper,
                default_flow_style=False if is_flat else None,
                sort_keys=False,
                allow_unicode=True,
                width=96,
            )
            lines.append(dumped.rstrip())
    lines += ["", "# Other fields:"]
    for name, text in docs.items():
        if name not in data and (name not in Spec.model_fields or name in _COMMON):
            lines += _comment(f"{name}: {text}", indent="  ")
    lines += ["", *_comment(f"Values to ask for: {', '.join(kind.values)}.")] * bool(kind.values)
    return "\n".join(lines) + "\n"


def _example(kind: Kind[Any]) -> dict[str, Any]:
    """The bank problem that is marked as the starter, or the first, or else a variant."""
    files = sorted((PROBLEM_BANK / kind.name).glob("*.yaml"))
    if not files:
        return make_variant(Recipe(kind.name, kind, style="free"), 1).solution.spec.as_data()
    marked = [path for path in files if _STARTER_MARK in path.read_text(encoding="utf-8")]
    data: dict[str, Any] = read_spec_file((marked or files)[0]).data
    return data


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        text, 96, initial_indent=f"# {indent}", subsequent_indent=f"# {indent * 2}"
    )
