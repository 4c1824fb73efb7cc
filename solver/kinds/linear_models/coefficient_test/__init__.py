"""The t test and the confidence interval of one regression coefficient."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
