"""Trends and seasons."""

from .kind import KIND

__all__ = ["KIND"]
