"""The variance inflation factor, and what it does to a coefficient's standard error."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
