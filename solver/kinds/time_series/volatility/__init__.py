"""ARCH and GARCH models."""

from .kind import KIND

__all__ = ["KIND"]
