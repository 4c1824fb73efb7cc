"""Random walks and white noise."""

from .kind import KIND

__all__ = ["KIND"]
