"""The analysis of variance of a regression: the table, R², adjusted R² and the F test."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
