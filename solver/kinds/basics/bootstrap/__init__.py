"""The bootstrap."""

from .kind import KIND

__all__ = ["KIND"]
