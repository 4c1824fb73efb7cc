"""How often K-nearest neighbors is wrong, which k is best, and the Bayes rate."""

from .shapes import KIND

__all__ = ["KIND"]
