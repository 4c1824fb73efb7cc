"""The fit of a generalized linear model."""

from .shapes import KIND

__all__ = ["KIND"]
