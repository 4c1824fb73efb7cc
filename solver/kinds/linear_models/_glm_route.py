"""Floating-point tools for the second routes of the GLM kinds."""

import functools
from collections.abc import Callable
from typing import Any

lazy import numpy as np

_POLYNOMIALS = {
    "normal": [1],
    "poisson": [1, 0],
    "gamma": [1, 0, 0],
    "inverse-gaussian": [1, 0, 0, 0],
}


def variance_at(family: str, mean: Any, trials: Any = 1) -> Any:
    return np.polyval(_POLYNOMIALS.get(family, [-1 / trials, 1, 0]), mean)


def integrated_deviance(family: str, y: float, mean: float, trials: float = 1) -> float:
    """Twice the integral of (y - t)/V(t) from the mean to y."""
    nodes, weights = _quadrature()
    points = mean + (y - mean) * (nodes + 1) / 2
    return float((y - mean) * weights @ ((y - points) / variance_at(family, points, trials)))


def root(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    """Where a rising function reaches the target, by bisection."""
    for _ in range(100):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return low


@functools.cache
def _quadrature() -> tuple[Any, Any]:
    return np.polynomial.legendre.leggauss(120)
