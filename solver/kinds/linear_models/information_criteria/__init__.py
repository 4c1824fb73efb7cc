"""Information criteria."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
