"""Leverage, standardized and studentized residuals, and Cook's distance."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
