"""The types of a spec's fields. Each reads text exactly and writes it back unchanged."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetPydanticSchema
from pydantic_core import core_schema

from .. import limits
from ..errors import quoted
from ..formulas.parser import read_exact
from ..numbers import Number, decimal_text, exact_places

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Model(BaseModel):
    """A group of fields. The docstring under each field is its entry in the docs."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def number_text(value: Number) -> str:
    if value.written:
        return value.written
    if value.ratio is None:
        raise ValueError("Give a rounded value here, since the question must print it.")
    places = exact_places(value, limits.DECIMALS)
    return str(value.ratio) if places is None else decimal_text(value, places)


def scalar_text(raw: object) -> str:
    """What the user typed. Python callers may also pass ints, floats, Fractions and Numbers."""
    if isinstance(raw, str):
        return raw.strip()
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, int | float | Fraction):
        return str(raw)
    if isinstance(raw, Number):
        return number_text(raw)
    shape = "a list" if isinstance(raw, list | tuple) else "nothing" if raw is None else "a mapping"
    raise ValueError(f"Expected a single value, but found {shape}.")


def clean_text(raw: object, longest: int = limits.TEXT_LENGTH) -> str:
    text = scalar_text(raw)
    if len(text) > longest:
        raise ValueError(f"{quoted(text)} is longer than {longest:,} characters.")
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text))


def _name(raw: object) -> str:
    if not (name := " ".join(clean_text(raw, limits.LABEL_LENGTH).split())):
        raise ValueError("A name cannot be empty.")
    return name


def _flag(raw: object) -> bool:
    text = scalar_text(raw).lower()
    if text not in ("true", "false", "yes", "no"):
        raise ValueError(f"{quoted(text)} is neither true nor false.")
    return text in ("true", "yes")


def field_type(read: Callable[[Any], Any], write: Callable[[Any], Any], **json_schema: Any) -> Any:
    """The annotation for a type that has its own reader and writer."""
    schema = core_schema.no_info_plain_validator_function(
        read, serialization=core_schema.plain_serializer_function_ser_schema(write)
    )
    return GetPydanticSchema(lambda *_: dict(schema), lambda *_: dict(json_schema))


def _number(title: str, holds: Callable[[Number], bool], *, whole: bool = False) -> Any:
    def read(raw: object) -> Number | int:
        value = read_exact(scalar_text(raw))
        if (whole and not value.is_integer) or not holds(value):
            raise ValueError(f"{quoted(scalar_text(raw))} must be a {title}.")
        return int(value) if whole else value

    return field_type(read, scalar_text, type=["number", "string"], title=title)


Num = Annotated[Number, _number("number", lambda x: True)]
Positive = Annotated[Number, _number("number above 0", lambda x: x > 0)]
NonNegative = Annotated[Number, _number("number, 0 or more", lambda x: x >= 0)]
Probability = Annotated[Number, _number("number from 0 to 1", lambda x: 0 <= x <= 1)]
OpenProbability = Annotated[Number, _number("number strictly between 0 and 1", lambda x: 0 < x < 1)]
Whole = Annotated[int, _number("whole number", lambda x: True, whole=True)]
Count = Annotated[int, _number("whole number, 0 or more", lambda x: x >= 0, whole=True)]
PositiveCount = Annotated[int, _number("whole number, 1 or more", lambda x: x >= 1, whole=True)]
Places = Annotated[
    int,
    _number(
        f"whole number from 0 to {limits.DECIMALS}", lambda x: 0 <= x <= limits.DECIMALS, whole=True
    ),
]
Name = Annotated[str, field_type(_name, str, type=["string", "number"], title="name")]
Text = Annotated[str, field_type(clean_text, str, type=["string", "number"], title="text")]
Flag = Annotated[
    bool, field_type(_flag, scalar_text, type=["boolean", "string"], title="true or false")
]
Numbers = Annotated[list[Num], Field(min_length=1, max_length=limits.LIST_LENGTH)]

listed = BeforeValidator(lambda raw: list(raw) if isinstance(raw, list | tuple) else [raw])
"""Lets a list field take a single value: `Annotated[list[Name], listed]`."""
