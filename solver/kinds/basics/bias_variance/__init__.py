"""The bias-variance trade-off."""

from .kind import KIND

__all__ = ["KIND"]
