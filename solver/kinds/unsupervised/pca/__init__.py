"""Principal components: scores, loadings, variance explained and scree plots."""

from .shapes import KIND

__all__ = ["KIND"]
