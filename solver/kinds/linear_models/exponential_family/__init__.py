"""The linear exponential family."""

from .shapes import KIND

__all__ = ["KIND"]
