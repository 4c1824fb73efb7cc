"""The criteria for least squares in floating point, for the second routes."""

from collections.abc import Sequence
from typing import Any

lazy import numpy as np


def best_of(
    criterion: str, scores: Any, keys: Sequence[str], labels: Sequence[str]
) -> dict[str, Any]:
    row = int(np.argmax(scores) if criterion == "adjusted_r_squared" else np.argmin(scores))
    return {f"{criterion}.{key}": x for key, x in zip(keys, scores, strict=True)} | {
        f"best_{criterion}": scores[row],
        f"best_by_{criterion}": labels[row],
    }


def least_squares_scores(criterion: str, form: str, n: int, rss: Any, d: Any, scale: float) -> Any:
    """Each form from Mallows's statistic, or from the normal density of a typical residual."""
    if criterion == "adjusted_r_squared":
        explained = 1 - rss / scale
        return explained - (1 - explained) * d / (n - d - 1)
    extra = np.log(n) - 2 if criterion == "bic" else 0
    mallows = (d + 1) + (n - d - 1) * (rss / (n - d - 1) - scale) / scale
    if form != "frees":
        scaled = (mallows + n - 2 + extra * d) / n
        return scaled if form == "james-scaled" and criterion != "cp" else scaled * scale
    if criterion == "cp":
        return mallows
    spread = np.sqrt(rss / (n - d - 1))
    density = np.exp(-rss / n / spread**2 / 2) / (spread * np.sqrt(2 * np.pi))
    return -2 * n * np.log(density) + (2 + extra) * (d + 2)
