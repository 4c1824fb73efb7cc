"""Nominal and ordinal responses."""

from .shapes import KIND

__all__ = ["KIND"]
