"""Information criteria."""

from .shapes import KIND

__all__ = ["KIND"]
