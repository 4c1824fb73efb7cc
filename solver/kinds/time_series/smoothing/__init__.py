"""Moving averages, and single, double and seasonal exponential smoothing."""

from .kind import KIND

__all__ = ["KIND"]
