"""Nominal and ordinal responses."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
