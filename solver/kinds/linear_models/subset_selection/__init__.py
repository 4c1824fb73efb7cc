"""Subset selection."""

from .shapes import KIND

__all__ = ["KIND"]
