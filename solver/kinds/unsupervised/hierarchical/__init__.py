"""Hierarchical clustering: linkages, fusion heights, and reading a dendrogram."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
