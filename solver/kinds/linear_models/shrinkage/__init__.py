"""Ridge regression and the lasso."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
