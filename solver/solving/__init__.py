"""Solving: the record of a solver's work, and running it again with one thing changed."""

from .deduction import Rule, deduce
from .kind import About, Kind, Mistake
from .work import Run, Work

__all__ = ["About", "Kind", "Mistake", "Rule", "Run", "Work", "deduce"]
