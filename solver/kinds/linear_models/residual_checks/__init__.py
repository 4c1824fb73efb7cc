"""Partial correlation, and the Breusch–Pagan test of constant variance."""

from .kind import KIND

__all__ = ["KIND"]
