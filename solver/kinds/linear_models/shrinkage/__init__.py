"""Ridge regression and the lasso."""

from .shapes import KIND

__all__ = ["KIND"]
