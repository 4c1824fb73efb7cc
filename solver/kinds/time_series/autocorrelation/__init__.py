"""Autocorrelation."""

from .kind import KIND

__all__ = ["KIND"]
