"""Least squares in matrix form: coefficients, standard errors and linear combinations."""

from .kind import KIND

__all__ = ["KIND"]
