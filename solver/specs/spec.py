"""The fields that every problem may have."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from .. import limits
from ..errors import FieldError, quoted, suggest
from .fields import Model, Name, Places, Text, clean_text, listed

EVERY_STEP = "*"
_PLACEHOLDER = re.compile(r"\{([A-Za-z_][^{}]*)\}")


def _plain(raw: object) -> Any:
    if isinstance(raw, dict):
        return {clean_text(key): _plain(value) for key, value in raw.items()}
    return [_plain(item) for item in raw] if isinstance(raw, list | tuple) else clean_text(raw)


PlainData = Annotated[Any, BeforeValidator(_plain)]
_by_value_name = BeforeValidator(lambda raw: raw if isinstance(raw, dict) else {EVERY_STEP: raw})


class Spec(Model):
    """A problem. Each kind adds the fields of its own statistics."""

    kind: Name
    """Which kind of problem this is."""
    id: Name | None = None
    """A name for the problem, by which a key table refers to it."""
    title: Name | None = None
    """Printed above the problem."""
    story: Text | None = None
    """Opens the question. `{costs.false_negative}` in it shows that field."""
    ask: Annotated[list[Text], listed, Field(min_length=1, max_length=limits.PARTS)] | None = None
    """A value's name, a formula over values such as `abs(a - b)`, or a list of these for parts."""
    decimals: Places = 4
    """The decimal places shown."""
    round_steps: Annotated[dict[Name, Places], _by_value_name] | None = None
    """Rounding that the problem prescribes: places for every step, or places by value name."""
    vary: dict[Name, PlainData] | None = None
    """For variants, by field: `fixed`, a list to draw from, or `{from, to, step}`."""
    key: dict[Name, PlainData] | None = None
    """Claimed answers by value name, for `verify`."""
    choices: dict[Name, PlainData] | None = None
    """The choices of a multiple-choice item by letter, for `verify`."""
    answer: Name | None = None
    """The keyed letter among `choices`."""

    steady_fields: ClassVar[tuple[str, ...]] = ()
    """Fields, or dotted paths, whose numbers "more like this" leaves alone, such as a level."""

    def as_data(self) -> dict[str, Any]:
        """Plain text, lists and mappings, which read back to an equal spec."""
        data = self.model_dump(exclude_unset=True, exclude_none=True, by_alias=True)
        if self.round_steps and list(self.round_steps) == [EVERY_STEP]:
            data["round_steps"] = data["round_steps"][EVERY_STEP]
        return data

    def given_fields(self, *names: str) -> list[str]:
        """Those of these fields that the problem states."""
        return [name for name in names if getattr(self, name) is not None]

    def exactly_one(self, *names: str) -> str:
        if not (given := self.at_most_one(*names)):
            raise FieldError((), f"Give one of: {', '.join(names)}.")
        return given

    def at_most_one(self, *names: str) -> str | None:
        given = self.given_fields(*names)
        if len(given) > 1:
            raise FieldError(given[1], f"Give {given[0]} or {given[1]}, but not both.")
        return given[0] if given else None

    def needs(self, *names: str, because: str) -> None:
        """Refuse a spec that lacks one of these fields: `needs("k", because="with data")`."""
        for name in names:
            if getattr(self, name) is None:
                raise FieldError(name, f"This field is needed {because}. Add it.")

    def forbids(self, *names: str, because: str) -> None:
        """Refuse fields that would be ignored, since the user expects them to count."""
        for name in names:
            if name in self.model_fields_set and getattr(self, name) is not None:
                raise FieldError(name, f"This field has no use {because}. Remove it.")

    def same_length(self, *names: str) -> None:
        first, *others = self.given_fields(*names) or [""]
        for name in others:
            if (count := len(getattr(self, name))) != (wanted := len(getattr(self, first))):
                raise FieldError(name, f"This has {count} entries, but {first} has {wanted}.")

    def filled_story(self) -> str | None:
        if not self.story or "{" not in self.story:
            return self.story
        data = self.model_dump(exclude_none=True, by_alias=True, exclude={"story"})
        return _PLACEHOLDER.sub(lambda match: _shown_field(data, match[1].strip()), self.story)


def _shown_field(data: Any, path: str) -> str:
    for part in path.split("."):
        children = dict(_children(data))
        if part not in children:
            reason = f"{quoted(path)} in braces is no field of this problem."
            raise FieldError("story", f"{reason} {suggest(part, children)}")
        data = children[part]
    return _listing(data)


def _children(data: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        yield from data.items()
    elif isinstance(data, list):
        yield from ((str(number), item) for number, item in enumerate(data, 1))


def _listing(data: Any) -> str:
    if isinstance(data, dict):
        return ", ".join(f"{key}: {_listing(value)}" for key, value in data.items())
    return ", ".join(map(_listing, data)) if isinstance(data, list) else str(data)
