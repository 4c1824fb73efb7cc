"""The first-order autoregressive model."""

from .kind import KIND

__all__ = ["KIND"]
