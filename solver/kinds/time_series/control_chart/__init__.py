"""Control charts."""

from .kind import KIND

__all__ = ["KIND"]
