"""Principal components: scores, loadings, variance explained and scree plots."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
