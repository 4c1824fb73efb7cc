"""A regression tree: the means and squared error of its leaves, and the search for its splits."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
