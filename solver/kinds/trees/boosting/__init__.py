"""Boosted regression trees: residuals and predictions after some trees."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
