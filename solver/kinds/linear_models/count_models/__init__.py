"""Models for counts."""

from .shapes import KIND

__all__ = ["KIND"]
