"""The likelihood ratio test."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
