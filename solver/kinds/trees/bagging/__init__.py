"""Bagging and random forests: combining trees, out-of-bag error, and predictors per split."""

from .shapes import KIND

__all__ = ["KIND"]
