"""Using a fitted equation with dummies, interactions and transforms."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
