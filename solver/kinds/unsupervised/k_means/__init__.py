"""K-means clustering: iterations, convergence and within-cluster variation."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
