"""Least squares in matrix form: coefficients, standard errors and linear combinations."""

from . import shapes
from .kind import KIND

__all__ = ["KIND", "shapes"]
