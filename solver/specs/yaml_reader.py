"""YAML and JSON as plain text, lists and mappings, with the line on which each value stands."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from .. import limits
from ..errors import FieldPath, InputError, quoted

_DEEPEST_LOCATED = 6
_INDENTING_TABS = re.compile(r"(?m)^[ \t]*\t")
_CODE_FENCE = re.compile(r"(?m)^```\w*(?=\r?$)")
_CURLY_QUOTED = re.compile("“(.*)”|‘(.*)’")


@dataclass
class Parsed:
    data: Any
    name: str
    lines: dict[FieldPath, int] = field(default_factory=dict)

    def locate(self, path: FieldPath) -> str:
        """`file:line` of the field, or of the nearest thing around it that the file has."""
        while path and path not in self.lines:
            path = path[:-1]
        return f"{self.name}:{self.lines.get(path, 1)}"


def read_yaml(text: str, name: str) -> Parsed:
    """Scalars stay text, so that `No` and `01` survive. An empty or null value is left out."""
    # Text pasted from a page or a chat brings no-break spaces and code fences with it.
    text = _CODE_FENCE.sub("", text.replace("\u00a0", " "))
    text = _INDENTING_TABS.sub(lambda match: match[0].expandtabs(4), text)
    reader = _Reader(yaml.CBaseLoader(text), Parsed(None, name))
    try:
        return reader.documents()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise InputError(
            f"{name}:{mark.line + 1 if mark else 1}: This is not valid YAML: {error.problem}. "
            "Check the indentation and brackets, and put quotes around text "
            "that has a colon in it or starts with a symbol."
        ) from error
    except yaml.YAMLError as error:
        raise InputError(f"{name}: This is not a text file. Save it as UTF-8.") from error


class _Reader:
    """Builds from the parser's events, so that the limits hold before anything large exists."""

    def __init__(self, events: Any, parsed: Parsed) -> None:
        self.events, self.parsed = events, parsed
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliased = 0

    def fault(self, event: Any, message: str) -> InputError:
        return InputError(f"{self.parsed.name}:{_line(event)}: {message}")

    def documents(self) -> Parsed:
        while not isinstance(event := self.events.get_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (data := self.node(event, ())) is not None:
                if self.parsed.data is not None:
                    raise self.fault(event, "Put several problems in a list under 'problems:'.")
                self.parsed.data = data
        return self.parsed

    def node(self, event: Any, path: FieldPath) -> Any:
        before = self.values
        self.values += 1
        if self.values > limits.SPEC_VALUES:
            raise self.fault(event, f"A file may hold up to {limits.SPEC_VALUES:,} values.")
        if len(path) > limits.SPEC_DEPTH:
            raise self.fault(event, f"Values may be nested {limits.SPEC_DEPTH} deep.")
        if len(path) <= _DEEPEST_LOCATED and self.values < limits.ALIAS_VALUES * 5:
            self.parsed.lines.setdefault(path, _line(event))
        data: Any
        match event:
            case yaml.ScalarEvent():
                data = _scalar(event)
            case yaml.SequenceStartEvent():
                data = []
                while not isinstance(item := self.events.get_event(), yaml.SequenceEndEvent):
                    data.append(self.node(item, (*path, len(data))))
                    if len(data) > limits.TABLE_ROWS:
                        raise self.fault(event, "This list is longer than any that a spec takes.")
            case yaml.MappingStartEvent():
                data = self.mapping(path)
            case _:
                return self.alias(event)
        if event.anchor:
            self.anchors[event.anchor] = (data, self.values - before)
        return data

    def mapping(self, path: FieldPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        while not isinstance(event := self.events.get_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(event, "Put quotes around text that starts with { or [.")
            key = event.value.strip()
            if key in data:
                raise self.fault(event, f"{quoted(key)} is given twice. Keep one.")
            self.parsed.lines[*path, key] = _line(event)
            following = self.events.get_event()
            value = self.node(following, (*path, key))
            if (
                value is None
                and following.start_mark.index == following.end_mark.index
                and key.isdigit()
            ):
                reason = (
                    f"{quoted(key)} has no value. Write decimals with a point inside {{ }} and [ ]."
                )
                raise self.fault(event, reason)
            is_null = value in ("null", "~") and not getattr(following, "style", None)
            data[key] = None if is_null else value
        merged = data.pop("<<", None)
        for other in merged if isinstance(merged, list) else [merged or {}]:
            if not isinstance(other, dict):
                raise self.fault(event, "'<<' merges mappings only.")
            data = other | data
        return {key: value for key, value in data.items() if value is not None}

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(event, f"No anchor &{event.anchor} comes before this alias.")
        data, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > limits.ALIAS_VALUES:
            raise self.fault(event, f"Aliases may repeat up to {limits.ALIAS_VALUES:,} values.")
        return data


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: Any) -> str | None:
    text: str = event.value
    if event.style:
        return text
    # Word processors turn the quotes around a value into curly ones.
    if not text.isascii() and (match := _CURLY_QUOTED.fullmatch(text)):
        return match[1] or match[2] or ""
    return text or None
