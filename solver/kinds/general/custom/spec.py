"""The fields of a custom problem."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from ....errors import FieldError, quoted, suggest
from ....specs import Model, Name, Num, Positive, Spec, Table, Text, Whole, listed
from ....specs.spec import PlainData

_IDENTIFIER = re.compile(r"[^\W\d]\w*")
_MOST_STEPS = 60
_MOST_MISTAKES = 20


class Given(Model):
    value: PlainData | None = None
    """A number, a list of numbers, or a word for the text. By default, the first that can be drawn."""
    low: PlainData | None = Field(default=None, alias="from")
    """The low end of the range that variants draw from, or a list to draw from."""
    to: Num | None = None
    """The high end of the range."""
    step: Positive | None = None
    """The range's step; by default one unit of its last written place."""
    table: Table | None = None
    """A table instead of a value. Formulas read its columns as NAME.COLUMN."""
    symbol: Text | None = None
    r"""How it is printed, in LaTeX, such as `\lambda`."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.table is None and self.value is None and not self.low:
            raise FieldError((), "Give a value, a range or a table.")
        if self.table is not None and (self.value is not None or self.low is not None):
            raise FieldError("table", "A table takes no value and no range.")
        if isinstance(self.low, str) != (self.to is not None) or (self.step and self.to is None):
            raise FieldError(
                "from", "Give 'from' with 'to' and perhaps 'step', or 'from' as a list."
            )
        return self

    @property
    def current(self) -> Any:
        if self.value is not None:
            return self.value
        return self.low[0] if isinstance(self.low, list) else self.low


def _as_given(raw: object) -> object:
    if not isinstance(raw, dict):
        return {"value": raw}
    return {"table": raw} if "columns" in raw else raw


class Step(Model):
    title: Name
    """An instruction, such as "Find the complement"."""
    name: Name
    """The name by which later formulas, `ask` and `key` refer to the result."""
    formula: Text | None = None
    """What is computed. On a list it goes entry by entry."""
    label: dict[Name, Text] | None = None
    """Instead of a formula: `{LABEL: condition, ..., LABEL: otherwise}`. The first to hold wins."""
    text: Text | None = None
    """A sentence or two on why."""
    symbol: Text | None = None
    """How the result is printed, in LaTeX."""
    ask: Text | None = None
    """The prompt, if this is one part of a question."""
    low: Whole | None = None
    """No wrong choice is below this."""
    high: Whole | None = None
    """No wrong choice is above this."""

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if (self.formula is None) == (not self.label):
            raise FieldError("formula", "Give a step either a formula or a label.")
        return self


class Check(Model):
    formula: Text
    """Another route to a result."""
    equals: Text
    """What it must equal: a step's name, or any formula."""
    text: Text | None = None
    """A sentence on the route."""


class AuthoredMistake(Model):
    why: Text
    """What the student did wrong."""
    step: Name
    """The name of the step that goes wrong."""
    formula: Text
    """What is computed instead."""


class CustomSpec(Spec):
    question: Text
    """The question. `{p}` shows a given, `{p:%}` as a percentage; `*emphasis*` and `$maths$` work."""
    given: dict[Name, Annotated[Given, BeforeValidator(_as_given)]] = Field(max_length=_MOST_STEPS)
    """By name: a number, a list, a table, or `{value, from, to, step, symbol}`."""
    require: Annotated[list[Text], listed] = Field(default=[], max_length=_MOST_STEPS)
    """Conditions that every variant must meet, such as `a < b`."""
    steps: list[Step] = Field(min_length=1, max_length=_MOST_STEPS)
    """Each has a title, a name and a formula, and may have a text and a symbol."""
    checks: list[Check] = Field(default=[], max_length=_MOST_MISTAKES)
    """Each is `{formula, equals, text}`. If the two differ, nothing is printed."""
    mistakes: list[AuthoredMistake] = Field(default=[], max_length=_MOST_MISTAKES)
    """Each is `{why, step, formula}`. They give the wrong choices, and name errors in a key."""

    steady_fields = ("given", "steps")

    @model_validator(mode="after")
    def _names_are_sound(self) -> Self:
        places: list[tuple[tuple[str | int, ...], str]] = [
            (("given", name), name) for name in self.given
        ]
        places += [(("steps", index, "name"), step.name) for index, step in enumerate(self.steps)]
        seen: set[str] = set()
        for path, name in places:
            if not _IDENTIFIER.fullmatch(name) or name in ("and", "or"):
                raise FieldError(path, "A name is letters, digits and _, and starts with a letter.")
            if name in seen:
                raise FieldError(path, f"{quoted(name)} is used twice. Rename one.")
            seen.add(name)
        computed = [step.name for step in self.steps if step.formula]
        for index, mistake in enumerate(self.mistakes):
            if mistake.step not in computed:
                reason = f"No step with a formula is named {quoted(mistake.step)}."
                raise FieldError(
                    ("mistakes", index, "step"), f"{reason} {suggest(mistake.step, computed)}"
                )
        return self
