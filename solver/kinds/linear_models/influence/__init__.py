"""Leverage, standardized and studentized residuals, and Cook's distance."""

from .kind import KIND

__all__ = ["KIND"]
