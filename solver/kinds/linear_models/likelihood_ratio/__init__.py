"""The likelihood ratio test."""

from .shapes import KIND

__all__ = ["KIND"]
