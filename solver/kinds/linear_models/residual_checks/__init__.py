"""Partial correlation, and the Breusch–Pagan test of constant variance."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
