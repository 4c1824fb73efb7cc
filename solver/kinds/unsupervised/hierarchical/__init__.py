"""Hierarchical clustering: linkages, fusion heights, and reading a dendrogram."""

from .shapes import KIND

__all__ = ["KIND"]
