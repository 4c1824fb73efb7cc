"""The F test of a group of predictors, which compares a full model with one nested in it."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
