"""What a problem's named values can be, beside numbers."""

from dataclasses import dataclass

from .number import Number


@dataclass(frozen=True, slots=True)
class Label:
    """A class, a model's name or a decision."""

    text: str


@dataclass(frozen=True, slots=True)
class Rows:
    """Names of rows, such as the neighbors."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Interval:
    lower: Number
    upper: Number


@dataclass(frozen=True, slots=True)
class Undefined:
    """A value such as 0/0."""

    reason: str


type Value = Number | Label | Rows | Interval | Undefined
