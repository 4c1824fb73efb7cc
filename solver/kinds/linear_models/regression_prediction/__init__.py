"""Using a fitted equation with dummies, interactions and transforms."""

from .kind import KIND

__all__ = ["KIND"]
