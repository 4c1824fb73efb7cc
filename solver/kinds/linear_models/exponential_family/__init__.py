"""The linear exponential family."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
