"""The fit of a generalized linear model."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
