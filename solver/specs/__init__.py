"""Problem specs: their fields, and reading them and their tables from files."""

from .fields import (
    Count,
    Flag,
    Model,
    Name,
    NonNegative,
    Num,
    Numbers,
    OpenProbability,
    Positive,
    PositiveCount,
    Probability,
    Text,
    Whole,
    listed,
)
from .spec import Spec
from .table import Table

__all__ = [
    "Count",
    "Flag",
    "Model",
    "Name",
    "NonNegative",
    "Num",
    "Numbers",
    "OpenProbability",
    "Positive",
    "PositiveCount",
    "Probability",
    "Spec",
    "Table",
    "Text",
    "Whole",
    "listed",
]
