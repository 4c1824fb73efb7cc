"""Bagging and random forests: combining trees, out-of-bag error, and predictors per split."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
