"""The rates of a two-class confusion matrix."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
